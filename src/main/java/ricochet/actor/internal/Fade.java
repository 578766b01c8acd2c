package ricochet.actor.internal;

import org.jspecify.annotations.Nullable;
import ricochet.ecs.internal.Engine;
import ricochet.internal.util.Check;

/** A game's fade: out to a colour, an action, and back in. It outlives levels and counts steps. */
public final class Fade {
  private final Engine engine;
  private @Nullable Runnable action;
  private int color;
  private int stepsEachWay;

  // The steps left of each half. Replays hash both.
  private int stepsOut;
  private int stepsIn;

  // How much of the picture is hidden, from 0 to 1, before and after the last step.
  private double coverBefore;
  private double cover;

  Fade(Engine engine) {
    this.engine = engine;
  }

  /** Starts to fade out, from however dark it is, unless an action is waiting already. */
  public void start(double seconds, int color, Runnable action) {
    engine.guard.checkThread();
    Check.notNegative(seconds, "The fade's length");
    Check.given(action, "The fade's action");
    if (this.action == null) {
      this.action = action;
      this.color = color;
      stepsEachWay = (int) Math.max(1, Math.rint(seconds * engine.stepsPerSecond / 2));
      stepsOut = stepsEachWay;
      stepsIn = 0;
    }
  }

  public boolean isRunning() {
    return stepsOut > 0 || stepsIn > 0;
  }

  /** Returns the colour as it was given: a grey from 0 to 255, or ARGB. */
  public int color() {
    return color;
  }

  /** Returns how much is hidden, {@code alpha} of the way through the last step. */
  public double cover(double alpha) {
    return coverBefore + (cover - coverBefore) * alpha;
  }

  void step() {
    coverBefore = cover;
    Runnable due = action;
    if (due != null) {
      cover += (1 - cover) / stepsOut--;
      if (stepsOut == 0) {
        coverBefore = 1; // No frame may show a glimpse of what the action changes.
        turnBack();
        engine.guard.run(due);
      }
    } else if (stepsIn > 0) {
      cover -= cover / stepsIn--;
    }
  }

  /** Fades back in, and drops the action if it has not run: its level is gone. */
  void turnBack() {
    if (action != null) {
      action = null;
      stepsOut = 0;
      stepsIn = stepsEachWay;
    }
  }
}
