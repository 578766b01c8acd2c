package ricochet.collision;

import java.util.ArrayList;
import java.util.List;
import java.util.function.BiFunction;

/** Plays one step of blocking discs from the quadratic formula, trying every pair at every hit. */
final class SweepOracle {
  /** What the handler of a hit does; a is the disc with the lower index. */
  enum Answer {
    NOTHING,
    DESTROY_A,
    DESTROY_B,
    PUSH_A,
    PUSH_B,
    PUSH_BOTH
  }

  /** The normal points from a to b. */
  record Strike(int a, int b, double time, double nx, double ny, double depth) {}

  /** It is at (x, y) now, and goes straight to (endX, endY) in the rest of the step. */
  static final class Disc {
    double x;
    double y;
    double endX;
    double endY;
    double radius;
    boolean continuous;
    private boolean out;
    private int turns;
  }

  final List<Strike> strikes = new ArrayList<>();

  /** False if it gave up early: at a graze or a tie that rounding decides, or at a wedged disc. */
  boolean complete = true;

  private final List<Disc> discs;
  private double now;

  SweepOracle(List<Disc> discs, BiFunction<Integer, Integer, Answer> answers) {
    this.discs = discs;
    for (Strike next = earliest(); next != null && complete; next = earliest()) {
      strikes.add(next);
      double share = (next.time() - now) / (1 - now);
      for (Disc disc : discs) {
        disc.x += (disc.endX - disc.x) * share;
        disc.y += (disc.endY - disc.y) * share;
      }
      now = next.time();
      answer(next, answers.apply(next.a(), next.b()));
    }
  }

  private void answer(Strike strike, Answer answer) {
    Disc a = discs.get(strike.a());
    Disc b = discs.get(strike.b());
    switch (answer) {
      case NOTHING -> {
        a.out = a.continuous;
        b.out = b.continuous;
      }
      case DESTROY_A -> a.out = true;
      case DESTROY_B -> b.out = true;
      case PUSH_A -> push(a, strike, -1);
      case PUSH_B -> push(b, strike, 1);
      case PUSH_BOTH -> {
        push(a, strike, -0.5);
        push(b, strike, 0.5);
      }
    }
  }

  private void push(Disc disc, Strike strike, double share) {
    disc.endX += strike.nx() * strike.depth() * share;
    disc.endY += strike.ny() * strike.depth() * share;
    complete &= ++disc.turns < 3;
  }

  private Strike earliest() {
    Strike first = null;
    for (int a = 0; a < discs.size(); a++) {
      for (int b = a + 1; b < discs.size(); b++) {
        Strike strike = meet(a, b);
        if (strike != null && first != null && Math.abs(strike.time() - first.time()) < 1e-5) {
          complete = false;
        }
        if (strike != null && (first == null || strike.time() < first.time())) {
          first = strike;
        }
      }
    }
    return first;
  }

  private Strike meet(int indexA, int indexB) {
    Disc a = discs.get(indexA);
    Disc b = discs.get(indexB);
    if (a.out || b.out || !(a.continuous || b.continuous)) {
      return null;
    }
    // Seen from a, b starts at p and moves by d.
    double px = b.x - a.x;
    double py = b.y - a.y;
    double dx = b.endX - a.endX - px;
    double dy = b.endY - a.endY - py;
    double reach = a.radius + b.radius;
    double square = dx * dx + dy * dy;
    double nearest = square == 0 ? 0 : -(px * dx + py * dy) / square;
    double within = Math.max(0, Math.min(1, nearest));
    double deepest = reach - Math.hypot(px + dx * within, py + dy * within);
    if (deepest < 0.05) {
      complete &= deepest < 5e-4;
      return null;
    }
    double time =
        nearest - Math.sqrt(nearest * nearest - (px * px + py * py - reach * reach) / square);
    double nx = (px + dx * time) / reach;
    double ny = (py + dy * time) / reach;
    double depth = -(1 - time) * (dx * nx + dy * ny);
    return new Strike(indexA, indexB, now + (1 - now) * time, nx, ny, depth);
  }
}
