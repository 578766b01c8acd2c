package breakout;

import static processing.core.PApplet.lerp;

import java.util.Comparator;
import ricochet.actor.GameMode;
import ricochet.actor.Level;
import ricochet.actor.Phase;
import ricochet.geometry.Vec2;
import ricochet.render.CustomDrawable;

/** The title screen: the game plays itself until a key starts the first round. */
final class Title extends GameMode {
  static final Level LEVEL =
      Level.of(
              "title",
              level -> {
                level.spawn(new Court());
                Rules.layout(1).build(level);
                level.spawn(new Panel(1));
              })
          .withMode(Title::new);

  private final Paddle paddle = new Paddle();

  Title() {
    state().setPhase(Phase.WAITING);
  }

  @Override
  public void beginPlay() {
    spawn(paddle);
    CustomDrawable card =
        new CustomDrawable(g -> Messages.card(g, "BREAKOUT", "Press Space or Enter to play"));
    world().create().add(card.layer(2));
    every(1, this::serve);
    after(30, level()::restart);
  }

  @Override
  public void tick(float dt) {
    world().all(Ball.class).stream()
        .filter(ball -> ball.velocity.y() > 0)
        .max(Comparator.comparingDouble(Ball::y))
        .ifPresent(ball -> paddle.slideTo(lerp(paddle.x(), ball.x(), 12 * dt)));
    if (input().pressed("serve")) {
      level().open(Rules.round(1));
    }
  }

  private void serve() {
    if (world().all(Ball.class).size() < 3) {
      spawn(new Ball(Vec2.of(rng().range(-250, 250), -380)), paddle.x(), Paddle.Y - 20);
    }
  }
}
