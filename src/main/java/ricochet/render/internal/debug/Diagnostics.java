package ricochet.render.internal.debug;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.function.LongSupplier;
import java.util.function.Supplier;
import processing.core.PConstants;
import ricochet.collision.internal.CollisionWorld;
import ricochet.ecs.World;
import ricochet.ecs.internal.Stage;
import ricochet.ecs.internal.WorldContext;
import ricochet.internal.util.Check;
import ricochet.render.internal.particles.ParticleField;
import ricochet.render.internal.raster.Canvas;
import ricochet.render.internal.raster.Colors;

/** The panel of times and counts. Times are means over half a second, so that they can be read. */
public final class Diagnostics {
  private static final long PERIOD_NANOS = 500_000_000;
  private static final int MOST_PARTS = 10;
  private static final int LONGEST_TEXT = 32;
  private static final int TEXT_SIZE = 12;
  private static final int LINE = 15;
  private static final int MARGIN = 8;
  private static final int LABEL = 0xFFA8B4C0;

  /** One line of the panel. */
  record Row(String label, String value) {}

  private final LongSupplier clock;
  private final Map<String, Supplier<?>> watches = new LinkedHashMap<>();
  private final Map<String, long[]> partNanos = new LinkedHashMap<>();
  private List<Row> times = List.of();
  private boolean settled;
  private long periodStart;
  private long eventsAtStart;
  private int steps;
  private long stepNanos;
  private long worstStepNanos;
  private int frames;
  private long drawNanos;

  /** Creates one that reads the time, in nanoseconds, from {@code clock}. */
  public Diagnostics(LongSupplier clock) {
    this.clock = clock;
  }

  /** Starts to time a world afresh. */
  public void start(World world) {
    WorldContext.of(world)
        .profile(
            (part, nanos) -> partNanos.computeIfAbsent(part, unused -> new long[1])[0] += nanos);
    settled = false;
    startPeriod(world);
  }

  public void stop(World world) {
    WorldContext.of(world).profile(null);
  }

  public void watch(String name, Supplier<?> value) {
    watches.put(Check.name(name, "The value's name"), Check.given(value, "The value's supplier"));
  }

  public void stepTimed(long nanos) {
    steps++;
    stepNanos += nanos;
    worstStepNanos = Math.max(worstStepNanos, nanos);
  }

  public void drawTimed(long nanos) {
    frames++;
    drawNanos += nanos;
  }

  /** Returns what the panel says now. */
  List<Row> rows(World world) {
    long elapsed = clock.getAsLong() - periodStart;
    if (elapsed >= PERIOD_NANOS || !settled) {
      times = measure(world, elapsed);
    }
    if (elapsed >= PERIOD_NANOS) {
      settled = true;
      startPeriod(world);
    }
    List<Row> rows = new ArrayList<>(times);
    rows.add(new Row("entities", String.valueOf(world.entityCount())));
    CollisionWorld collisions = CollisionWorld.of(world);
    rows.add(new Row("colliders", String.valueOf(collisions.colliderCount())));
    rows.add(new Row("near pairs", String.valueOf(collisions.pairCount())));
    ParticleField particles = ParticleField.find(world);
    if (particles != null) {
      rows.add(new Row("particles", String.valueOf(particles.count())));
    }
    watches.forEach((name, value) -> rows.add(new Row(name, String.valueOf(value.get()))));
    return rows;
  }

  /** Draws the panel in the top right corner. */
  public void draw(Canvas canvas, World world) {
    List<Row> rows = rows(world);
    canvas.useFont(TEXT_SIZE, LABEL);
    float width = 170;
    for (Row row : rows) {
      width = Math.max(width, canvas.g.textWidth(brief(row.label) + brief(row.value)) + 4 * MARGIN);
    }
    int right = canvas.g.width - MARGIN;
    int left = right - (int) width;
    canvas.pen.ink(Captions.BACKGROUND, Colors.NONE, 0);
    canvas.pen.rect(left, MARGIN, right - left, rows.size() * LINE + 2 * MARGIN);
    int baseline = MARGIN + TEXT_SIZE + MARGIN;
    for (Row row : rows) {
      canvas.g.fill(LABEL);
      canvas.g.textAlign(PConstants.LEFT);
      canvas.g.text(brief(row.label), left + MARGIN, baseline);
      canvas.g.fill(Colors.WHITE);
      canvas.g.textAlign(PConstants.RIGHT);
      canvas.g.text(brief(row.value), right - MARGIN, baseline);
      baseline += LINE;
    }
  }

  private List<Row> measure(World world, long elapsed) {
    List<Row> rows = new ArrayList<>();
    rows.add(new Row("frames a second", decimal(frames * 1e9, elapsed, "%.0f")));
    rows.add(new Row("draw", millis(drawNanos, frames)));
    rows.add(new Row("slowest step", millis(worstStepNanos, Math.min(steps, 1))));
    rows.add(new Row("step", millis(stepNanos, steps)));
    // The slowest few, in the order in which they run, so that the lines keep their places.
    List<long[]> slowest =
        partNanos.values().stream()
            .sorted(Comparator.comparingLong(nanos -> -nanos[0]))
            .limit(MOST_PARTS)
            .toList();
    partNanos.forEach(
        (part, nanos) -> {
          if (slowest.contains(nanos)) {
            rows.add(new Row("   " + readable(part), millis(nanos[0], steps)));
          }
        });
    rows.add(
        new Row("events a step", decimal((double) (events(world) - eventsAtStart), steps, "%.1f")));
    return rows;
  }

  private void startPeriod(World world) {
    periodStart = clock.getAsLong();
    eventsAtStart = events(world);
    partNanos.clear();
    steps = 0;
    stepNanos = 0;
    worstStepNanos = 0;
    frames = 0;
    drawNanos = 0;
  }

  private static long events(World world) {
    return WorldContext.of(world).engine().events.count();
  }

  /** Puts a stage's name in plain words, and leaves a system's alone. */
  private static String readable(String part) {
    boolean stage = Arrays.stream(Stage.values()).anyMatch(each -> each.name().equals(part));
    return stage ? part.toLowerCase(Locale.ROOT).replace('_', ' ') : part;
  }

  private static String millis(long nanos, int count) {
    return decimal(nanos / 1e6, count, "%.2f ms");
  }

  private static String decimal(double total, long count, String format) {
    return count == 0 ? "-" : String.format(Locale.ROOT, format, total / count);
  }

  private static String brief(String text) {
    String cut = text.length() > LONGEST_TEXT ? text.substring(0, LONGEST_TEXT) + "..." : text;
    return cut.replace('\n', ' ');
  }
}
