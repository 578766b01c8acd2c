package ricochet.bench.motion;

import java.util.Map;
import java.util.Random;
import ricochet.bench.Contender;

/**
 * A crowd of circles that block each other, and are sent towards the origin in every step. They
 * start apart, in a disc of which they cover 36%.
 */
public abstract class Horde implements Contender {
  static final double RADIUS = 6;
  static final double SPEED = 60;
  static final double DT = 1.0 / 60;

  /** What the contenders must agree on: how tightly the crowd has packed. */
  public static final String SPREAD = "mean distance from the centre";

  // How well each has packed it, in pixels. These have limits, and need not agree.
  static final String OVERLAP = "deepest overlap";
  static final String MOTION = "mean motion";
  public static final Map<String, Double> LIMITS = Map.of(OVERLAP, 3.0, MOTION, 0.2);

  private static final int MEASURED_STEPS = 10;

  final int size;

  Horde(int size) {
    this.size = size;
  }

  abstract void add(double x, double y);

  abstract double x(int member);

  abstract double y(int member);

  /** Returns what a position is multiplied by to give the velocity that leads to the origin. */
  static double steering(double x, double y) {
    return -SPEED / Math.max(1e-6, Math.sqrt(x * x + y * y));
  }

  final Horde start() {
    Random random = new Random(42);
    double disc = 450 * Math.sqrt(size / 2000.0);
    double[] xy = new double[2 * size];
    for (int placed = 0; placed < size; ) {
      double x = random.nextDouble(-disc, disc);
      double y = random.nextDouble(-disc, disc);
      xy[2 * placed] = x;
      xy[2 * placed + 1] = y;
      if (x * x + y * y < disc * disc && nearestBefore(xy, placed) > 2 * RADIUS) {
        add(x, y);
        placed++;
      }
    }
    return this;
  }

  /** Plays a few more steps, and measures the crowd in them. */
  @Override
  public final Map<String, Double> counts() {
    double[] now = positions();
    double motion = 0;
    double overlap = 0;
    double spread = 0;
    for (int step = 0; step < MEASURED_STEPS; step++) {
      double[] before = now;
      step();
      now = positions();
      for (int i = 0; i < size; i++) {
        motion += Math.hypot(now[2 * i] - before[2 * i], now[2 * i + 1] - before[2 * i + 1]);
        spread += Math.hypot(now[2 * i], now[2 * i + 1]);
        overlap = Math.max(overlap, 2 * RADIUS - nearestBefore(now, i));
      }
    }
    int samples = size * MEASURED_STEPS;
    return Map.of(SPREAD, spread / samples, OVERLAP, overlap, MOTION, motion / samples);
  }

  private double[] positions() {
    double[] xy = new double[2 * size];
    for (int i = 0; i < size; i++) {
      xy[2 * i] = x(i);
      xy[2 * i + 1] = y(i);
    }
    return xy;
  }

  /** Returns the distance from a point to the nearest of those before it. */
  private static double nearestBefore(double[] xy, int point) {
    double least = Double.POSITIVE_INFINITY;
    for (int i = 0; i < point; i++) {
      double x = xy[2 * i] - xy[2 * point];
      double y = xy[2 * i + 1] - xy[2 * point + 1];
      if (x * x + y * y < least) {
        least = x * x + y * y;
      }
    }
    return Math.sqrt(least);
  }
}
