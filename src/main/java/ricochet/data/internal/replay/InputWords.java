package ricochet.data.internal.replay;

import com.google.common.base.Ascii;
import com.google.common.base.Enums;
import ricochet.input.Keys;
import ricochet.input.internal.Devices;
import ricochet.input.internal.Pads;
import ricochet.input.internal.Tilts;

/** How a replay spells keys and pads, for its reader and its writer. */
final class InputWords {
  private InputWords() {}

  /** Returns the key's name, with its device after a colon unless that is the usual one. */
  static String key(Replay.Button button) {
    return button.key().name()
        + switch (button.device()) {
          case Devices.KEYBOARD, 1 -> "";
          case Devices.NAMES -> ":name";
          case Devices.POSITIONS -> ":position";
          default -> ":" + button.device();
        };
  }

  static Replay.Button button(WordScanner words, long step, boolean down) {
    String word = words.word("the key");
    String[] parts = word.split(":", 2);
    Keys key = Enums.getIfPresent(Keys.class, Ascii.toUpperCase(parts[0])).orNull();
    if (key != null && parts.length == 1) {
      return new Replay.Button(step, key, down);
    } else if (key != null && key.isPad()) {
      return new Replay.Button(
          step, key, down, (int) words.whole(parts[1], "the pad", 1, Pads.MOST));
    } else if (key != null && Ascii.equalsIgnoreCase(parts[1], "name")) {
      return new Replay.Button(step, key, down, Devices.NAMES);
    } else if (key != null && Ascii.equalsIgnoreCase(parts[1], "position")) {
      return new Replay.Button(step, key, down, Devices.POSITIONS);
    }
    throw words.unexpected(word, "the name of a key");
  }

  static Object[] pad(Replay.Pad pad) {
    Tilts t = pad.tilts();
    return t == null
        ? new Object[] {"unplug", pad.pad()}
        : new Object[] {
          "pad",
          pad.pad(),
          t.leftX(),
          t.leftY(),
          t.rightX(),
          t.rightY(),
          t.leftTrigger(),
          t.rightTrigger()
        };
  }

  static Replay.Pad pad(WordScanner words, long step, boolean plugged) {
    int pad = (int) words.whole("the pad", 1, Pads.MOST);
    return new Replay.Pad(
        step,
        pad,
        plugged
            ? new Tilts(
                stick(words),
                stick(words),
                stick(words),
                stick(words),
                trigger(words),
                trigger(words))
            : null);
  }

  private static int stick(WordScanner words) {
    return (int) words.whole("a stick's tilt", -Tilts.FULL, Tilts.FULL);
  }

  private static int trigger(WordScanner words) {
    return (int) words.whole("a trigger's tilt", 0, Tilts.FULL);
  }
}
