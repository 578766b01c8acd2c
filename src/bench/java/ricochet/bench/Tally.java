package ricochet.bench;

import java.util.Map;

/** What a contender's handlers heard and its rays found. */
final class Tally {
  long begins;
  long ends;
  private long hits;
  private double distance;

  void hit(double pixels) {
    hits++;
    distance += pixels;
  }

  /** Nearly every ray hits something, so the distance is what shows that it was the nearest. */
  Map<String, Double> counts() {
    return Map.of(
        "begins",
        (double) begins,
        "ends",
        (double) ends,
        "ray hits",
        (double) hits,
        "ray distance",
        distance);
  }
}
