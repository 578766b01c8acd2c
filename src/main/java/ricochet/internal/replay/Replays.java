package ricochet.internal.replay;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;
import ricochet.data.internal.replay.Replay;
import ricochet.data.internal.replay.ReplayWriter;
import ricochet.ecs.internal.Engine;
import ricochet.input.internal.InputFeed;
import ricochet.input.internal.InputSource;
import ricochet.input.internal.Sample;

/** A game's recorder, the replay that it plays if any, and the files that it saves. */
public final class Replays {
  /** What became of a replay's file: whether it is where it was meant to be, and what to print. */
  public record Saved(boolean inPlace, String message) {}

  public final Recorder recorder;
  private final @Nullable Playback playback;
  private final Replayable simulation;
  private final InputSource live;
  private final boolean wholeState;
  private final List<Path> saveAfterStep = new ArrayList<>();
  private @Nullable Path saveAtEnd;
  private boolean stepping;

  /** Set while {@code frame()} runs its steps, which a replay must run for it. */
  public boolean byClock;

  public Replays(Replayable simulation, Engine engine, InputFeed feed, Opening opening) {
    this.simulation = simulation;
    wholeState = opening.hashesState();
    live = feed.through(sample -> {});
    recorder =
        new Recorder(
            opening.setup(),
            wholeState,
            () -> GameplayHash.of(simulation.level(), simulation.channels()),
            engine.events::gameplayHistory);
    Path file = opening.file();
    Replay replay = opening.replay();
    playback =
        file == null || replay == null
            ? null
            : new Playback(file, replay, opening.inputsOnly(), simulation, engine);
  }

  /** Returns the playback until it is over. */
  public @Nullable Playback playing() {
    return playback == null || playback.isOver() ? null : playback;
  }

  /** Writes a step's input, from the replay or the player, and records it. */
  public void fill(Sample sample) {
    // What the player does during a replay is dropped.
    live.fill(playback != null && playback.fill(sample) ? new Sample() : sample);
    recorder.input(sample);
  }

  public void stepStarting() {
    stepping = true;
    if (playback != null) {
      playback.stepStarting();
    }
  }

  public void stepEnded(boolean threw) {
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
  public void playOut(long lastStep, Runnable frame) {
    if (playback == null) {
      throw new IllegalStateException(
          "This game has no replay. Start it with startReplay, or with GameOptions.withReplay.");
    }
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

  /** Returns what has been recorded, with no hash of its end. Call it between steps. */
  public Replay soFar() {
    return recorder.replay(/* crashed= */ true);
  }

  /** Writes the replay so far: now, or when the running step ends. */
  public void save(Path file) {
    if (stepping) {
      saveAfterStep.add(file);
    } else {
      ReplayWriter.write(file, recorder.replay(/* crashed= */ false));
    }
  }

  public void saveAtEnd(Path file) {
    saveAtEnd = file;
  }

  /** Returns the file of the game's own recording, if any, and leaves it to the caller to write. */
  public @Nullable Path takeRecording() {
    Path file = saveAtEnd;
    saveAtEnd = null;
    return file;
  }

  /** The game or its sketch is ending: the last hash must be taken while the level stands. */
  public void end() {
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
  public Saved rescue(Path file, boolean crashed) {
    // A step that exit() or another thread's crash cut short has no state to hash.
    Replay replay = recorder.replay(crashed || stepping);
    String what =
        replay.steps() < simulation.steps()
            ? "the replay, which was full after step " + replay.steps() + ", to "
            : crashed ? "the replay up to the crash to " : "the replay ";
    try {
      ReplayWriter.write(file, replay);
      return new Saved(true, "Wrote " + what + file.toAbsolutePath().normalize());
    } catch (UncheckedIOException refused) {
      try {
        Path spare = Files.createTempFile("ricochet-", ".replay");
        ReplayWriter.write(spare, replay);
        return new Saved(false, refused.getMessage() + "\nWrote " + what + spare);
      } catch (IOException | UncheckedIOException e) {
        return new Saved(false, String.valueOf(refused.getMessage()));
      }
    }
  }
}
