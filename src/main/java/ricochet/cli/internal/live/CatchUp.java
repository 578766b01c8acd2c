package ricochet.cli.internal.live;

import org.jspecify.annotations.Nullable;
import ricochet.internal.host.GameParts;
import ricochet.internal.host.Rerun;
import ricochet.internal.host.Successor;
import ricochet.internal.replay.Playback;

/** Plays recorded input on a fresh copy as fast as it can, a slice at a time. */
final class CatchUp {
  /** What the debugger was showing, which no replay holds. */
  record View(boolean overlay, boolean diagnostics, boolean frozen) {}

  private static final int STEPS_AT_ONCE = 20;

  /** A little more than the timeline holds. */
  private static final int SECONDS_LOOKED_BACK = 11;

  /** A sketch may show a loading screen before it makes its game. */
  private static final int MOST_FRAMES_WITHOUT_GAME = 3600;

  private final Copy copy;
  private final Rerun rerun;
  private final View view;
  private final boolean drawn;
  private @Nullable GameParts game;

  /** With {@code drawn} the game draws each frame, for drawing that bears on its future. */
  CatchUp(Copy copy, Rerun rerun, View view, boolean drawn) {
    this.copy = copy;
    this.rerun = rerun;
    this.view = view;
    this.drawn = drawn;
  }

  long step() {
    return game == null ? 0 : game.simulation.steps();
  }

  /** Plays for a moment, and says whether the copy has arrived and drawn its picture. */
  boolean advance() {
    long start = System.nanoTime();
    while (!playSome()) {
      if (System.nanoTime() - start > Successor.SLICE.toNanos()) {
        return false;
      }
    }
    arrive();
    return true;
  }

  private boolean playSome() {
    if (game == null) {
      game = copy.game();
    }
    if (game == null) {
      frame();
      return copy.sketch.frameCount > MOST_FRAMES_WITHOUT_GAME || !copy.sketch.isLooping();
    }
    game.simulation.engine.guard.claim();
    long left = rerun.step() - step();
    if (view.overlay && left <= SECONDS_LOOKED_BACK * game.simulation.engine.stepsPerSecond) {
      game.screen.setOverlay(true);
    }
    game.simulation.replays.playOut(step() + Math.min(left, STEPS_AT_ONCE), this::frame);
    return step() >= rerun.step() || game.simulation.replays.playing() == null;
  }

  private void frame() {
    if (game != null) {
      game.loop.resume(); // A freezeOn has had its turn, when this was first played.
      // After noLoop, any frame may be the one that stays on the screen.
      game.loop.unseen = !drawn && copy.sketch.isLooping();
    }
    // OpenGL copies whole buffers at a frame's end, which takes long where it has no GPU.
    boolean clipped = game != null && game.loop.unseen && copy.sketch.g.isGL();
    if (clipped) {
      copy.sketch.g.clip(0, 0, 1, 1);
    }
    copy.sketch.handleDraw();
    if (clipped) {
      copy.sketch.g.noClip();
    }
    if (copy.sketch.exitCalled()) {
      throw new IllegalStateException("The sketch called exit().");
    }
  }

  private void arrive() {
    Playback rest = game == null ? null : game.simulation.replays.playing();
    if (rest != null && !rerun.playsOn()) {
      rest.stop();
    }
    if (!rerun.playsOn()) {
      copy.releaseReplayedKeys();
    }
    GameParts latest = copy.game();
    if (latest != null) {
      latest.screen.setOverlay(view.overlay);
      latest.screen.setDiagnostics(view.diagnostics);
      latest.loop.unseen = false;
      latest.loop.lastStep = latest.simulation.steps();
      if (view.frozen) {
        latest.loop.freeze();
      } else {
        latest.loop.resume();
      }
    }
    copy.show(null);
    copy.sketch.handleDraw();
  }
}
