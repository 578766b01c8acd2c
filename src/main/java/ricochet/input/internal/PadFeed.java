package ricochet.input.internal;

import com.google.common.collect.Sets;
import java.util.Arrays;
import java.util.EnumSet;
import java.util.Set;
import org.jspecify.annotations.Nullable;
import ricochet.input.Keys;

/**
 * One pad's part of an {@link InputFeed}: it turns sticks and triggers into tilts and presses. Any
 * use of a pad plugs it in.
 */
public final class PadFeed {
  /** In hundredths. The gap keeps a trembling stick from pressing again and again. */
  private static final int PRESSES_AT = 50;

  private static final int RELEASES_BELOW = 35;
  private static final int STICK_KEYS = Tilts.STICK_KEYS.size();
  private static final Set<Keys> KEYS =
      Sets.immutableEnumSet(EnumSet.range(Keys.PAD_A, Keys.PAD_RIGHT_TRIGGER));

  private final InputFeed feed; // also the lock
  private final int number;
  private final double[] axes = new double[6];

  /** Null while the pad is unplugged. */
  private @Nullable Tilts tilts;

  PadFeed(InputFeed feed, int number) {
    this.feed = feed;
    this.number = number;
  }

  public void plugIn() {
    synchronized (feed) {
      tilts = tilts == null ? Tilts.AT_REST : tilts;
    }
  }

  /** Lets go of everything, and takes the pad away. */
  public void unplug() {
    synchronized (feed) {
      release();
      tilts = null;
    }
  }

  /** Presses or releases a button, or pushes a stick or trigger all the way or lets it go. */
  public void set(Keys key, boolean down) {
    if (Tilts.KEYS.contains(key)) {
      tilt(key, down ? 1 : 0);
    } else if (!key.isPad()) {
      throw new IllegalArgumentException(
          key + " is not on a pad. Leave out the pad's number, or name a key such as PAD_A.");
    } else {
      synchronized (feed) {
        if (down) {
          plugIn();
        }
        feed.change(key, down, number);
      }
    }
  }

  /** Pushes a stick one way, or a trigger, from 0 to 1. Letting go leaves the opposite way be. */
  public void tilt(Keys key, double amount) {
    int index = Tilts.KEYS.indexOf(checkTilt(key, amount));
    int axis = index < STICK_KEYS ? index / 2 : index - STICK_KEYS / 2;
    int sign = index < STICK_KEYS && index % 2 == 0 ? -1 : 1;
    synchronized (feed) {
      if (amount > 0 || axes[axis] * sign > 0) {
        axes[axis] = sign * amount;
        moved();
      }
    }
  }

  /** Returns the key, or refuses what {@link #tilt} cannot do. */
  public static Keys checkTilt(Keys key, double amount) {
    if (!Tilts.KEYS.contains(key)) {
      throw new IllegalArgumentException(
          key + " cannot tilt. Name a trigger, or a direction such as PAD_LEFT_STICK_UP.");
    }
    if (!(amount >= 0 && amount <= 1)) {
      throw new IllegalArgumentException("A tilt must be from 0 to 1, but was " + amount + ".");
    }
    return key;
  }

  /** Sets all six axes at once, from -1 to 1 and in the order of {@link Tilts}. */
  public void setAxes(double[] values) {
    synchronized (feed) {
      System.arraycopy(values, 0, axes, 0, axes.length);
      moved();
    }
  }

  @Nullable Tilts tilts() {
    return tilts;
  }

  /** Lets go of everything. The caller holds the lock. */
  void release() {
    if (tilts != null) {
      Arrays.fill(axes, 0);
      tilts = Tilts.AT_REST;
      KEYS.forEach(key -> feed.change(key, false, number));
    }
  }

  private void moved() {
    Tilts now = Tilts.of(axes, feed.pads.deadZone());
    tilts = now;
    for (Keys key : Tilts.KEYS) {
      if (now.towards(key) < RELEASES_BELOW) {
        feed.change(key, false, number);
      }
    }
    for (Keys key : Tilts.KEYS) {
      if (now.towards(key) >= PRESSES_AT) {
        feed.change(key, true, number);
      }
    }
  }
}
