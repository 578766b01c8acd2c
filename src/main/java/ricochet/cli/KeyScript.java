package ricochet.cli;

import java.io.File;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.EnumSet;
import java.util.List;
import java.util.Locale;
import java.util.Set;
import java.util.regex.MatchResult;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import ricochet.data.internal.text.TextFile;
import ricochet.input.Keys;
import ricochet.internal.host.ScriptedPlayer;
import ricochet.internal.util.Names;

/** The script of {@code --keys}: what the player does in each step. See docs/launcher.md. */
final class KeyScript {
  private static final int LARGEST_FILE_MEBIBYTES = 1;
  private static final Pattern WORD = Pattern.compile("[^\\s,;]+");
  private static final Pattern ENTRY =
      Pattern.compile("(\\d{1,12})(?:-(\\d{1,12})(?:/(\\d{1,12}))?)?:(.+)");
  private static final Pattern POINT = Pattern.compile("(\\d{1,6})x(\\d{1,6})");

  private record Point(int x, int y) {}

  /** Taps every {@code period} steps from {@code first} to {@code last}; a period of 0 holds. */
  private record Entry(
      long first, long last, long period, List<Keys> keys, List<Point> points, List<PadCue> pads) {
    boolean startsAt(long step) {
      return period == 0 ? step == first : covers(step);
    }

    boolean covers(long step) {
      return step >= first && step <= last && (period == 0 || (step - first) % period == 0);
    }
  }

  private final List<Entry> entries = new ArrayList<>();
  private Set<Keys> down = EnumSet.noneOf(Keys.class);
  private List<PadCue> padsDown = new ArrayList<>();

  private KeyScript(String text, String source) {
    List<String> lines = text.lines().toList();
    for (int i = 0; i < lines.size(); i++) {
      String line = lines.get(i).replaceFirst("#.*", "");
      for (String word : WORD.matcher(line).results().map(MatchResult::group).toList()) {
        try {
          entries.add(entry(word));
        } catch (IllegalArgumentException e) {
          throw new IllegalArgumentException(
              "%s, line %d, \"%s\": %s".formatted(source, i + 1, word, e.getMessage()), e);
        }
      }
    }
  }

  /** Reads the file of that name if there is one, and otherwise the text itself. */
  static KeyScript load(String fileOrText) {
    File file = new File(fileOrText);
    if (!file.isFile()) {
      if (!fileOrText.isBlank() && !fileOrText.contains(":")) {
        throw new IllegalArgumentException(
            "--keys \""
                + fileOrText
                + "\" is neither a file nor a script. A script looks like 5:ENTER,10-90:UP+LEFT.");
      }
      return new KeyScript(fileOrText, "--keys");
    }
    return new KeyScript(
        TextFile.read(file.toPath(), LARGEST_FILE_MEBIBYTES, "a key script"), fileOrText);
  }

  /** Returns the last step that the script names, or 0. */
  long lastStep() {
    return entries.stream().mapToLong(Entry::last).max().orElse(0);
  }

  /** Acts out one step: pointer moves, then releases, then presses. Call it for 1, 2, 3 and on. */
  void play(long step, ScriptedPlayer player) {
    Set<Keys> held = EnumSet.noneOf(Keys.class);
    List<Keys> pressed = new ArrayList<>();
    for (Entry entry : entries) {
      if (entry.covers(step)) {
        held.addAll(entry.keys());
      }
      if (entry.startsAt(step)) {
        entry.points().forEach(point -> player.pointer(point.x(), point.y()));
        pressed.addAll(entry.keys());
      }
    }
    // A key that is pressed while it is down comes up first, so that the press counts.
    down.stream().filter(key -> !held.contains(key) || pressed.contains(key)).forEach(player::up);
    pressed.stream().distinct().forEach(player::down);
    down = held;
    playPads(step, player);
  }

  private void playPads(long step, ScriptedPlayer player) {
    List<PadCue> held = new ArrayList<>();
    List<PadCue> started = new ArrayList<>();
    for (Entry entry : entries) {
      if (entry.covers(step)) {
        (entry.startsAt(step) ? started : held).addAll(entry.pads());
      }
    }
    List<PadCue> ended =
        padsDown.stream().filter(cue -> !held.contains(cue) || started.contains(cue)).toList();
    ended.forEach(cue -> cue.end(player));
    started.forEach(cue -> cue.start(player));
    padsDown = held;
    padsDown.addAll(started);
  }

  private static Entry entry(String word) {
    Matcher parts = ENTRY.matcher(word);
    if (!parts.matches()) {
      throw new IllegalArgumentException(
          "write STEP:KEY, FIRST-LAST:KEY or FIRST-LAST/EVERY:KEY with no spaces, as in 10-90:UP+LEFT.");
    }
    // Steps count from 1, and step 0 can only mean at once.
    long first = Math.max(1, Long.parseLong(parts.group(1)));
    long last = parts.group(2) == null ? first : Math.max(1, Long.parseLong(parts.group(2)));
    long period = parts.group(3) == null ? 0 : Long.parseLong(parts.group(3));
    if (last < first) {
      throw new IllegalArgumentException(
          "the range ends before it starts. Put the smaller step first.");
    }
    if (parts.group(3) != null && period == 0) {
      throw new IllegalArgumentException("taps must be 1 or more steps apart.");
    }
    Entry entry =
        new Entry(first, last, period, new ArrayList<>(), new ArrayList<>(), new ArrayList<>());
    for (String name : parts.group(4).split("\\+", -1)) {
      Matcher point = POINT.matcher(name);
      PadCue pad = PadCue.parse(name, KeyScript::key);
      if (pad != null) {
        entry.pads().add(pad);
      } else if (point.matches()) {
        entry
            .points()
            .add(new Point(Integer.parseInt(point.group(1)), Integer.parseInt(point.group(2))));
      } else {
        entry.keys().add(key(name));
      }
    }
    return entry;
  }

  private static Keys key(String name) {
    List<String> known = Arrays.stream(Keys.values()).map(Keys::name).toList();
    String wanted = name.matches("\\d") ? "DIGIT_" + name : name.toUpperCase(Locale.ROOT);
    if (!known.contains(wanted)) {
      // An abbreviation such as ESC is nearer, by edits, to a one-letter key than to its own.
      List<String> longer = known.stream().filter(key -> key.startsWith(wanted)).toList();
      throw new IllegalArgumentException(
          "no key is named \""
              + name
              + "\"."
              + Names.suggest(name, longer.isEmpty() ? known : longer));
    }
    return Keys.valueOf(wanted);
  }
}
