package ricochet.bench;

import com.google.errorprone.annotations.FormatMethod;
import java.math.BigDecimal;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.stream.Collectors;

/** The timings of a run, as Markdown for people and CSV for programs. */
final class Results {
  private static final int MOST_BYTES_PER_ACTOR = 600;
  private static final int MOST_GROWTH = 20;

  /** A ratio of two times varies by about this factor from run to run. */
  private static final double NOISE = 1.2;

  /** By scene, each with Ricochet first. */
  private final Map<String, List<Timing>> timings = new LinkedHashMap<>();

  void add(Timing timing) {
    timings.computeIfAbsent(timing.scene(), scene -> new ArrayList<>()).add(timing);
  }

  List<String> csv() {
    List<String> lines = new ArrayList<>(List.of("scene,contender,ms_per_step,bytes_per_step"));
    for (List<Timing> scene : timings.values()) {
      for (Timing t : scene) {
        lines.add(format("%s,%s,%.4f,%.0f", t.scene(), t.contender(), t.millis(), t.bytes()));
      }
    }
    return lines;
  }

  static String heading() {
    return "| Scene | Ricochet, ms | 99th percentile, ms | Bytes a step | Peers, ms | Times faster"
        + " | Target |\n|---|--:|--:|--:|---|--:|---|";
  }

  String row(Scene scene) {
    List<Timing> all = timings.get(scene.name());
    Timing ours = all.get(0);
    List<Timing> peers = all.subList(1, all.size());
    double ratio = peers.stream().mapToDouble(Timing::millis).min().orElseThrow() / ours.millis();
    return format(
        "| `%s` | %.3f | %.3f | %,.0f | %s | %.2f%s | %s, %s |",
        scene.name(),
        ours.millis(),
        ours.millis99(),
        ours.bytes(),
        peers.stream()
            .map(peer -> format("%s %.3f", peer.contender(), peer.millis()))
            .collect(Collectors.joining(", ")),
        ratio,
        isWithinNoise(ratio, 1) ? ", a tie" : "",
        BigDecimal.valueOf(scene.target()).stripTrailingZeros().toPlainString(),
        timedVerdict(ratio, scene.target()));
  }

  /** Returns the table of memory, with growth if both swarms were timed. */
  String limits(Footprint footprint, MapLoading map) {
    List<String> lines =
        new ArrayList<>(List.of("| Measure | Ricochet | At most |", "|---|--:|---|"));
    lines.add(
        limit(
            "Heap per actor with a collider and a shape, bytes",
            footprint.perActor(),
            MOST_BYTES_PER_ACTOR));
    lines.add(limit("Allocated in a step with no events, bytes", footprint.perIdleStep(), 0));
    lines.add(limit("Loading a map of 1,000 by 1,000 tiles, ms", map.millis(), 1000));
    lines.add(limit("Heap per tile of that map, bytes", map.bytesPerTile(), 4));
    List<Timing> small = timings.get("swarm-10k");
    List<Timing> large = timings.get("swarm-100k");
    if (small != null && large != null) {
      double growth = large.get(0).millis() / small.get(0).millis();
      lines.add(
          format(
              "| Step of `swarm-100k` over step of `swarm-10k` | %.1f | %d, %s |",
              growth, MOST_GROWTH, timedVerdict(MOST_GROWTH, growth)));
    }
    return String.join("\n", lines);
  }

  private static String limit(String measure, double value, int most) {
    return format("| %s | %.1f | %d, %s |", measure, value, most, verdict(value <= most));
  }

  /** Judges two ratios of times, of which the first is meant to be the larger. */
  private static String timedVerdict(double larger, double smaller) {
    if (isWithinNoise(larger, smaller)) {
      return larger >= smaller ? "a tie, just met" : "a tie, just missed";
    }
    return verdict(larger >= smaller);
  }

  private static boolean isWithinNoise(double a, double b) {
    return Math.max(a, b) <= NOISE * Math.min(a, b);
  }

  private static String verdict(boolean met) {
    return met ? "met" : "**missed**";
  }

  @FormatMethod
  private static String format(String pattern, Object... values) {
    return String.format(Locale.ROOT, pattern, values);
  }
}
