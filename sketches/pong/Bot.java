package pong;

import static processing.core.PApplet.abs;

import ricochet.actor.AiController;

/** Works a paddle as a person might: it notices late, and misjudges a fast ball more. */
final class Bot extends AiController {
  private final float sight;
  private final float sloppiness;
  private float error;

  /**
   * Makes a bot.
   *
   * @param sight how near the ball must be before it reacts, in pixels
   * @param sloppiness the most that it misjudges a serve by, in pixels
   */
  private Bot(float sight, float sloppiness) {
    this.sight = sight;
    this.sloppiness = sloppiness;
  }

  static Bot rookie() {
    return new Bot(430, 68);
  }

  static Bot champion() {
    return new Bot(640, 38);
  }

  @Override
  public void tick(float dt) {
    Paddle paddle = pawn(Paddle.class);
    float target = Table.AREA.center().y();
    for (Ball ball : world().all(Ball.class)) {
      boolean coming = ball.velocity.x() * paddle.side.facing < 0;
      if (coming && abs(ball.x() - paddle.x()) < sight) {
        target = arrival(ball, paddle.x()) + error * ball.velocity.speed() / Ball.SERVE_SPEED;
      } else {
        error = rng().range(-sloppiness, sloppiness); // The last one drawn holds for the shot.
      }
    }
    hold("up", target < paddle.y() - 16);
    hold("down", target > paddle.y() + 16);
  }

  /** Returns the y at which the ball will reach an x, after any bounces off the cushions. */
  static float arrival(Ball ball, float x) {
    float top = Table.AREA.top() + Ball.RADIUS;
    float span = Table.AREA.height() - 2 * Ball.RADIUS;
    float straight = ball.y() + (x - ball.x()) * ball.velocity.y() / ball.velocity.x();
    return top + span - abs(abs(straight - top) % (2 * span) - span);
  }
}
