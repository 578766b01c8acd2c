package ricochet.effects;

import com.google.common.collect.ImmutableList;
import com.google.common.collect.Lists;
import com.google.common.math.LongMath;
import java.util.List;
import ricochet.internal.util.Digest;

/**
 * What a tween does when, as an immutable tree. Times are whole nanoseconds from the tween's start
 * and each is rounded to a step on its own, so that no chain or repeat drifts.
 */
sealed interface Track {
  /** The length of what never ends. */
  long FOREVER = Long.MAX_VALUE;

  long length();

  /** Does what is due at the playhead, given the time at which this track starts. */
  void play(long start, Playhead head);

  /** Returns it played backwards, without its calls. */
  Track reversed();

  void digest(Digest digest);

  /** One run of a tween. */
  final class Playhead {
    /** The steps since it started. */
    long step;

    /** Any rate will do for step 0, which may come before the game is known. */
    double stepsPerSecond = 1;

    float value;

    /** A callback may cancel or restart its own tween. */
    boolean stopped;

    /** Rounds as timers do: to the nearest step, but only 0 to step 0. */
    long stepOf(long nanos) {
      return nanos == 0 ? 0 : Math.max(1, Math.round(nanos * stepsPerSecond / 1e9));
    }
  }

  /** A number on its way. It is given both of its ends exactly. */
  record Ramp(
      double from, double to, long length, Ease ease, Tween.Setter setter, boolean backwards)
      implements Track {
    @Override
    public void play(long start, Playhead head) {
      long first = head.stepOf(start);
      long last = head.stepOf(LongMath.saturatedAdd(start, length));
      if (first <= head.step && head.step <= last && !head.stopped) {
        double time = first == last ? 1 : (double) (head.step - first) / (last - first);
        double way = ease.exactlyAt(backwards ? 1 - time : time);
        head.value = (float) (from * (1 - way) + to * way);
        setter.set(head.value);
      }
    }

    @Override
    public Track reversed() {
      return new Ramp(from, to, length, ease, setter, !backwards);
    }

    @Override
    public void digest(Digest digest) {
      digest.addReal(from).addReal(to).add(backwards ? -length : length).addText(ease.name());
    }
  }

  /** A wait, and then a call. */
  record Call(long length, Runnable action) implements Track {
    @Override
    public void play(long start, Playhead head) {
      if (head.step == head.stepOf(LongMath.saturatedAdd(start, length)) && !head.stopped) {
        action.run();
      }
    }

    @Override
    public Track reversed() {
      return new Call(length, () -> {});
    }

    @Override
    public void digest(Digest digest) {
      digest.add(length);
    }
  }

  /** Tracks one after another. */
  record Sequence(List<Track> parts, long length) implements Track {
    /** Keeps it flat, so that a long chain cannot overflow the stack. */
    static Track of(Track first, Track second) {
      ImmutableList.Builder<Track> parts = ImmutableList.builder();
      for (Track part : List.of(first, second)) {
        parts.addAll(part instanceof Sequence sequence ? sequence.parts : List.of(part));
      }
      return new Sequence(parts.build(), LongMath.saturatedAdd(first.length(), second.length()));
    }

    @Override
    public void play(long start, Playhead head) {
      long at = start;
      for (int i = 0; i < parts.size() && head.stepOf(at) <= head.step; i++) {
        parts.get(i).play(at, head);
        at = LongMath.saturatedAdd(at, parts.get(i).length());
      }
    }

    @Override
    public Track reversed() {
      return new Sequence(Lists.reverse(parts).stream().map(Track::reversed).toList(), length);
    }

    @Override
    public void digest(Digest digest) {
      parts.forEach(part -> part.digest(digest));
    }
  }

  /** A track so many times over. */
  record Repeat(Track round, long times) implements Track {
    @Override
    public long length() {
      return LongMath.saturatedMultiply(round.length(), times);
    }

    @Override
    public void play(long start, Playhead head) {
      // Earlier rounds ended before this step, however their ends are rounded.
      double past = (head.step - 1) * 1e9 / head.stepsPerSecond - start;
      for (long i = Math.max(0, (long) (past / round.length()) - 1); i < times; i++) {
        long at = LongMath.saturatedAdd(start, LongMath.saturatedMultiply(i, round.length()));
        if (head.stepOf(at) > head.step) {
          return;
        }
        round.play(at, head);
      }
    }

    @Override
    public Track reversed() {
      return new Repeat(round.reversed(), times);
    }

    @Override
    public void digest(Digest digest) {
      round.digest(digest.add(times));
    }
  }
}
