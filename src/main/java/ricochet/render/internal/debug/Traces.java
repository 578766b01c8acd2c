package ricochet.render.internal.debug;

import java.util.ArrayDeque;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Consumer;
import ricochet.collision.internal.Tracer;
import ricochet.ecs.World;
import ricochet.ecs.internal.Stage;
import ricochet.ecs.internal.WorldContext;
import ricochet.geometry.internal.Placed;

/**
 * Keeps a world's contacts and queries for the overlay. A frame shows those of every step since the
 * last frame. They stay until the next step, so a frame with no step and a pause still show them.
 */
final class Traces implements Tracer {
  /** Bounds what a world that is never drawn keeps, as does {@link #MOST_STEPS}. */
  static final int MOST_MARKS = 5000;

  static final int MOST_STEPS = 5;

  /** A path is mostly found once and then followed, so it outlasts its step. */
  private static final double WAYS_SECONDS = 2;

  enum Kind {
    /** A point, and its normal. */
    CONTACT,
    /** Two points. */
    RAY,
    /** The core of a shape. */
    PROBE
  }

  /** One thing to draw, in world pixels. */
  static final class Mark {
    final Kind kind;
    final double[] xy;
    final double radius;
    final boolean hit;
    private long step;

    Mark(Kind kind, double[] xy, double radius, boolean hit) {
      this.kind = kind;
      this.xy = xy;
      this.radius = radius;
      this.hit = hit;
    }
  }

  /** The latest marks of one sort of step. */
  private static final class Recent {
    final ArrayDeque<Mark> marks = new ArrayDeque<>();
    long step;
    boolean drawn;

    void beginStep() {
      step++;
      while (!marks.isEmpty() && (drawn || marks.element().step <= step - MOST_STEPS)) {
        marks.remove();
      }
      drawn = false;
    }

    void add(Mark mark) {
      if (marks.size() == MOST_MARKS) {
        marks.remove();
      }
      mark.step = step;
      marks.add(mark);
    }
  }

  private final Recent running = new Recent();
  private final Recent paused = new Recent();

  /** Queries made outside a step, as from the sketch's {@code draw}. Each is shown once. */
  private final Recent between = new Recent();

  private Recent current = between;

  /** The world's time at each one's last use. */
  private final Map<Ways, Float> ways = new LinkedHashMap<>();

  private final World world;

  Traces(World world) {
    this.world = world;
    WorldContext.of(world)
        .addStage(
            Stage.START,
            () -> {
              current = world.isPaused() ? paused : running;
              current.beginStep();
              if (!ways.isEmpty()) {
                ways.values().removeIf(used -> world.time() - used > WAYS_SECONDS);
              }
              if (current == running) {
                paused.marks.clear();
              }
            });
    WorldContext.of(world).addStage(Stage.END, () -> current = between);
  }

  @Override
  public void contact(
      double x, double y, double normalX, double normalY, double depth, boolean blocks) {
    current.add(new Mark(Kind.CONTACT, new double[] {x, y, normalX, normalY}, 0, blocks));
  }

  @Override
  public void ray(double fromX, double fromY, double toX, double toY, boolean hit) {
    current.add(new Mark(Kind.RAY, new double[] {fromX, fromY, toX, toY}, 0, hit));
  }

  @Override
  public void probe(Placed shape, boolean hit) {
    current.add(new Mark(Kind.PROBE, shape.core(), shape.radius(), hit));
  }

  @Override
  public void ways(Ways used) {
    ways.put(used, world.time());
  }

  Set<Ways> recentWays() {
    return ways.keySet();
  }

  /** Hands over the marks of one frame. */
  void show(Consumer<Mark> draw) {
    for (Recent recent : List.of(running, paused, between)) {
      recent.marks.forEach(draw);
      recent.drawn = true;
    }
    between.marks.clear();
  }

  void clear() {
    ways.clear();
    running.marks.clear();
    paused.marks.clear();
    between.marks.clear();
  }
}
