package ricochet.internal.replay;

import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.function.LongSupplier;
import java.util.function.Supplier;
import ricochet.data.internal.replay.Replay;
import ricochet.data.internal.replay.Stored;
import ricochet.input.internal.Pads;
import ricochet.input.internal.Sample;

/**
 * Keeps what reaches a game, always, so that any crash can be replayed. Its memory is bounded, and
 * a step with no input allocates nothing unless whole states are hashed. Cues come on any thread.
 */
public final class Recorder {
  private static final int FIRST_INTERVAL = 60;
  private static final int MOST_CHECKS = 2048;

  /** Recording ends at the next step or frame past this, which leaves room for the checks. */
  private static final int FULL = Replay.MOST_ENTRIES - 10_000;

  private static final int MOST_CUES_PAST_FULL = 5000;

  /** Shared, since it follows nearly every move of the pointer. */
  private static final Replay.Frames ONE_STEP = new Replay.Frames(1, 1);

  private final Replay.Setup setup;
  private final boolean wholeState;
  private final Supplier<Replay.Hash> stateHash;
  private final LongSupplier eventHash;
  private final List<Replay.StepInput> inputs = new ArrayList<>();
  private final List<Replay.Cue> cues = new ArrayList<>();
  private final List<Stored> stored = new ArrayList<>();

  /** The hashes after each multiple of {@link #interval}, which doubles whenever they are full. */
  private final long[] checks = new long[MOST_CHECKS];

  /** In their place, if whole states are hashed. */
  private final Replay.Hash[] states = new Replay.Hash[MOST_CHECKS];

  private long interval = FIRST_INTERVAL;
  private long steps;
  private double pointerX;
  private double pointerY;

  /** Holds the pads as they were last recorded. */
  private final Sample pads = new Sample();

  /** The latest frame's steps, or -1 before the first. It is not yet in the run of equal frames. */
  private int frameSteps = -1;

  private int runSteps;
  private int runLength;

  /** What the sketch has heard since the latest frame began. */
  private final List<Replay.Cue> heard = new ArrayList<>();

  private boolean full;

  /** Present once recording has ended. */
  private Optional<Replay.Hash> lastHash = Optional.empty();

  /**
   * With {@code wholeState} the checks hash the state; otherwise the events, which costs nothing.
   */
  Recorder(
      Replay.Setup setup,
      boolean wholeState,
      Supplier<Replay.Hash> stateHash,
      LongSupplier eventHash) {
    this.setup = setup;
    this.wholeState = wholeState;
    this.stateHash = stateHash;
    this.eventHash = eventHash;
  }

  synchronized void input(Sample sample) {
    if (hasEnded()) {
      return;
    }
    if (sample.screenX() != pointerX || sample.screenY() != pointerY) {
      pointerX = sample.screenX();
      pointerY = sample.screenY();
      inputs.add(new Replay.Pointer(steps + 1, pointerX, pointerY));
    }
    if (sample.wheel() != 0) {
      inputs.add(new Replay.Wheel(steps + 1, sample.wheel()));
    }
    for (int pad = 1; pad <= Pads.MOST; pad++) {
      if (!Objects.equals(sample.pad(pad), pads.pad(pad))) {
        pads.setPad(pad, sample.pad(pad));
        inputs.add(new Replay.Pad(steps + 1, pad, sample.pad(pad)));
      }
    }
    for (int i = 0; i < sample.changeCount(); i++) {
      Sample.Change change = sample.change(i);
      inputs.add(new Replay.Button(steps + 1, change.key(), change.down(), change.device()));
    }
  }

  /** Keeps an answer of the game's storage. */
  public synchronized void stored(Stored answer) {
    if (!hasEnded()) {
      stored.add(answer);
    }
  }

  public synchronized void resized(int width, int height) {
    if (!hasEnded()) {
      inputs.add(new Replay.Resize(steps + 1, width, height));
    }
  }

  /**
   * Counts a step; {@code byClock} if {@code frame()} ran it, rather than the sketch's own call.
   */
  synchronized void stepEnded(boolean byClock) {
    if (hasEnded()) {
      return;
    }
    steps++;
    frameSteps += byClock && frameSteps >= 0 ? 1 : 0;
    if (steps % interval == 0) {
      int index = (int) (steps / interval) - 1;
      if (wholeState) {
        states[index] = stateHash.get();
      } else {
        checks[index] = eventHash.getAsLong();
      }
      if (steps / interval == MOST_CHECKS) {
        for (int i = 0; i < MOST_CHECKS / 2; i++) {
          checks[i] = checks[2 * i + 1];
          states[i] = states[2 * i + 1];
        }
        interval *= 2;
      }
    }
    endIfFull();
  }

  public synchronized void frameStarting() {
    endIfFull();
    if (hasEnded()) {
      return;
    }
    if (frameSteps >= 0) {
      if (frameSteps != runSteps || runLength == Integer.MAX_VALUE) {
        closeRun();
      }
      runSteps = frameSteps;
      runLength++;
    }
    if (!heard.isEmpty()) {
      closeRun();
      cues.addAll(heard);
      heard.clear();
    }
    frameSteps = 0;
  }

  /** Keeps a cue. With {@code latestOnly} it replaces a mouse event of its kind just before it. */
  public synchronized void heard(Replay.Cue cue, boolean latestOnly) {
    int last = heard.size() - 1;
    if (full) {
      return;
    }
    if (latestOnly
        && last >= 0
        && heard.get(last) instanceof Replay.MouseCue before
        && cue instanceof Replay.MouseCue now
        && before.action() == now.action()) {
      heard.set(last, cue);
    } else if (entries() < FULL + MOST_CUES_PAST_FULL) {
      heard.add(cue);
    }
  }

  /** Takes the last hash now, and keeps nothing more. */
  synchronized void end() {
    if (!hasEnded()) {
      lastHash = Optional.of(stateHash.get());
    }
  }

  /** Returns the replay so far. One that ends in a crash has no hash of its last step. */
  synchronized Replay replay(boolean crashed) {
    boolean unchecked = crashed && !full;
    List<Replay.Cue> allCues = new ArrayList<>(cues);
    if (runLength > 0) {
      allCues.add(new Replay.Frames(runSteps, runLength));
    }
    if (frameSteps >= 0) {
      allCues.add(new Replay.Frames(frameSteps, 1));
    }
    allCues.addAll(heard);
    List<Replay.Checkpoint> kept = new ArrayList<>();
    for (long step = interval; step <= (unchecked ? steps - 1 : steps); step += interval) {
      Replay.Hash hash = wholeState ? states[kept.size()] : new Replay.Hash(checks[kept.size()]);
      kept.add(new Replay.Checkpoint(step, wholeState, hash));
    }
    return new Replay(
        Replay.VERSION,
        setup,
        inputs.stream().filter(input -> input.step() <= steps).toList(),
        allCues,
        kept,
        steps,
        unchecked ? Optional.empty() : Optional.of(lastHash.orElseGet(stateHash)),
        List.copyOf(stored));
  }

  private void closeRun() {
    if (runLength > 0) {
      cues.add(runSteps == 1 && runLength == 1 ? ONE_STEP : new Replay.Frames(runSteps, runLength));
      runLength = 0;
    }
  }

  private void endIfFull() {
    if (entries() >= FULL || steps == Integer.MAX_VALUE) {
      full = true;
      end();
    }
  }

  private int entries() {
    return inputs.size() + cues.size() + heard.size() + stored.size();
  }

  private boolean hasEnded() {
    return lastHash.isPresent();
  }
}
