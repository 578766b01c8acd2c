package ricochet.data.internal.replay;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.google.common.base.Ascii;
import java.net.URLDecoder;
import java.nio.file.Path;
import java.text.Normalizer;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HexFormat;
import java.util.List;
import java.util.Optional;
import ricochet.data.BadFileException;
import ricochet.data.internal.text.TextFile;
import ricochet.data.internal.text.Tidy;
import ricochet.data.internal.text.Wording;

/** Reads replays. The format and its limits are described in docs/replays.md. */
public final class ReplayReader {
  private static final int LARGEST_MEBIBYTES = 96;
  private static final int MOST_ENTRIES_IN_VERSION_1 = 400_000;
  private static final long MOST_STEPS = Integer.MAX_VALUE;
  private static final List<String> INPUTS =
      List.of("down", "up", "pointer", "wheel", "screen", "pad", "unplug");
  private static final List<String> LINES =
      List.of("step", "frames", "key", "mouse", "window", "state", "events", "stored", "end");

  private final WordScanner words;
  private final List<Replay.StepInput> inputs = new ArrayList<>();
  private final List<Replay.Cue> cues = new ArrayList<>();
  private final List<Replay.Checkpoint> checks = new ArrayList<>();
  private final List<Stored> stored = new ArrayList<>();
  private long version;
  private long lastInput;
  private long lastCheck;
  private long framedSteps;

  private ReplayReader(Path file, String text) {
    words = new WordScanner(file, Tidy.withoutFence(text));
  }

  /**
   * Reads any replay.
   *
   * @throws BadFileException if it is not a whole replay within the limits
   */
  public static Replay read(Path file) {
    return new ReplayReader(file, TextFile.read(file, LARGEST_MEBIBYTES, "a replay")).replay();
  }

  /** Reads a replay, and refuses one that another sketch recorded. */
  public static Replay read(Path file, String sketch) {
    Replay replay = read(file);
    String recorder = replay.setup().sketch();
    if (!composed(recorder).equalsIgnoreCase(composed(sketch))) {
      throw new BadFileException(
          file,
          0,
          "This replay is of %s, not of %s. Play it where it was recorded, or record a new one."
              .formatted(describe(recorder), describe(sketch)));
    }
    return replay;
  }

  /** Says whether a file is named as a replay or begins as one. It never throws for a bad file. */
  public static boolean recognises(Path file) {
    if (Ascii.toLowerCase(file.toString()).endsWith(".replay")) {
      return true;
    }
    try {
      return new ReplayReader(file, TextFile.read(file, LARGEST_MEBIBYTES, "a replay")).isSigned();
    } catch (BadFileException unreadable) {
      return false;
    }
  }

  private boolean isSigned() {
    return words.nextLine() && words.keyword("").equals(ReplayWriter.SIGNATURE);
  }

  private Replay replay() {
    Replay.Setup setup = setup();
    while (true) {
      nextLine();
      switch (LINES.get(words.choice("", LINES))) {
        case "step" -> step();
        case "frames" -> frames();
        case "key" -> add(cues, key());
        case "mouse" -> add(cues, mouse());
        case "window" -> add(cues, new Replay.WindowCue(size("the width"), size("the height")));
        case "stored" -> add(stored, stored());
        case "state" -> check(/* wholeState= */ true);
        case "events" -> check(/* wholeState= */ false);
        default -> {
          return end(setup);
        }
      }
    }
  }

  private Replay.Setup setup() {
    if (!isSigned()) {
      throw words.fault(
          "This is not a replay: it does not begin with \"ricochet-replay\". Make one with --record.");
    }
    version = words.whole("the version", 1, Long.MAX_VALUE);
    if (version > Replay.VERSION) {
      throw words.fault(
          "This replay has version %s, but this Ricochet reads up to %s. Update Ricochet."
              .formatted(version, Replay.VERSION));
    }
    String sketch = heading("sketch").word("the sketch's name");
    if (!sketch.equals(Replay.NO_SKETCH)
        && !sketch.codePoints().allMatch(c -> c >= ' ' && Character.isJavaIdentifierPart(c))) {
      throw words.unexpected(sketch, "the name of a sketch's class");
    }
    long seed = heading("seed").whole("the seed", Long.MIN_VALUE, Long.MAX_VALUE);
    long setupSeed = words.whole("the second seed", Long.MIN_VALUE, Long.MAX_VALUE);
    double rate = heading("rate").real("the step rate", 1, 10_000);
    heading("screen");
    int width = size("the width");
    int height = size("the height");
    boolean letterboxed = version > 1 && words.hasWord();
    if (letterboxed) {
      words.choice("the word before the window's size", List.of("in"));
    }
    Replay.Setup setup =
        new Replay.Setup(
            composed(sketch),
            seed,
            setupSeed,
            rate,
            width,
            height,
            letterboxed ? size("the window's width") : width,
            letterboxed ? size("the window's height") : height);
    if (version > 1) {
      heading("hash").choice("the hash's name", List.of(Replay.HASH_NAME));
    }
    return setup;
  }

  private void step() {
    long step = words.whole("the step", lastInput + 1, MOST_STEPS);
    lastInput = step;
    do {
      add(
          inputs,
          switch (INPUTS.get(words.choice("the step's input", INPUTS))) {
            case "down" -> InputWords.button(words, step, /* down= */ true);
            case "up" -> InputWords.button(words, step, /* down= */ false);
            case "pad" -> InputWords.pad(words, step, /* plugged= */ true);
            case "unplug" -> InputWords.pad(words, step, /* plugged= */ false);
            case "pointer" -> new Replay.Pointer(step, pixel("x"), pixel("y"));
            case "wheel" -> new Replay.Wheel(step, words.integer("the notches"));
            default -> new Replay.Resize(step, size("the width"), size("the height"));
          });
    } while (words.hasWord());
  }

