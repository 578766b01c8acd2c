package pong;

import static processing.core.PApplet.max;

import ricochet.actor.GameMode;
import ricochet.actor.Phase;

/** What the title and the match share: a ball in play, sparks, and a shake at each goal. */
abstract class Rally extends GameMode {
  private float shake; // Pixels.

  Rally() {
    state().setPhase(Phase.WAITING);
    onHit(
        Ball.class,
        Table.class,
        (ball, table, contact) -> Spark.burst(this, contact.point(), Look.CHALK, 5));
    onHit(
        Ball.class,
        Paddle.class,
        (ball, paddle, contact) -> Spark.burst(this, contact.point(), paddle.side.colour, 14));
    onOverlap(
        Ball.class,
        Goal.class,
        (ball, goal, contact) -> {
          ball.destroy();
          Spark.burst(this, contact.point(), goal.side.other().colour, 60);
          shake = 10;
          goalFor(goal.side.other());
        });
  }

  /** Called when the ball has left the table. */
  abstract void goalFor(Side scorer);

  void serve(Side towards) {
    spawn(new Ball(), Table.AREA.center()).serve(towards, rng().range(-0.4, 0.4));
  }

  @Override
  public void tick(float dt) {
    shake = max(0, shake - 28 * dt);
    level().camera().moveTo(Pong.WIDTH / 2f + rng().range(-1, 1) * shake, Pong.HEIGHT / 2f);
  }
}
