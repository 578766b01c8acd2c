package ricochet.internal.replay;

import static java.util.Objects.requireNonNull;

import com.google.common.base.Ascii;
import com.google.common.collect.Iterators;
import com.google.common.collect.PeekingIterator;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Consumer;
import ricochet.data.ReplayDivergedException;
import ricochet.data.internal.replay.Replay;
import ricochet.ecs.internal.Engine;
import ricochet.input.internal.Devices;
import ricochet.input.internal.Pads;
import ricochet.input.internal.Sample;

/** Gives a game a replay's input and frames, and compares its hashes, until the replay is over. */
public final class Playback {
  private static final String USUAL_CAUSES =
      """
      The usual causes:
      - The game, its files or Ricochet changed. If that was meant, record it again.
        To watch it all the same, play it with --inputs-only, withReplayInputs or startReplayInputs.
      - The game reads a clock: millis(), frameRate, the date. Use world().time() and timers.
      - It takes chance from Math.random(), new Random(), or random() in a field of the sketch. Use rng().
      - It loops over a HashSet or HashMap of objects. Use LinkedHashSet or LinkedHashMap.
      - paint() changes a field. Mark the field transient.
      - A static field, another thread or a reloaded file changed the game.""";

  private final Path file;
  private final Replay replay;
  private final boolean inputsOnly;
  private final Replayable simulation;
  private final Engine engine;
  private final PeekingIterator<Replay.StepInput> inputs;
  private final PeekingIterator<Replay.Cue> cues;
  private final PeekingIterator<Replay.Checkpoint> checks;
  private final Devices held = new Devices();
  private long agreed;
  private boolean lastHashSeen;
  private boolean over;

  private long frames;
  private int framesOfRun; // those already begun, of the run that is next among the cues
  private boolean inFrame;
  private long owed; // steps that the recorded frames have run and the clock has not

  Playback(Path file, Replay replay, boolean inputsOnly, Replayable simulation, Engine engine) {
    this.engine = engine;
    this.file = file;
    this.replay = replay;
    this.inputsOnly = inputsOnly;
    this.simulation = simulation;
    inputs = Iterators.peekingIterator(replay.inputs().iterator());
    cues = Iterators.peekingIterator(replay.cues().iterator());
    checks = Iterators.peekingIterator(replay.checks().iterator());
  }

  public Replay replay() {
    return replay;
  }

  /** Drops the rest. The next step lets go of the replay's keys, and takes the player's input. */
  public void stop() {
    over = true;
    inFrame = false;
  }

  boolean isOver() {
    return over;
  }

  boolean hasFrames() {
    return !over && cues.hasNext();
  }

  long stepsLeft() {
    return Math.max(0, replay.steps() - simulation.steps());
  }

  /** Returns a number that grows with every step and recorded frame. */
  long progress() {
    return frames + simulation.steps();
  }

  /** Returns the steps that a recorded frame still owes, or -1 outside the recorded frames. */
  public int due() {
    return inFrame ? (int) Math.max(0, Math.min(owed, stepsLeft())) : -1;
  }

  void stepStarting() {
    while (isDue() && inputs.peek() instanceof Replay.Resize size) {
      inputs.next();
      simulation.resize(size.width(), size.height());
    }
  }

  /** Writes the step's input and returns true, or lets go of the replay's keys if it has ended. */
  boolean fill(Sample sample) {
    if (over || stepsLeft() == 0) {
      held.release(Pads.MOST, sample::add);
      return false;
    }
    while (isDue()) {
      Replay.StepInput input = inputs.next();
      if (input instanceof Replay.Button button) {
        held.apply(new Sample.Change(button.key(), button.down(), button.device()), sample::add);
      } else if (input instanceof Replay.Pad pad) {
        sample.setPad(pad.pad(), pad.tilts());
      } else if (input instanceof Replay.Pointer pointer) {
        sample.setScreenPointer(pointer.x(), pointer.y());
      } else if (input instanceof Replay.Wheel wheel) {
        sample.setWheel(wheel.notches());
      } else if (input instanceof Replay.Resize size) {
        simulation.resize(size.width(), size.height());
      }
    }
    return true;
  }