  private void frames() {
    do {
      String word = words.word("the frames");
      int at = word.indexOf('@');
      if (version > 1 && at >= 0) {
        add(
            cues,
            ReplayWriter.plainMove(
                whole(word.substring(0, at), "x"), whole(word.substring(at + 1), "y")));
        continue;
      }
      int star = word.indexOf('*');
      long steps =
          words.whole(star < 0 ? word : word.substring(0, star), "a frame's steps", 0, MOST_STEPS);
      long count =
          star < 0 ? 1 : words.whole(word.substring(star + 1), "the frames", 1, Integer.MAX_VALUE);
      framedSteps += steps * count;
      if (framedSteps > MOST_STEPS) {
        throw words.damage(
            "The frames are over the limit of " + Wording.count(MOST_STEPS) + " steps.");
      }
      add(cues, new Replay.Frames((int) steps, (int) count));
    } while (words.hasWord());
  }

  private Stored stored() {
    if (version == 1) {
      throw words.damage("A replay of version 1 holds nothing stored.");
    }
    List<String> kinds = Arrays.stream(Stored.Kind.values()).map(Wording::word).toList();
    Stored.Kind kind = List.of(Stored.Kind.values()).get(words.choice("what was stored", kinds));
    String name = words.word("its name");
    StringBuilder text = new StringBuilder();
    while (words.hasWord()) {
      text.append(words.word(""));
    }
    try {
      return new Stored(
          kind, URLDecoder.decode(name, UTF_8), URLDecoder.decode(text.toString(), UTF_8));
    } catch (IllegalArgumentException e) {
      throw words.damage("A % here lacks its two hexadecimal digits.");
    }
  }

  private Replay.KeyCue key() {
    return new Replay.KeyCue(
        1 + words.choice("the action", ReplayWriter.KEY_ACTIONS),
        (char) words.whole("the character", 0, Character.MAX_VALUE),
        words.integer("the key code"),
        words.integer("the modifiers"));
  }

  private Replay.MouseCue mouse() {
    return new Replay.MouseCue(
        1 + words.choice("the action", ReplayWriter.MOUSE_ACTIONS),
        words.integer("x"),
        words.integer("y"),
        words.integer("the button"),
        words.integer("the count"),
        words.integer("the modifiers"));
  }

  private void check(boolean wholeState) {
    lastCheck = words.whole("the step", lastCheck + 1, MOST_STEPS);
    add(
        checks,
        new Replay.Checkpoint(lastCheck, wholeState, hash(words.word("the hash"), wholeState)));
  }

  private Replay end(Replay.Setup setup) {
    long least = Math.max(framedSteps, Math.max(lastInput, lastCheck));
    long steps = words.whole("the last step", least, MOST_STEPS);
    String ending = words.keyword("the last hash");
    Optional<Replay.Hash> hash =
        ending.equals("crash")
            ? Optional.empty()
            : Optional.of(hash(ending, /* wholeState= */ true));
    if (words.nextLine()) {
      throw words.fault("There is more after the \"end\" line. Keep one replay in a file.");
    }
    return new Replay((int) version, setup, inputs, cues, checks, steps, hash, stored);
  }

  private WordScanner heading(String name) {
    nextLine();
    words.choice("", List.of(name));
    return words;
  }

  private void nextLine() {
    if (!words.nextLine()) {
      throw words.damage("The replay is cut short: it has no \"end\" line.");
    }
  }

  private <T> void add(List<T> track, T entry) {
    int most = version == 1 ? MOST_ENTRIES_IN_VERSION_1 : Replay.MOST_ENTRIES;
    if (inputs.size() + cues.size() + checks.size() + stored.size() == most) {
      throw words.damage("The replay is over the limit of " + Wording.count(most) + " entries.");
    }
    track.add(entry);
  }

  private double pixel(String what) {
    return words.real(what, Integer.MIN_VALUE, Integer.MAX_VALUE);
  }

  private int whole(String digits, String what) {
    return (int) words.whole(digits, what, Integer.MIN_VALUE, Integer.MAX_VALUE);
  }

  private int size(String what) {
    return (int) words.whole(what, 0, Integer.MAX_VALUE);
  }

  private Replay.Hash hash(String word, boolean wholeState) {
    long value = hex(word, 16);
    List<Integer> topics = new ArrayList<>();
    while (version > 1 && wholeState && topics.size() < Replay.Topic.values().length) {
      topics.add((int) hex(words.word("a sub-hash"), 4));
    }
    return new Replay.Hash(value, topics);
  }

  private long hex(String word, int digits) {
    if (word.length() != digits || !word.chars().allMatch(HexFormat::isHexDigit)) {
      throw words.unexpected(word, "a hash of " + digits + " hexadecimal digits");
    }
    return HexFormat.fromHexDigitsToLong(word);
  }

  private static String composed(String name) {
    return Normalizer.normalize(name, Normalizer.Form.NFC);
  }

  private static String describe(String sketch) {
    return sketch.equals(Replay.NO_SKETCH) ? "a game with no sketch" : Wording.quote(sketch);
  }
}
