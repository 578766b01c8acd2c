package ricochet.internal.host.keyboard;

import static ricochet.internal.util.Jogl.call;

import java.util.EnumSet;
import java.util.Set;
import ricochet.internal.util.Jogl;

/**
 * Gives a P2D sketch on X11 the presses that it would lose while another key is held.
 *
 * <p>X11 sends an auto-repeat as a release and a press. NEWT marks both, and goes on marking every
 * press that it reads in the same batch, of whatever key. Processing then drops such a press, and
 * NEWT itself drops a modifier's, which shows only in the mask of the next event.
 *
 * <p>Only NEWT's thread uses the fields.
 */
final class FalseRepeats {
  /** NEWT's modifier keys, each with its code and its bit in an event's mask. */
  private enum Modifier {
    SHIFT(0x0F, 1),
    CONTROL(0x11, 1 << 1),
    META(0x9B, 1 << 2),
    ALT(0x12, 1 << 3),
    RIGHT_ALT(0x13, 1 << 4);

    private final short code;
    private final int bit;

    Modifier(int code, int bit) {
      this.code = (short) code;
      this.bit = bit;
    }

    /** The right Alt's own events have the left one's bit too. */
    boolean isIn(int mask) {
      return (mask & bit) != 0 && !(this == ALT && RIGHT_ALT.isIn(mask));
    }
  }

  private static final int REPEAT = 1 << 29;
  private static final short PRESSED = 300;
  private static final short RELEASED = 301;

  private final Object window;

  /** The modifiers whose press the listeners have had, and those of them read from a mask. */
  private final Set<Modifier> down = EnumSet.noneOf(Modifier.class);

  private final Set<Modifier> inferred = EnumSet.noneOf(Modifier.class);

  // Of the previous event.
  private int lastMask;
  private short lastCode;
  private boolean lastPressed;

  private boolean sending;

  private FalseRepeats(Object window) {
    this.window = window;
  }

  /** Hears a NEWT window's keys before Processing does. Returns what ends that. */
  static Runnable mend(Object window) {
    FalseRepeats repeats = new FalseRepeats(window);
    Object listener =
        Jogl.callback(
            Toolkits.NEWT + "event.KeyListener",
            (method, event) -> repeats.heard(event, method.equals("keyPressed")));
    call(window, "addKeyListener", 0, listener);
    return () -> call(window, "removeKeyListener", listener);
  }

  private void heard(Object event, boolean pressed) {
    if (sending) {
      return;
    }
    int mask = (Integer) call(event, "getModifiers");
    short code = (Short) call(event, "getKeyCode");
    boolean afterRepeat = (lastMask & REPEAT) != 0;
    for (Modifier modifier : Modifier.values()) {
      boolean own = code == modifier.code;
      boolean gained = afterRepeat && modifier.isIn(mask) && !modifier.isIn(lastMask);
      if (gained && !(own && pressed) && down.add(modifier)) {
        inferred.add(modifier);
        send(PRESSED, event, modifier.code, modifier.code, (char) 0);
      }
      if (own && pressed) {
        down.add(modifier);
      } else if (own) {
        down.remove(modifier);
        inferred.remove(modifier);
      } else if (!modifier.isIn(mask) && inferred.remove(modifier)) {
        // Another key had set the bit, as Caps Lock can for Control, so no release will come.
        down.remove(modifier);
        send(RELEASED, event, modifier.code, modifier.code, (char) 0);
      }
    }
    boolean endsRepeat = afterRepeat && !lastPressed && code == lastCode;
    if (pressed && (mask & REPEAT) != 0 && !endsRepeat) {
      call(event, "setConsumed", true);
      send(
          PRESSED,
          event,
          code,
          (Short) call(event, "getKeySymbol"),
          (Character) call(event, "getKeyChar"));
    }
    lastMask = mask;
    lastCode = code;
    lastPressed = pressed;
  }

  /** Sends every listener an event that is no repeat, with the time and modifiers of another. */
  private void send(short type, Object other, short code, short symbol, char typed) {
    Object event =
        call(
            other.getClass(),
            "create",
            type,
            call(other, "getSource"),
            call(other, "getWhen"),
            (Integer) call(other, "getModifiers") & ~REPEAT,
            code,
            symbol,
            typed);
    sending = true;
    try {
      call(window, "consumeEvent", event);
    } finally {
      sending = false;
    }
  }
}