  /** Compares the hashes, unless the step threw: its own exception says more. */
  void stepEnded(boolean byClock, boolean threw) {
    owed -= byClock ? 1 : 0;
    long step = simulation.steps();
    Replay.Checkpoint check =
        checks.hasNext() && requireNonNull(checks.peek()).step() == step ? checks.next() : null;
    if (over || threw) {
      return;
    }
    if (check != null && !inputsOnly) {
      if (check.hash().value() != (check.wholeState() ? stateHash().value() : eventHash())) {
        throw diverged(
            check.wholeState() ? "the state differs" + where(check.hash()) : "the events differ");
      }
      agreed = step;
    }
    lastHashSeen |= step == replay.steps() && hasLastHash();
    finishIfPlayed();
  }

  /** Starts the next recorded frame, if there is one. */
  public void frameStarting(Consumer<Replay.Cue> sketch) {
    deliver(sketch);
    inFrame = !over && cues.hasNext();
    if (inFrame && cues.peek() instanceof Replay.Frames run) {
      frames++;
      owed += run.steps();
      if (++framesOfRun == run.count()) {
        framesOfRun = 0;
        cues.next();
      }
    }
  }

  /** Hands over what came after the frame. After {@code noLoop} only that can bring the next. */
  public void frameEnded(Consumer<Replay.Cue> sketch) {
    inFrame = false;
    deliver(sketch);
    finishIfPlayed();
  }

  /** Ends the replay here, and fails unless this is where it ended when it was recorded. */
  void finish() {
    if (over) {
      return;
    }
    if (stepsLeft() > 0 && !inputsOnly) {
      throw diverged("the sketch has stopped, but the replay goes on to step " + replay.steps());
    }
    // The recording ended after its last step, or after what the sketch went on to do.
    if (!lastHashSeen && !hasLastHash()) {
      throw diverged("the last state differs" + where(replay.hash().orElseThrow()));
    }
    over = true;
  }

  private void finishIfPlayed() {
    if (stepsLeft() == 0 && !inFrame && !cues.hasNext()) {
      finish();
    }
  }

  private void deliver(Consumer<Replay.Cue> sketch) {
    while (!over && cues.hasNext() && !(cues.peek() instanceof Replay.Frames)) {
      sketch.accept(cues.next());
    }
  }

  private boolean isDue() {
    return !over
        && inputs.hasNext()
        && requireNonNull(inputs.peek()).step() <= simulation.steps() + 1;
  }

  private boolean hasLastHash() {
    return inputsOnly
        || replay.hash().isEmpty()
        || replay.hash().get().value() == stateHash().value();
  }

  private Replay.Hash stateHash() {
    return replay.version() == 1
        ? new Replay.Hash(StateHash.of(simulation.level()))
        : GameplayHash.of(simulation.level(), simulation.channels());
  }

  private long eventHash() {
    return replay.version() == 1 ? engine.events.history() : engine.events.gameplayHistory();
  }

  /** Names the topics whose sub-hashes differ, if any do. */
  private String where(Replay.Hash recorded) {
    List<Integer> now = stateHash().topics();
    List<Replay.Topic> topics = List.of(Replay.Topic.values());
    List<String> names = new ArrayList<>();
    for (int i = 0; i < now.size(); i++) {
      if (!now.get(i).equals(recorded.topics().get(i))) {
        names.add(Ascii.toLowerCase(topics.get(i).name()));
      }
    }
    return names.isEmpty() ? "" : " in " + String.join(", ", names);
  }

  private ReplayDivergedException diverged(String how) {
    over = true;
    return new ReplayDivergedException(
        simulation.steps(),
        "The replay %s diverged at step %s: %s. %s\n"
                .formatted(
                    file,
                    simulation.steps(),
                    how,
                    agreed == 0
                        ? "No earlier step was checked."
                        : "It last agreed at step " + agreed + ".")
            + USUAL_CAUSES);
  }
}
