package ricochet.data.internal.replay;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.google.common.base.Splitter;
import java.net.URLEncoder;
import java.nio.file.Path;
import java.util.List;
import java.util.Locale;
import ricochet.data.internal.text.Wording;
import ricochet.internal.util.AtomicFiles;

/** Writes replays. The format is described in docs/replays.md. */
public final class ReplayWriter {
  static final String SIGNATURE = "ricochet-replay";

  /** Processing's numbers for actions count from 1, in these orders. */
  static final List<String> KEY_ACTIONS = List.of("press", "release", "type");

  static final List<String> MOUSE_ACTIONS =
      List.of("press", "release", "click", "drag", "move", "enter", "exit", "wheel");

  private static final int LINE_WIDTH = 90;

  private final StringBuilder text = new StringBuilder();
  private int lineStart;

  private ReplayWriter() {}

  /** Writes the file atomically. */
  public static void write(Path file, Replay replay) {
    AtomicFiles.write(file, text(replay));
  }

  public static String text(Replay replay) {
    ReplayWriter out = new ReplayWriter();
    out.setup(replay.version(), replay.setup());
    replay.stored().forEach(out::stored);
    out.inputs(replay.inputs());
    out.cues(replay.version(), replay.cues());
    for (Replay.Checkpoint check : replay.checks()) {
      out.line(check.wholeState() ? "state" : "events", check.step(), hex(check.hash().value()));
      out.topics(check.hash());
    }
    out.line("end", replay.steps(), ending(replay));
    replay.hash().ifPresent(out::topics);
    return out.text.append('\n').toString();
  }

  /** Returns what {@code check} prints: the same for files that mean the same. */
  public static List<String> summary(Replay replay) {
    Replay.Setup setup = replay.setup();
    return List.of(
        "replay of " + (setup.sketch().equals(Replay.NO_SKETCH) ? "no sketch" : setup.sketch()),
        "seed=%s rate=%s screen=%sx%s"
            .formatted(setup.seed(), real(setup.stepsPerSecond()), setup.width(), setup.height()),
        "steps=%s inputs=%s checks=%s end=%s"
            .formatted(
                replay.steps(), replay.inputs().size(), replay.checks().size(), ending(replay)));
  }

  /** Returns the commonest cue, a move with no button or modifier, which has a short form. */
  static Replay.MouseCue plainMove(int x, int y) {
    return new Replay.MouseCue(1 + MOUSE_ACTIONS.indexOf("move"), x, y, 0, 0, 0);
  }

  private void setup(int version, Replay.Setup setup) {
    text.append(SIGNATURE).append(' ').append(version);
    line("sketch", setup.sketch());
    line("seed", setup.seed(), setup.setupSeed());
    line("rate", real(setup.stepsPerSecond()));
    line("screen", setup.width(), setup.height());
    if (setup.windowWidth() != setup.width() || setup.windowHeight() != setup.height()) {
      words("in", setup.windowWidth(), setup.windowHeight());
    }
    if (version > 1) {
      line("hash", Replay.HASH_NAME);
    }
  }

  /** Escaped as in a URL, and cut into words of a length that the reader takes. */
  private void stored(Stored answer) {
    line("stored", Wording.word(answer.kind()), URLEncoder.encode(answer.name(), UTF_8));
    if (!answer.text().isEmpty()) {
      Splitter.fixedLength(WordScanner.LONGEST)
          .split(URLEncoder.encode(answer.text(), UTF_8))
          .forEach(this::words);
    }
  }

  private void topics(Replay.Hash hash) {
    hash.topics().forEach(topic -> words(String.format(Locale.ROOT, "%04x", topic)));
  }

  private void inputs(List<Replay.StepInput> inputs) {
    long step = 0;
    for (Replay.StepInput input : inputs) {
      if (input.step() != step) {
        step = input.step();
        line("step", step);
      }
      if (input instanceof Replay.Button button) {
        words(button.down() ? "down" : "up", InputWords.key(button));
      } else if (input instanceof Replay.Pad pad) {
        words(InputWords.pad(pad));
      } else if (input instanceof Replay.Pointer pointer) {
        words("pointer", real(pointer.x()), real(pointer.y()));
      } else if (input instanceof Replay.Wheel wheel) {
        words("wheel", wheel.notches());
      } else if (input instanceof Replay.Resize size) {
        words("screen", size.width(), size.height());
      }
    }
  }

  private void cues(int version, List<Replay.Cue> cues) {
    boolean inFrames = false;
    for (Replay.Cue cue : cues) {
      boolean oneWord =
          cue instanceof Replay.Frames
              || (version > 1
                  && cue instanceof Replay.MouseCue m
                  && m.equals(plainMove(m.x(), m.y())));
      if (oneWord && (!inFrames || text.length() - lineStart > LINE_WIDTH)) {
        line("frames");
      }
      if (cue instanceof Replay.Frames frames) {
        words(frames.steps() + (frames.count() == 1 ? "" : "*" + frames.count()));
      } else if (oneWord && cue instanceof Replay.MouseCue move) {
        words(move.x() + "@" + move.y());
      } else if (cue instanceof Replay.KeyCue key) {
        line("key", KEY_ACTIONS.get(key.action() - 1));
        words((int) key.character(), key.code(), key.modifiers());
      } else if (cue instanceof Replay.MouseCue mouse) {
        line("mouse", MOUSE_ACTIONS.get(mouse.action() - 1));
        words(mouse.x(), mouse.y(), mouse.button(), mouse.count(), mouse.modifiers());
      } else if (cue instanceof Replay.WindowCue window) {
        line("window", window.width(), window.height());
      }
      inFrames = oneWord;
    }
  }

  private void line(String keyword, Object... words) {
    lineStart = text.append('\n').length();
    text.append(keyword);
    words(words);
  }

  private void words(Object... words) {
    for (Object word : words) {
      text.append(' ').append(word);
    }
  }

  private static String ending(Replay replay) {
    return replay.hash().isPresent() ? hex(replay.hash().get().value()) : "crash";
  }

  private static String hex(long hash) {
    return String.format(Locale.ROOT, "%016x", hash);
  }

  private static String real(double value) {
    return value == (int) value ? Integer.toString((int) value) : Double.toString(value);
  }
}
