package pong;

import ricochet.actor.GameMode;
import ricochet.actor.Phase;
import ricochet.effects.Particles;
import ricochet.geometry.Vec2;

/** What the title and the match share: a ball in play, sparks, and a shake at each goal. */
abstract class Rally extends GameMode {
  private static final Particles SPARKS =
      new Particles().withLife(0.7, 0.7).withDrag(4).withEndScale(0).withFadeOut(0).withLayer(1);

  Rally() {
    state().setPhase(Phase.WAITING);
    onHit(
        Ball.class, Table.class, (ball, table, contact) -> sparks(contact.point(), Look.CHALK, 5));
    onHit(
        Ball.class,
        Paddle.class,
        (ball, paddle, contact) -> sparks(contact.point(), paddle.side.colour, 14));
    onOverlap(
        Ball.class,
        Goal.class,
        (ball, goal, contact) -> {
          ball.destroy();
          sparks(contact.point(), goal.side.other().colour, 60);
          level().camera().shake(10, 0.35);
          goalFor(goal.side.other());
        });
  }

  /** Called when the ball has left the table. */
  abstract void goalFor(Side scorer);

  void serve(Side towards) {
    spawn(new Ball(), Table.AREA.center()).serve(towards, rng().range(-0.4, 0.4));
  }

  /** Throws sparks in all directions. More of them are larger, and fly further. */
  void sparks(Vec2 at, int colour, int count) {
    SPARKS
        .withColors(colour)
        .withSize(4, 8 + count / 7.5)
        .withSpeed(60, 200 + count * 14)
        .burst(this, at, count);
  }
}
