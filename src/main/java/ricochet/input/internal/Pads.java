package ricochet.input.internal;

import ricochet.input.Keys;

/** What a game has asked of its gamepads. Any thread may ask. */
public final class Pads {
  /** Pads are numbered from 1 to this. */
  public static final int MOST = 8;

  private static final int EVERY_KEY = bit(Keys.PAD_RIGHT_TRIGGER) * 2 - 1;

  private volatile boolean wanted;
  private volatile double deadZone = 0.2;

  /** A bit for each pad key that the game has named since {@link #areWanted}. */
  private int named;

  /** Returns the number, or refuses one that no pad can have. */
  public static int check(int pad) {
    if (pad < 1 || pad > MOST) {
      throw new IllegalArgumentException(
          "There is no pad " + pad + ". Pads are numbered from 1 to " + MOST + ".");
    }
    return pad;
  }

  /** Notes that the game uses pads. */
  public void want() {
    wanted = true;
  }

  /** Notes that the game has bound or read a pad's key. */
  public void name(Keys key) {
    if (!wanted) {
      synchronized (this) {
        named |= bit(key);
      }
    }
  }

  /**
   * Says whether the game uses pads; ask between steps. A game that named every pad key at once has
   * only looped over {@code Keys.values()}, and may know nothing of pads.
   */
  public synchronized boolean areWanted() {
    if (named != 0 && named != EVERY_KEY) {
      wanted = true;
    }
    named = 0;
    return wanted;
  }

  public double deadZone() {
    return deadZone;
  }

  public void setDeadZone(double share) {
    deadZone = share;
  }

  private static int bit(Keys key) {
    return 1 << key.compareTo(Keys.PAD_A);
  }
}
