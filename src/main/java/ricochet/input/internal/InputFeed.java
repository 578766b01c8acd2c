package ricochet.input.internal;

import java.util.ArrayDeque;
import java.util.EnumSet;
import java.util.Queue;
import java.util.Set;
import java.util.function.Consumer;
import ricochet.input.Keys;
import ricochet.internal.util.Check;

/** Holds what the player did until a step takes it. Any thread may write to it. */
public final class InputFeed {
  /** A change, and where the pointer was on the screen at that moment. */
  private record Waiting(Sample.Change change, double x, double y) {}

  private final Queue<Waiting> waiting = new ArrayDeque<>();
  private final Set<Keys> down = EnumSet.noneOf(Keys.class);
  private final Set<Keys> pressedInStep = EnumSet.noneOf(Keys.class);
  private double pointerX;
  private double pointerY;
  private int wheel;

  /** Presses a key. One that is already down stays so, which drops auto-repeat. */
  public synchronized void down(Keys key) {
    if (down.add(Check.given(key, "The key"))) {
      waiting.add(new Waiting(new Sample.Change(key, true), pointerX, pointerY));
    }
  }

  /** Releases a key, if it is down. */
  public synchronized void up(Keys key) {
    if (down.remove(Check.given(key, "The key"))) {
      waiting.add(new Waiting(new Sample.Change(key, false), pointerX, pointerY));
    }
  }

  /** Releases every key and button; a window that loses focus is told of no releases. */
  public synchronized void releaseAll() {
    while (!down.isEmpty()) {
      up(down.iterator().next());
    }
  }

  /** Moves the pointer, in screen pixels. */
  public synchronized void pointer(double x, double y) {
    Check.finite(x, "The pointer's x");
    Check.finite(y, "The pointer's y");
    pointerX = x;
    pointerY = y;
  }

  /** Turns the wheel. */
  public synchronized void wheel(int notches) {
    wheel += notches;
  }

  /**
   * Returns the source that empties this feed. Make it once and keep it.
   *
   * @param screenToWorld sets a sample's world pointer from its screen pointer. It runs on every
   *     step, because the camera can move under a still pointer.
   */
  public InputSource through(Consumer<Sample> screenToWorld) {
    return sample -> {
      drainInto(sample);
      screenToWorld.accept(sample);
    };
  }

  /** Stops before a key's second press, which a step that polls could not tell from the first. */
  private synchronized void drainInto(Sample sample) {
    sample.setScreenPointer(pointerX, pointerY);
    sample.setWheel(wheel);
    wheel = 0;
    pressedInStep.clear();
    for (Waiting next = waiting.peek(); next != null; next = waiting.peek()) {
      Sample.Change change = next.change();
      if (change.down() && !pressedInStep.add(change.key())) {
        return;
      }
      if (change.down() && change.key().isMouseButton()) {
        sample.setScreenPointer(next.x(), next.y());
      }
      sample.add(change);
      waiting.remove();
    }
  }
}
