package ricochet.render.internal.history;

import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** The last steps, with no gap, oldest first. A crowded game keeps fewer of them. */
public final class History {
  static final double SECONDS = 10;
  static final long MOST_BYTES = 48L << 20;

  private final List<StepRecord> steps = new ArrayList<>();
  private long bytes;

  /** Returns an estimate of the memory that it holds. */
  public long bytes() {
    return bytes;
  }

  public List<StepRecord> steps() {
    return steps;
  }

  public @Nullable StepRecord newest() {
    return steps.isEmpty() ? null : steps.get(steps.size() - 1);
  }

  /** Returns a step by its number, or null if it is not kept. */
  public @Nullable StepRecord get(long number) {
    long index = steps.isEmpty() ? -1 : number - steps.get(0).number;
    return index < 0 || index >= steps.size() ? null : steps.get((int) index);
  }

  void add(StepRecord step, double stepsPerSecond) {
    if (get(step.number - 1) == null) {
      clear();
    }
    steps.add(step);
    bytes += step.bytes;
    while (steps.size() > 1
        && (steps.size() > SECONDS * stepsPerSecond + 1 || bytes > MOST_BYTES)) {
      bytes -= steps.remove(0).bytes;
    }
  }

  public void clear() {
    steps.clear();
    bytes = 0;
  }
}
