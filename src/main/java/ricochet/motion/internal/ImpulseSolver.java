package ricochet.motion.internal;

import java.util.Arrays;
import ricochet.internal.util.Ints;

/**
 * Solves all touches together, by sequential impulses: first for velocities, later for positions.
 * Either way each body has a vector, and each touch wants the difference of two such vectors, along
 * its normal, to reach a target. Row 0 of the bodies stands for every solid.
 */
final class ImpulseSolver {
  private static final int VELOCITY_ROUNDS = 6;
  private static final int POSITION_ROUNDS = 4;

  /** Bodies that have sunk this many pixels into each other are under more pressure than holds. */
  private static final double SUNK = 0.75;

  private static final double OVER_RELAXATION = 1.8;

  /** Normals whose dot product is above this form a column. */
  private static final double IN_LINE = 0.99;

  // A body's row.
  private static final int X = 0;
  private static final int Y = 1;
  private static final int INVERSE_MASS = 2;
  private static final int BODY = 4;

  // A touch's row.
  private static final int NX = 0;
  private static final int NY = 1;
  private static final int TARGET = 2;
  private static final int MASS = 3;
  private static final int IMPULSE = 4;
  private static final int FRICTION = 5;
  private static final int SLIDE = 6;
  private static final int GRIP = 7;
  private static final int TOUCH = 8;

  private final ContactGraph graph;
  private double[] bodies = {};
  private double[] rows = {};

  /** Two a touch: where its bodies' rows start. */
  private int[] ends = {};

  private Touch[] touches = {};
  private int count;

  /** Whether this step began with a touch sunk that deep. */
  private boolean sunk;

  private final Ints rough = new Ints();
  private final Ints onSolids = new Ints();

  /** Ends of touches, each of which holds up the body at that end, from the solids outwards. */
  private final Ints column = new Ints();

  /** By body: the first end of a touch at it, and by end: the next. Both are plus one. */
  private int[] firstEnd = {};

  private int[] nextEnd = {};
  private boolean[] inColumn = {};

  ImpulseSolver(ContactGraph graph) {
    this.graph = graph;
  }

  /** Takes from the velocities what would close any touch by more than its gap in this step. */
  void solveVelocities() {
    begin();
    sunk = false;
    for (Body body : graph.bodies) {
      load(body, body.vx(), body.vy());
    }
    for (Touch touch : graph.touches) {
      if (isActive(touch)) {
        double surface = touch.surfaceX * touch.nx + touch.surfaceY * touch.ny;
        int row = load(touch, -Math.max(0, touch.gap) / graph.dt - surface);
        warmStart(row, touch);
        sunk |= touch.gap < -SUNK;
      }
    }
    relieve();
    for (int round = 0; round < VELOCITY_ROUNDS; round++) {
      rub();
      push(1);
    }
    propagateShock();
    for (int i = 0; i < count; i++) {
      touches[i].load = rows[i * TOUCH + IMPULSE];
      touches[i].grip = rows[i * TOUCH + GRIP];
    }
    for (Body body : graph.bodies) {
      if (!body.asleep) {
        body.velocity.set(x(body), y(body));
      }
    }
  }

  /** Works out where the bodies would no longer intersect, for {@link #x} and {@link #y}. */
  void solvePositions() {
    begin();
    for (Body body : graph.bodies) {
      load(body, body.x, body.y);
    }
    for (Touch touch : graph.touches) {
      if (isActive(touch)) {
        load(touch, touch.least);
      }
    }
    relieve();
    for (int round = 0; round < POSITION_ROUNDS; round++) {
      push(1);
    }
    propagateShock();
  }

  double x(Body body) {
    return bodies[body.index * BODY + X];
  }

  double y(Body body) {
    return bodies[body.index * BODY + Y];
  }

  private static boolean isActive(Touch touch) {
    return !touch.ended && !touch.a.asleep;
  }

  private void begin() {
    int size = graph.bodies.size() + 1;
    if (firstEnd.length < size) {
      bodies = new double[2 * size * BODY];
      firstEnd = new int[2 * size];
    }
    if (touches.length < graph.touches.size()) {
      touches = new Touch[2 * graph.touches.size()];
      rows = new double[touches.length * TOUCH];
      ends = new int[touches.length * 2];
      nextEnd = new int[touches.length * 2];
      inColumn = new boolean[touches.length];
    }
    count = 0;
    rough.clear();
    onSolids.clear();
  }

  private void load(Body body, double x, double y) {
    int at = body.index * BODY;
    bodies[at + X] = x;
    bodies[at + Y] = y;
    bodies[at + INVERSE_MASS] = body.inverseMass;
  }

  private int load(Touch touch, double target) {
    int i = count++;
    int a = touch.a.index * BODY;
    int b = touch.b == null ? 0 : touch.b.index * BODY;
    touches[i] = touch;
    ends[2 * i] = a;
    ends[2 * i + 1] = b;
    int at = i * TOUCH;
    rows[at + NX] = touch.nx;
    rows[at + NY] = touch.ny;
    rows[at + TARGET] = target;
    rows[at + MASS] = 1 / (bodies[a + INVERSE_MASS] + bodies[b + INVERSE_MASS]);
    rows[at + IMPULSE] = 0;
    if (b == 0) {
      onSolids.add(i);
    }
    return i;
  }

