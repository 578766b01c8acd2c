package breakout;

import ricochet.actor.GameMode;
import ricochet.actor.Level;
import ricochet.collision.ColliderComponent;
import ricochet.geometry.Vec2;

/** One round: the serve, score, lives, pause, and the way to the next round or a new game. */
final class Rules extends GameMode {
  static final int MOST_BONUS = 5;

  final int round;
  private final Paddle paddle = new Paddle();
  private Ball waiting; // The ball on the paddle, or null once it is served.
  private int streak;
  private boolean cleared;

  Rules(int round) {
    this.round = round;
    tickWhenPaused(true);
    on(Brick.Broken.class, this::brickBroken);
    onHit(Ball.class, Paddle.class, (ball, paddle, contact) -> returned());
    onHit(Ball.class, Court.class, (ball, court, contact) -> audio().play("wall"));
    onHit(Ball.class, Girder.class, (ball, girder, contact) -> audio().play("knock"));
    onHit(Ball.class, Brick.class, (ball, brick, contact) -> audio().play("knock"));
    onOverlap(PowerUp.class, Paddle.class, (powerUp, paddle, contact) -> caught(powerUp));
  }

  /** Returns a round, counting from 1. The layouts come round again, with a faster ball. */
  static Level round(int round) {
    return Level.of(
            "round " + round,
            level -> {
              level.spawn(new Court());
              layout(round).build(level);
            })
        .withMode(() -> new Rules(round));
  }

  static Layout layout(int round) {
    return Layout.ALL.get((round - 1) % Layout.ALL.size());
  }

  boolean isServing() {
    return waiting != null;
  }

  boolean isCleared() {
    return cleared;
  }

  /** Returns what the next brick's points are multiplied by. The paddle sets it back to 1. */
  int bonus() {
    return Math.min(1 + streak, MOST_BONUS);
  }

  @Override
  public void beginPlay() {
    spawn(paddle).attach(new Steering());
    spawn(new Panel(round));
    spawn(new Messages(this));
    newBall();
  }

  @Override
  public void tick(float dt) {
    if (state().isOver()) {
      if (input().pressed("serve")) {
        level().open(round(1));
      }
    } else if (input().pressed("pause")) {
      world().setPaused(!world().isPaused());
    } else if (!world().isPaused() && !cleared) {
      judge();
    }
  }

  void score(Brick.Broken brick) {
    state().addScore(brick.points() * bonus());
    streak++;
  }

  private void judge() {
    if (isServing()) {
      waiting.transform().moveTo(serveSpot());
      if (input().pressed("serve")) {
        waiting.velocity.set(Vec2.of(paddle.x() > Court.MIDDLE ? -1 : 1, -3).withLength(speed()));
        waiting.entity().require(ColliderComponent.class).setEnabled(true);
        waiting = null;
        returned();
      }
    } else if (world().all(Brick.class).isEmpty()) {
      cleared = true;
      audio().play("clear");
      world().all(Ball.class).forEach(Ball::destroy);
      after(1.7, () -> level().fade(0.6, Palette.INK, () -> level().advanceTo(round(round + 1))));
    } else if (world().all(Ball.class).isEmpty()) {
      audio().play("miss");
      world().all(PowerUp.class).forEach(PowerUp::destroy);
      state().loseLife();
      if (!state().isOver()) {
        newBall();
      }
    }
  }

  private float speed() {
    return 330 + 25 * round;
  }

  private Vec2 serveSpot() {
    return Vec2.of(paddle.x(), Paddle.Y - Paddle.HEIGHT / 2 - Ball.RADIUS - 1);
  }

  private void newBall() {
    waiting = spawn(new Ball(Vec2.ZERO), serveSpot());
    waiting.entity().require(ColliderComponent.class).setEnabled(false);
  }

  private void returned() {
    streak = 0;
    audio().play("paddle");
  }

  private void caught(PowerUp powerUp) {
    powerUp.grant(paddle);
    audio().play("power");
  }

  private void brickBroken(Brick.Broken brick) {
    audio().play(Sounds.brick(streak));
    score(brick);
    if (rng().chance(0.16)) {
      spawn(new PowerUp(rng().pick(PowerUp.BAG)), brick.at());
    }
  }
}
