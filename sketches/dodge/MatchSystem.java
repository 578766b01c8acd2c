package dodge;

import static processing.core.PApplet.max;

import ricochet.actor.Participant;
import ricochet.actor.PhaseChanged;
import ricochet.ecs.EntitySystem;

/** Scores the time alive, and starts, pauses and restarts the match. */
final class MatchSystem extends EntitySystem implements Participant {
  private static final float POINTS_PER_SECOND = 10;

  private final HighScore best;
  private boolean canStart = true;

  MatchSystem(HighScore best) {
    this.best = best;
    setPauseable(false);
    on(
        PhaseChanged.class,
        change -> {
          if (state().isOver()) {
            audio().play("over");
            // Space also fires, so a last desperate shot must not skip the final score.
            canStart = false;
            after(0.8, () -> canStart = true);
          }
        });
  }

  @Override
  public void onUpdate(float dt) {
    if (input().pressed("mute")) {
      audio().setMuted(!audio().isMuted());
    }
    if (!state().isPlaying()) {
      if (canStart && input().pressed("start")) {
        audio().play("start");
        level().restart();
      }
    } else if (input().pressed("pause")) {
      world().setPaused(!world().isPaused());
    } else if (!world().isPaused()) {
      state().addScore(POINTS_PER_SECOND * dt);
      best.points = max(best.points, state().score());
    }
  }
}
