package ricochet.internal.host;

import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.Locale;
import org.jspecify.annotations.Nullable;
import processing.core.PApplet;
import processing.event.Event;
import processing.event.KeyEvent;
import processing.event.MouseEvent;
import ricochet.data.ReplayDivergedException;
import ricochet.data.internal.replay.Replay;
import ricochet.internal.replay.Playback;
import ricochet.internal.replay.Replays;
import ricochet.internal.util.Names;

/**
 * Records and replays the sketch around a game: its frames, and the events between them. So what
 * {@code draw} and {@code keyPressed} do to the game happens between the same steps again.
 */
public final class SketchCues {
  private final PApplet sketch;
  private final Replays replays;
  private final GameWindow window;
  private final boolean hearsEveryMove;
  private int width;
  private int height;

  /** False at first in a game made after setup, or its replay would begin by making another. */
  private boolean listening;

  SketchCues(PApplet sketch, Replays replays, GameWindow window) {
    this.window = window;
    this.sketch = sketch;
    this.replays = replays;
    width = sketch.width;
    height = sketch.height;
    listening = sketch.frameCount == 0;
    hearsEveryMove =
        Arrays.stream(sketch.getClass().getMethods())
            .filter(method -> method.getDeclaringClass() != PApplet.class)
            .anyMatch(method -> method.getName().matches("mouseMoved|mouseDragged"));
  }

  /** A frozen game's frames are recorded, but do not use up those of a replay. */
  void frameStarting(boolean frozen) {
    Playback playback = replays.playing();
    if (playback != null && !frozen) {
      playback.frameStarting(this::play);
    }
    if (sketch.width != width || sketch.height != height) {
      width = sketch.width;
      height = sketch.height;
      replays.recorder.heard(new Replay.WindowCue(width, height), /* latestOnly= */ false);
    }
    window.show(width, height);
    listening = true;
    replays.recorder.frameStarting();
  }

  void frameEnded() {
    Playback playback = replays.playing();
    if (playback != null) {
      playback.frameEnded(this::play);
    }
  }

  void heard(Event event) {
    int action = event.getAction();
    if (listening && event instanceof KeyEvent key) {
      replays.recorder.heard(
          new Replay.KeyCue(action, key.getKey(), key.getKeyCode(), key.getModifiers()),
          /* latestOnly= */ false);
    } else if (listening && event instanceof MouseEvent mouse) {
      replays.recorder.heard(
          new Replay.MouseCue(
              action,
              mouse.getX(),
              mouse.getY(),
              mouse.getButton(),
              mouse.getCount(),
              mouse.getModifiers()),
          !hearsEveryMove && (action == MouseEvent.MOVE || action == MouseEvent.DRAG));
    }
  }

  /** Saves the replay up to a crash, to the file given, the recording's, or the crash folder. */
  public Replays.Saved saveCrash(Throwable crash, @Nullable Path file) {
    // Processing tells a library of a key only after the sketch, so the fatal one is not yet kept.
    StackTraceElement[] stack = crash.getStackTrace();
    for (int i = 1; i < stack.length; i++) {
      int action =
          List.of("keyPressed", "keyReleased", "keyTyped").indexOf(stack[i - 1].getMethodName());
      if (action >= 0 && stack[i].getMethodName().equals("handleKeyEvent")) {
        heard(new KeyEvent(null, 0, action + 1, 0, sketch.key, sketch.keyCode));
      }
    }
    Path chosen = file != null ? file : replays.takeRecording();
    String name = Names.of(sketch.getClass()).toLowerCase(Locale.ROOT) + "-crash.replay";
    return replays.rescue(
        chosen != null ? chosen : Launch.of(sketch).crashFolder(sketch).resolve(name),
        /* crashed= */ true);
  }

  /**
   * Tells of a crash in a window that no launcher runs. A sketch with no surface is a unit test's,
   * and a replay that crashes or diverges is saved already.
   */
  void crashed(Throwable crash) {
    if (sketch.getSurface() != null
        && replays.playing() == null
        && !(crash instanceof ReplayDivergedException)) {
      System.err.println(saveCrash(crash, null).message());
    }
  }

  private void play(Replay.Cue cue) {
    Object mark = SketchLink.REPLAYED;
    if (cue instanceof Replay.KeyCue key) {
      ScriptedPlayer.deliver(
          sketch,
          new KeyEvent(mark, 0, key.action(), key.modifiers(), key.character(), key.code()));
    } else if (cue instanceof Replay.MouseCue mouse) {
      ScriptedPlayer.deliver(
          sketch,
          new MouseEvent(
              mark,
              0,
              mouse.action(),
              mouse.modifiers(),
              mouse.x(),
              mouse.y(),
              mouse.button(),
              mouse.count()));
    } else if (cue instanceof Replay.WindowCue size) {
      window.replay(size.width(), size.height());
    }
  }
}
