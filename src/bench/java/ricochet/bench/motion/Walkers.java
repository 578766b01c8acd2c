package ricochet.bench.motion;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.function.Predicate;

/** The two scenes of characters: who stands where, what each wants, and what counts as done. */
final class Walkers {
  static final double DT = 1.0 / 60;
  static final int TILE = 16;

  /** A storey is a floor with a hill in each bay, and the next floor for its ceiling. */
  static final int STOREYS = 50;

  static final int STOREY_ROWS = 6;
  static final int BAYS = 20;
  static final String BAY = "   /##\\   ";

  static final double WIDTH = 12;
  static final double HEIGHT = 20;
  static final double RADIUS = 6;

  private static final double GRAVITY = 1400;
  private static final double JUMP = 320;
  private static final double CROWD_SPEED = 60;
  private static final double DISC = 450;

  /** The crowd, once packed, lies within this many pixels of its centre. */
  private static final double PACKED = 340;

  /** Whether it is the crowd, seen from above, in which all block each other. */
  final boolean topDown;

  final List<Walker> all = new ArrayList<>();

  private Walkers(boolean topDown) {
    this.topDown = topDown;
  }

  /** Returns 1,000 walkers that each patrol a bay, over its hill, and jump now and then. */
  static Walkers onTiles() {
    Walkers scene = new Walkers(false);
    Random random = new Random(42);
    for (int storey = 0; storey < STOREYS; storey++) {
      for (int bay = 0; bay < BAYS; bay++) {
        Walker walker = scene.add((bay * BAY.length() + 1) * TILE, floorOf(storey) - HEIGHT / 2);
        walker.round = random.nextBoolean();
        walker.speed = random.nextDouble(60, 140);
        walker.clock = random.nextInt(120);
      }
    }
    return scene;
  }

  /** Returns 2,000 circles that start apart in a disc and make for its centre. */
  static Walkers crowd() {
    Walkers scene = new Walkers(true);
    Random random = new Random(42);
    while (scene.all.size() < 2000) {
      double x = random.nextDouble(-DISC, DISC);
      double y = random.nextDouble(-DISC, DISC);
      if (isWithin(x, y, DISC)
          && scene.all.stream().noneMatch(w -> isWithin(w.x - x, w.y - y, 2 * RADIUS))) {
        scene.add(x, y);
      }
    }
    return scene;
  }

  /** Returns the y of a storey's floor. */
  static double floorOf(int storey) {
    return (storey + 1.0) * STOREY_ROWS * TILE;
  }

  /** A solver and a mover take different paths, so they are compared by where they get to. */
  Map<String, Double> counts() {
    if (topDown) {
      return Map.of(
          "packed", count(w -> isWithin(w.x, w.y, PACKED)),
          "not sunk into another", count(this::isClear));
    }
    return Map.of(
        "over the hill", count(w -> w.crossed),
        "in their storey", count(w -> w.y < w.homeY + TILE / 2.0 && w.y > w.homeY - 4 * TILE));
  }

  private boolean isClear(Walker one) {
    return all.stream().noneMatch(w -> w != one && isWithin(w.x - one.x, w.y - one.y, RADIUS));
  }

  private double count(Predicate<Walker> test) {
    return (double) all.stream().filter(test).count();
  }

  private Walker add(double x, double y) {
    Walker walker = new Walker(x, y);
    all.add(walker);
    return walker;
  }

  private static boolean isWithin(double x, double y, double radius) {
    return x * x + y * y < radius * radius;
  }

  /** One character's mind. */
  final class Walker {
    final double homeX;
    final double homeY;

    /** Whether it is a capsule and not a box. */
    boolean round;

    /** Where it was when it last steered, and the velocity that it chose. */
    double x;

    double y;
    double vx;
    double vy;

    private double speed;
    private int clock;
    private boolean crossed;

    private Walker(double x, double y) {
      this.x = homeX = x;
      this.y = homeY = y;
    }

    void steer(double nowX, double nowY, double fall) {
      x = nowX;
      y = nowY;
      if (topDown) {
        double scale = -CROWD_SPEED / Math.max(1, Math.sqrt(x * x + y * y));
        vx = x * scale;
        vy = y * scale;
        return;
      }
      boolean atFarEnd = x > homeX + (BAY.length() - 2) * TILE;
      crossed |= atFarEnd;
      speed = atFarEnd ? -Math.abs(speed) : x < homeX ? Math.abs(speed) : speed;
      vx = speed;
      vy = ++clock % 120 == 0 ? -JUMP : fall + GRAVITY * DT;
    }
  }
}
