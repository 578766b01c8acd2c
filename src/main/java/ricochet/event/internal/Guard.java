package ricochet.event.internal;

import java.util.ArrayList;
import java.util.List;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/**
 * Keeps a game consistent around its author's code, and on one thread.
 *
 * <p>Engine work that calls out is bracketed by {@link #enter} and {@link #leave}. What a hook or
 * handler throws is {@linkplain #record recorded} and the work goes on; the outermost {@code leave}
 * then throws the first exception as it is, with the later ones {@linkplain LaterFailures
 * attached}.
 */
public final class Guard {
  /** How deeply hooks may nest, as when {@code beginPlay} spawns what spawns in turn. */
  public static final int MAX_DEPTH = 256;

  /** Work that starts this near the surface is the next part of a step, not a nested hook. */
  private static final int SHALLOW = 4;

  private Thread thread = Thread.currentThread();
  private int depth;
  private boolean runaway;
  private final List<Throwable> failures = new ArrayList<>();

  /** Hears of an exception just before the outermost {@link #leave} throws it. */
  public Consumer<Throwable> beforeRaising = thrown -> {};

  /**
   * The stack overflow that left a change to the engine half made, if any has. It is a field, since
   * whoever catches one may have no stack left for a call.
   */
  public @Nullable StackOverflowError damage;

  /** Null unless the debugger is recording. */
  public @Nullable Observer observer;

  /** Tells the observer what is about to run. Pass the result to {@link #observed} afterwards. */
  public @Nullable Observer observe(Observer.Kind kind, Object subject) {
    Observer current = observer;
    if (current != null) {
      current.enter(kind, subject);
    }
    return current;
  }

  public static void observed(@Nullable Observer observer) {
    if (observer != null) {
      observer.leave();
    }
  }

  /** Starts a piece of work. Call {@link #leave} in a {@code finally} block. */
  public void enter() {
    checkThread();
    if (depth >= MAX_DEPTH || runaway) {
      // Refusing until the stack has unwound stops a hook that spawns twice from branching on.
      runaway = true;
      throw new IllegalStateException(
          "Hooks are nested "
              + MAX_DEPTH
              + " deep. Look for a beginPlay, onAttach or onEntityAdded that makes more of itself.");
    }
    depth++;
  }

  /** Ends a piece of work; the outermost one throws what was recorded. */
  public void leave() {
    if (--depth <= 1) {
      runaway = false;
      if (depth == 0 && !failures.isEmpty()) {
        raiseFailures();
      }
    }
  }

  private void raiseFailures() {
    List<Throwable> all = List.copyOf(failures);
    failures.clear();
    Throwable first = LaterFailures.attach(all);
    beforeRaising.accept(first);
    raise(first);
  }

  /** Runs an author's code, recording what it throws. */
  public void run(Runnable code) {
    runaway = runaway && depth > SHALLOW;
    enter();
    int entered = depth;
    try {
      code.run();
    } catch (Throwable thrown) {
      record(thrown);
    } finally {
      depth = entered; // An overflow may have skipped a leave.
      leave();
    }
  }

  /**
   * Keeps an exception for the outermost {@link #leave}. A stack overflow inside the engine is also
   * thrown on, since no work can go on from a change that is half made.
   */
  public void record(Throwable thrown) {
    if (thrown instanceof StackOverflowError overflow && (damage != null || isOurs(overflow))) {
      damage = damage == null ? overflow : damage;
      if (depth > 0 && !failures.contains(damage)) {
        failures.add(damage);
      }
      throw damage;
    }
    failures.add(thrown);
  }

  /** Refuses to go on with a game that has {@link #damage}. */
  public void checkWhole() {
    if (damage != null) {
      throw new IllegalStateException(
          "This game cannot go on: the stack overflowed in the middle of a change to it. Replace the"
              + " recursion that the cause shows by a loop or by post(...), and run it again.",
          damage);
    }
  }

  /** Says whose code an overflow cut short. Libraries and geometry work for their caller. */
  private static boolean isOurs(StackOverflowError overflow) {
    for (StackTraceElement frame : overflow.getStackTrace()) {
      String name = frame.getClassName();
      if (frame.getModuleName() == null
          && !name.startsWith("com.google.")
          && !name.startsWith("ricochet.geometry.")) {
        return name.startsWith("ricochet.");
      }
    }
    return false;
  }

  /** Says whether engine work is under way, so that the caller is a hook or handler. */
  public boolean isBusy() {
    return depth > 0;
  }

  /** Refuses a call from another thread. A game whose thread has ended passes to the caller. */
  public void checkThread() {
    if (Thread.currentThread() != thread) {
      takeOver();
    }
  }

  /** Gives the game to the calling thread. No other thread may be using it. */
  public synchronized void claim() {
    thread = Thread.currentThread();
  }

  private synchronized void takeOver() {
    if (thread.isAlive()) {
      throw new IllegalStateException(
          "This game belongs to the thread \"%s\" but was called from \"%s\". Wrap the call in %s."
              .formatted(
                  thread.getName(), Thread.currentThread().getName(), "game.later(() -> ...)"));
    }
    claim();
  }

  /** Throws any exception with its own type, checked or not. */
  // The erased cast and the certain throw are its purpose.
  @SuppressWarnings({"unchecked", "DoNotCallSuggester"})
  public static <T extends Throwable> void raise(Throwable thrown) throws T {
    throw (T) thrown;
  }
}
