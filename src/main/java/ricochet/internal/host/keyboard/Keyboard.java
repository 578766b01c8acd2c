package ricochet.internal.host.keyboard;

import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import org.jspecify.annotations.Nullable;
import processing.core.PApplet;
import processing.core.PConstants;
import processing.event.KeyEvent;
import ricochet.input.Keys;
import ricochet.input.internal.KeyCodes;
import ricochet.input.internal.Keystroke;

/**
 * Keeps which of a sketch's real keys are down, so that a name is released with the last key that
 * has it, and none stays down once focus is lost. Calls come on the toolkit's thread too.
 *
 * <p>Processing tells of focus at once but queues keys until after {@code draw}, so presses from
 * before a loss arrive after it. They are dealt with when that queue is known to be empty.
 */
public final class Keyboard {
  /** Where the keys go. */
  public interface Listener {
    /** A key or mouse button went down, perhaps as an auto-repeat, or came up. */
    void key(@Nullable Keys name, @Nullable Keys position, boolean down);

    /** The window lost focus, and will be told of no releases. */
    void focusLost();
  }

  private final PApplet sketch;
  private final Listener listener;
  private final Toolkits toolkits = new Toolkits();
  private final List<Keystroke> held = new ArrayList<>();

  /** The ids of keys that were down when focus was lost: their presses are only auto-repeats. */
  private final Set<Integer> stale = new HashSet<>();

  private final List<Runnable> stopWatching = new ArrayList<>();
  private boolean focused;
  private volatile boolean away;
  private boolean lostBeforeNextFrame;
  private boolean lostBeforeThisFrame;

  public Keyboard(PApplet sketch, Listener listener) {
    this.sketch = sketch;
    this.listener = listener;
    focused = sketch.focused;
  }

  /**
   * Hears from the window itself of focus, which under {@code noLoop} no frame would notice, and of
   * the presses that Processing would drop.
   */
  public void watchWindow() {
    Object window = sketch.getSurface() == null ? null : sketch.getSurface().getNative();
    stopWatching.add(Toolkits.onFocusLost(window, this::loseFocus));
    if (window != null && Toolkits.isNewt(window) && PApplet.platform == PConstants.LINUX) {
      stopWatching.add(FalseRepeats.mend(window));
    }
  }

  public void close() {
    stopWatching.forEach(Runnable::run);
  }

  /** Says whether the window has lost focus. One that never had it may get keys all the same. */
  public boolean isAway() {
    return away && !sketch.focused;
  }

  public synchronized void frameStarting() {
    checkFocus();
    lostBeforeThisFrame = lostBeforeNextFrame;
    lostBeforeNextFrame = false;
  }

  public synchronized void frameEnded() {
    if (lostBeforeThisFrame) {
      lostBeforeThisFrame = false;
      while (!held.isEmpty()) {
        letGo(held.get(0));
      }
    }
  }

  /** Takes a press or a release. */
  public synchronized void heard(KeyEvent event) {
    checkFocus();
    Keystroke stroke = toolkits.read(event, sketch.g.isGL());
    if (event.getAction() == KeyEvent.PRESS) {
      press(stroke, event);
    } else if (!event.isAutoRepeat()) {
      stale.remove(stroke.id());
      release(stroke);
    }
  }

  /** Lets go of everything. */
  public synchronized void releaseAll() {
    held.clear();
    listener.focusLost();
  }

  private void press(Keystroke stroke, KeyEvent event) {
    if (stale.contains(stroke.id())) {
      return;
    }
    Keystroke same = find(stroke.id());
    // NEWT gives a modifier's two sides one code, but marks its repeats; AWT does neither.
    boolean otherSide =
        isModifier(stroke.name())
            && !event.isAutoRepeat()
            && event.getNative() != null
            && Toolkits.isNewt(event.getNative())
            && held.indexOf(stroke) == held.lastIndexOf(stroke);
    if (same == null || otherSide) {
      held.add(stroke);
    }
    Keystroke first = same == null ? stroke : same;
    listener.key(first.name(), first.position(), true);
  }

  private void release(Keystroke stroke) {
    Keystroke same = find(stroke.id());
    if (same != null) {
      letGo(same);
    }
    for (Keystroke other : List.copyOf(held)) {
      // Windows tells of one release for both Shift keys.
      boolean shift =
          PApplet.platform == PConstants.WINDOWS
              && stroke.name() == Keys.SHIFT
              && other.name() == Keys.SHIFT;
      if (shift || (same == null && isSameKey(stroke.name(), other.name()))) {
        letGo(other);
      }
    }
  }

  private void letGo(Keystroke stroke) {
    held.remove(stroke);
    listener.key(
        held.stream().anyMatch(other -> other.name() == stroke.name()) ? null : stroke.name(),
        held.stream().anyMatch(other -> other.position() == stroke.position())
            ? null
            : stroke.position(),
        false);
  }

  private void checkFocus() {
    if (focused && !sketch.focused) {
      loseFocus();
    }
    focused = sketch.focused;
    if (focused && !lostBeforeNextFrame && !lostBeforeThisFrame) {
      stale.clear();
    }
  }

  private synchronized void loseFocus() {
    focused = false;
    away = true;
    lostBeforeNextFrame = sketch.isLooping(); // Under noLoop nothing is queued.
    held.forEach(stroke -> stale.add(stroke.id()));
    toolkits.forgetLayout();
    releaseAll();
  }

  private @Nullable Keystroke find(int id) {
    return held.stream().filter(stroke -> stroke.id() == id).findFirst().orElse(null);
  }

  /** In P2D a key of the number pad that went down as a digit can come up as an arrow. */
  private static boolean isSameKey(@Nullable Keys one, @Nullable Keys other) {
    return one != null
        && other != null
        && (KeyCodes.onKeypad(one) == other || KeyCodes.onKeypad(other) == one);
  }

  private static boolean isModifier(@Nullable Keys key) {
    return key == Keys.SHIFT || key == Keys.CONTROL || key == Keys.ALT || key == Keys.META;
  }
}