  /** Starts from the last step's impulses, so that a deep crowd converges over many steps. */
  private void warmStart(int i, Touch touch) {
    int at = i * TOUCH;
    double friction = touch.friction();
    double grip = friction > 0 ? touch.grip : 0;
    rows[at + IMPULSE] = touch.load;
    rows[at + GRIP] = grip;
    if (friction > 0) {
      rough.add(i);
      rows[at + FRICTION] = friction;
      rows[at + SLIDE] = touch.surfaceY * touch.nx - touch.surfaceX * touch.ny;
    }
    apply(
        ends[2 * i],
        ends[2 * i + 1],
        touch.load * touch.nx - grip * touch.ny,
        touch.load * touch.ny + grip * touch.nx);
  }

  /**
   * Builds up the pressure in a crowd that is giving way. Over-relaxed rounds carry it through in a
   * number that grows as the crowd's depth does, with the root of its size; plain ones need the
   * square of that, and a crowd of thousands would collapse meanwhile.
   */
  private void relieve() {
    int rounds = sunk ? (int) Math.sqrt(count) / 10 : 0;
    for (int round = 0; round < rounds; round++) {
      push(OVER_RELAXATION);
    }
  }

  private void push(double relaxation) {
    for (int i = 0; i < count; i++) {
      int at = i * TOUCH;
      double old = rows[at + IMPULSE];
      double wanted = old + shortfall(i) * rows[at + MASS] * relaxation;
      double impulse = (wanted + Math.abs(wanted)) / 2; // No less than 0, with no branch.
      rows[at + IMPULSE] = impulse;
      double change = impulse - old;
      apply(ends[2 * i], ends[2 * i + 1], change * rows[at + NX], change * rows[at + NY]);
    }
  }

  private void rub() {
    for (int r = 0; r < rough.size; r++) {
      int i = rough.items[r];
      int at = i * TOUCH;
      int a = ends[2 * i];
      int b = ends[2 * i + 1];
      double tx = -rows[at + NY];
      double ty = rows[at + NX];
      double sliding =
          (bodies[a + X] - bodies[b + X]) * tx
              + (bodies[a + Y] - bodies[b + Y]) * ty
              - rows[at + SLIDE];
      double most = rows[at + FRICTION] * rows[at + IMPULSE];
      double old = rows[at + GRIP];
      double grip = Math.max(-most, Math.min(most, old + sliding * rows[at + MASS]));
      rows[at + GRIP] = grip;
      apply(a, b, (grip - old) * tx, (grip - old) * ty);
    }
  }

  private double shortfall(int i) {
    int at = i * TOUCH;
    int a = ends[2 * i];
    int b = ends[2 * i + 1];
    return rows[at + TARGET]
        - (bodies[b + X] - bodies[a + X]) * rows[at + NX]
        - (bodies[b + Y] - bodies[a + Y]) * rows[at + NY];
  }

  private void apply(int a, int b, double x, double y) {
    double ofA = bodies[a + INVERSE_MASS];
    double ofB = bodies[b + INVERSE_MASS];
    bodies[a + X] -= x * ofA;
    bodies[a + Y] -= y * ofA;
    bodies[b + X] += x * ofB;
    bodies[b + Y] += y * ofB;
  }

  /**
   * Goes outwards from the solids along each column of bodies, and has the outer body of each touch
   * make up all that it still lacks. Rounds alone would let a tall or top-heavy pile sag.
   */
  private void propagateShock() {
    if (onSolids.size == 0) {
      return;
    }
    Arrays.fill(firstEnd, 0, graph.bodies.size() + 1, 0);
    Arrays.fill(inColumn, 0, count, false);
    for (int end = 0; end < 2 * count; end++) {
      nextEnd[end] = firstEnd[ends[end] / BODY];
      firstEnd[ends[end] / BODY] = end + 1;
    }
    column.clear();
    for (int i = 0; i < onSolids.size; i++) {
      column.add(2 * onSolids.items[i]);
      inColumn[onSolids.items[i]] = true;
    }
    for (int next = 0; next < column.size; next++) {
      holdUp(column.items[next]);
    }
  }

  private void holdUp(int end) {
    int i = end / 2;
    int body = ends[end];
    double lacking = shortfall(i);
    if (lacking <= 0 && rows[i * TOUCH + IMPULSE] == 0) {
      return;
    }
    double x = outwards(end, NX);
    double y = outwards(end, NY);
    bodies[body + X] += Math.max(0, lacking) * x;
    bodies[body + Y] += Math.max(0, lacking) * y;
    for (int at = firstEnd[body / BODY]; at != 0; at = nextEnd[at - 1]) {
      int far = (at - 1) ^ 1;
      if (!inColumn[far / 2] && x * outwards(far, NX) + y * outwards(far, NY) > IN_LINE) {
        inColumn[far / 2] = true;
        column.add(far);
      }
    }
  }

  /** Returns a part of the direction in which a touch pushes the body at one of its ends. */
  private double outwards(int end, int part) {
    double value = rows[end / 2 * TOUCH + part];
    return end % 2 == 0 ? -value : value;
  }
}
