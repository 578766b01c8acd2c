package ricochet.cli;

import java.util.Locale;
import java.util.function.Function;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;
import ricochet.input.Keys;
import ricochet.input.internal.PadFeed;
import ricochet.input.internal.Pads;
import ricochet.internal.host.ScriptedPlayer;

/**
 * A key script's word for a pad: {@code PAD_A}, {@code PAD2_LEFT_STICK_UP=0.6}, {@code PAD2_IN}.
 *
 * @param key null for the plug, which goes in if {@code amount} is 1
 */
record PadCue(int pad, @Nullable Keys key, double amount) {
  private static final Pattern WORD = Pattern.compile("PAD(\\d{0,6})_([^=]*)(?:=(.*))?");

  /** Returns null for a word that is not a pad's. {@code keys} looks a name up, or refuses it. */
  static @Nullable PadCue parse(String word, Function<String, Keys> keys) {
    Matcher parts = WORD.matcher(word.toUpperCase(Locale.ROOT));
    if (!parts.matches()) {
      return null;
    }
    int pad = parts.group(1).isEmpty() ? 1 : Pads.check(Integer.parseInt(parts.group(1)));
    String name = parts.group(2);
    String amount = parts.group(3);
    if (amount == null) {
      return name.matches("IN|OUT")
          ? new PadCue(pad, null, name.equals("IN") ? 1 : 0)
          : new PadCue(pad, keys.apply("PAD_" + name), 1);
    }
    if (!amount.matches("\\d*\\.?\\d+")) {
      throw new IllegalArgumentException("write a tilt from 0 to 1, as in PAD_LEFT_STICK_UP=0.6.");
    }
    double tilt = Double.parseDouble(amount);
    return new PadCue(pad, PadFeed.checkTilt(keys.apply("PAD_" + name), tilt), tilt);
  }

  void start(ScriptedPlayer player) {
    player.pad(pad, this::start);
  }

  /** Lets go of the key; a plug stays as it is. */
  void end(ScriptedPlayer player) {
    Keys held = key;
    if (held != null) {
      player.pad(pad, feed -> feed.set(held, false));
    }
  }

  private void start(PadFeed feed) {
    if (key == null && amount == 1) {
      feed.plugIn();
    } else if (key == null) {
      feed.unplug();
    } else if (amount == 1) {
      feed.set(key, true);
    } else {
      feed.tilt(key, amount);
    }
  }
}
