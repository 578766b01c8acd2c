package ricochet.internal.loop;

import java.util.ArrayDeque;
import java.util.EnumSet;
import java.util.Queue;
import java.util.Set;
import org.jspecify.annotations.Nullable;
import ricochet.input.Keys;

/**
 * F1 to F4. They act between steps and the game never sees them, so using them changes nothing that
 * a step does. Presses may arrive on any thread.
 */
public final class DebugKeys {
  static final Keys OVERLAY = Keys.F1;
  static final Keys DIAGNOSTICS = Keys.F2;
  static final Keys FREEZE = Keys.F3;
  static final Keys SINGLE_STEP = Keys.F4;

  private final Queue<Keys> presses = new ArrayDeque<>();
  private final Set<Keys> down = EnumSet.noneOf(Keys.class);
  private boolean enabled = true;

  /** Says whether the key is one of these, and keeps a press of it. Only F4 auto-repeats. */
  public synchronized boolean takes(Keys key) {
    if (!enabled
        || !(key == OVERLAY || key == DIAGNOSTICS || key == FREEZE || key == SINGLE_STEP)) {
      return false;
    }
    if (down.add(key) || key == SINGLE_STEP) {
      presses.add(key);
    }
    return true;
  }

  public synchronized void release(Keys key) {
    down.remove(key);
  }

  public synchronized void releaseAll() {
    down.clear();
  }

  synchronized @Nullable Keys nextPress() {
    return presses.poll();
  }

  synchronized boolean isEnabled() {
    return enabled;
  }

  public synchronized void setEnabled(boolean enabled) {
    this.enabled = enabled;
    presses.clear();
  }
}
