package __package__;

import ricochet.actor.GameMode;
import ricochet.actor.Level;
import ricochet.input.Keys;

/** A return scores a point, and a miss costs a life. */
class Rules extends GameMode {
  static final Level COURT =
      Level.of(
              level -> {
                level.spawn(new Wall(640, 20), 320, 0);
                level.spawn(new Wall(20, 800), 0, 180);
                level.spawn(new Wall(20, 800), 640, 180);
                level.spawn(new Paddle(), 320, 335);
              })
          .withMode(Rules::new);

  @Override
  public void beginPlay() {
    onHit(Ball.class, Paddle.class, (ball, paddle, contact) -> returned(ball, paddle));
    serve();
  }

  @Override
  public void tick(float dt) {
    for (Ball ball : world().all(Ball.class)) {
      if (ball.y() > level().bounds().bottom() + 10) {
        missed(ball);
      }
    }
    if (state().isOver() && input().pressed(Keys.SPACE)) {
      level().restart();
    }
  }

  private void serve() {
    Ball ball = spawn(new Ball(), 320, 80);
    after(1, () -> ball.velocity.set(rng().range(-120, 120), 240));
  }

  private void returned(Ball ball, Paddle paddle) {
    ball.sendUp((ball.x() - paddle.x()) / Paddle.WIDTH);
    state().addScore(1);
  }

  private void missed(Ball ball) {
    ball.destroy();
    state().loseLife();
    if (state().lives() > 0) {
      serve();
    }
  }
}
