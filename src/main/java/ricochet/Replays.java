package ricochet;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;
import ricochet.data.internal.replay.Replay;
import ricochet.data.internal.replay.ReplayWriter;
import ricochet.input.internal.InputSource;
import ricochet.input.internal.Sample;
import ricochet.internal.GameAccess;

/** A game's recorder, the replay that it plays if any, and the files that it saves. */
final class Replays {
  final Recorder recorder;
  final @Nullable Playback playback;
  private final Simulation simulation;
  private final InputSource live;
  private final boolean wholeState;
  private final List<Path> saveAfterStep = new ArrayList<>();
  private @Nullable Path saveAtEnd;
  private boolean stepping;

  /** Set while {@code frame()} runs its steps, which a replay must run for it. */
  boolean byClock;

  Replays(Simulation simulation, Opening opening) {
    this.simulation = simulation;
    wholeState = opening.hashesState();
    live = simulation.feed.through(sample -> {});
    recorder =
        new Recorder(
            opening.setup(), wholeState, simulation::stateHash, simulation.engine.events::history);
    Path file = opening.file();
    Replay replay = opening.replay();
    playback = file == null || replay == null ? null : new Playback(file, replay, simulation);
  }

  /** Returns the playback until it is over. */
  @Nullable Playback playing() {
    return playback == null || playback.isOver() ? null : playback;
  }

  /** Writes a step's input, from the replay or the player, and records it. */
  void fill(Sample sample) {
    // What the player does during a replay is dropped.
    live.fill(playback != null && playback.fill(sample) ? new Sample() : sample);
    recorder.input(sample);
  }

  void stepStarting() {
    stepping = true;
    if (playback != null) {
      playback.stepStarting();
    }
  }

  void stepEnded(boolean threw) {
    stepping = false;
    recorder.stepEnded(byClock);
    while (!threw && !saveAfterStep.isEmpty()) {
      save(saveAfterStep.remove(0));
    }
    if (playback != null) {
      playback.stepEnded(byClock, threw);
    }
  }

  /**
   * Plays the rest of the replay, or up to an earlier step. {@code frame} runs the sketch's draw.
   */
  void playOut(long lastStep, Runnable frame) {
    Playback rest = playing();
    if (rest == null) {
      return;
    }
    boolean whole = lastStep - simulation.steps() >= rest.stepsLeft();
    for (long before = -1; rest.hasFrames() && rest.progress() > before; ) {
      if (!whole && simulation.steps() >= lastStep) {
        return;
      }
      before = rest.progress();
      frame.run();
    }
    // Steps that were recorded outside any frame need none, but the last is drawn for a screenshot.
    long end = Math.min(lastStep, simulation.steps() + rest.stepsLeft());
    while (!rest.hasFrames() && simulation.steps() < end) {
      if (simulation.steps() == end - 1) {
        frame.run();
      }
      if (simulation.steps() < end) {
        simulation.checkIdle("A replay");
        simulation.step();
      }
    }
    if (whole || simulation.steps() < lastStep) {
      rest.finish();
    }
  }

  /** Writes the replay so far: now, or when the running step ends. */
  void save(Path file) {
    if (stepping) {
      saveAfterStep.add(file);
    } else {
      ReplayWriter.write(file, recorder.replay(/* crashed= */ false));
    }
  }

  void saveAtEnd(Path file) {
    saveAtEnd = file;
  }

  /** Returns the file of the game's own recording, if any, and leaves it to the caller to write. */
  @Nullable Path takeRecording() {
    Path file = saveAtEnd;
    saveAtEnd = null;
    return file;
  }

  /** The game or its sketch is ending: the last hash must be taken while the level stands. */
  void end() {
    if (wholeState && !stepping) {
      recorder.end();
    }
    Path file = takeRecording();
    if (file != null) {
      ReplayWriter.write(file, recorder.replay(/* crashed= */ stepping));
    }
  }

  /**
   * Writes the replay of a run that has ended, and says where. It never throws for a file: if that
   * cannot be written, the replay goes to the temporary folder.
   */
  GameAccess.Saved rescue(Path file, boolean crashed) {
    // A step that exit() or another thread's crash cut short has no state to hash.
    Replay replay = recorder.replay(crashed || stepping);
    String what =
        replay.steps() < simulation.steps()
            ? "the replay, which was full after step " + replay.steps() + ", to "
            : crashed ? "the replay up to the crash to " : "the replay ";
    try {
      ReplayWriter.write(file, replay);
      return new GameAccess.Saved(true, "Wrote " + what + file.toAbsolutePath().normalize());
    } catch (UncheckedIOException refused) {
      try {
        Path spare = Files.createTempFile("ricochet-", ".replay");
        ReplayWriter.write(spare, replay);
        return new GameAccess.Saved(false, refused.getMessage() + "\nWrote " + what + spare);
      } catch (IOException | UncheckedIOException e) {
        return new GameAccess.Saved(false, String.valueOf(refused.getMessage()));
      }
    }
  }
}
