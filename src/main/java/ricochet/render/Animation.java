package ricochet.render;

import java.util.Arrays;
import ricochet.internal.util.Check;
import ricochet.render.internal.AnimationClip;

/** A run of a sheet's frames. Nobody changes the array. */
final class Animation {
  /** Makes up for a float's error, so that a frame due at a step is shown in that step. */
  private static final double SLACK = 1e-7;

  private final double framesPerSecond;
  private final int[] frames;

  Animation(double framesPerSecond, int[] frames) {
    this.framesPerSecond = Check.positive(framesPerSecond, "The number of frames a second");
    this.frames = Check.given(frames, "The animation's frames").clone();
    if (frames.length == 0) {
      throw new IllegalArgumentException(
          "An animation needs frames. List them after its speed: animation(\"run\", 10, 0, 1, 2).");
    }
    for (int frame : this.frames) {
      Check.notNegative(frame, "A frame's number");
    }
  }

  AnimationClip clip() {
    return new AnimationClip(framesPerSecond, Arrays.stream(frames).boxed().toList());
  }

  int frameAt(double seconds, boolean loops) {
    long shown = framesShown(seconds);
    return frames[(int) (loops ? shown % frames.length : Math.min(shown, frames.length - 1))];
  }

  boolean isOverAt(double seconds) {
    return framesShown(seconds) >= frames.length;
  }

  private long framesShown(double seconds) {
    return (long) (seconds * framesPerSecond * (1 + SLACK));
  }
}
