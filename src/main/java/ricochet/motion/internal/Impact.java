package ricochet.motion.internal;

import org.jspecify.annotations.Nullable;

/**
 * The first thing that lies on a body's path, as it was when the paths had these versions.
 *
 * @param touch a new one, in no graph; its gap is negative if the two began inside each other
 * @param time how far through the step they meet, from 0 to 1
 * @param rank the time, but slightly later at a corner, so that a face beside it wins
 * @param approach how fast their paths close along the normal, in pixels a step
 * @param handled how many hits had run the game's code
 */
record Impact(
    Touch touch,
    double time,
    double rank,
    double approach,
    long keyA,
    long keyB,
    int versionA,
    int versionB,
    int handled)
    implements Comparable<Impact> {
  static boolean isBefore(Impact impact, @Nullable Impact other) {
    return other == null || impact.compareTo(other) < 0;
  }

  @Override
  public int compareTo(Impact other) {
    int order = Double.compare(rank, other.rank);
    order = order != 0 ? order : Long.compare(keyA, other.keyA);
    return order != 0 ? order : Long.compare(keyB, other.keyB);
  }
}
