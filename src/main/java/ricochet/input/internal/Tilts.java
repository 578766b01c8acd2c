package ricochet.input.internal;

import com.google.common.collect.Sets;
import java.util.EnumSet;
import java.util.List;
import java.util.Set;
import ricochet.input.Keys;

/**
 * A pad's sticks and triggers, with the dead zone taken off, in whole hundredths: a replay holds
 * those exactly, and a resting thumb seldom changes them. Right and down are positive.
 */
public record Tilts(
    int leftX, int leftY, int rightX, int rightY, int leftTrigger, int rightTrigger) {
  /** A stick or trigger that is pushed all the way. */
  public static final int FULL = 100;

  public static final Tilts AT_REST = new Tilts(0, 0, 0, 0, 0, 0);

  /** The keys that have a tilt: both ways of each stick's axes in turn, then the triggers. */
  public static final List<Keys> KEYS =
      List.of(
          Keys.PAD_LEFT_STICK_LEFT,
          Keys.PAD_LEFT_STICK_RIGHT,
          Keys.PAD_LEFT_STICK_UP,
          Keys.PAD_LEFT_STICK_DOWN,
          Keys.PAD_RIGHT_STICK_LEFT,
          Keys.PAD_RIGHT_STICK_RIGHT,
          Keys.PAD_RIGHT_STICK_UP,
          Keys.PAD_RIGHT_STICK_DOWN,
          Keys.PAD_LEFT_TRIGGER,
          Keys.PAD_RIGHT_TRIGGER);

  static final Set<Keys> STICK_KEYS =
      Sets.immutableEnumSet(EnumSet.range(Keys.PAD_LEFT_STICK_LEFT, Keys.PAD_RIGHT_STICK_DOWN));

  /**
   * Takes the dead zone off six axes from -1 to 1, in this record's order. A stick's zone is a
   * circle, so its direction is kept, and what lies outside is stretched to start from 0.
   */
  static Tilts of(double[] axes, double deadZone) {
    double left = scale(axes[0], axes[1], deadZone);
    double right = scale(axes[2], axes[3], deadZone);
    return new Tilts(
        (int) Math.rint(axes[0] * left),
        (int) Math.rint(axes[1] * left),
        (int) Math.rint(axes[2] * right),
        (int) Math.rint(axes[3] * right),
        (int) Math.rint(axes[4] * scale(axes[4], 0, deadZone)),
        (int) Math.rint(axes[5] * scale(axes[5], 0, deadZone)));
  }

  /** Returns how far a key is pushed; negative if its stick leans the other way, 0 for a button. */
  int towards(Keys key) {
    return switch (key) {
      case PAD_LEFT_STICK_LEFT -> -leftX;
      case PAD_LEFT_STICK_RIGHT -> leftX;
      case PAD_LEFT_STICK_UP -> -leftY;
      case PAD_LEFT_STICK_DOWN -> leftY;
      case PAD_RIGHT_STICK_LEFT -> -rightX;
      case PAD_RIGHT_STICK_RIGHT -> rightX;
      case PAD_RIGHT_STICK_UP -> -rightY;
      case PAD_RIGHT_STICK_DOWN -> rightY;
      case PAD_LEFT_TRIGGER -> leftTrigger;
      case PAD_RIGHT_TRIGGER -> rightTrigger;
      default -> 0;
    };
  }

  private static double scale(double x, double y, double deadZone) {
    double length = Math.sqrt(x * x + y * y);
    return length <= deadZone
        ? 0
        : FULL * (Math.min(length, 1) - deadZone) / (1 - deadZone) / length;
  }
}
