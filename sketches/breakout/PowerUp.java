package breakout;

import static processing.core.PConstants.BASELINE;
import static processing.core.PConstants.CENTER;

import java.util.List;
import processing.core.PGraphics;
import ricochet.actor.Actor;
import ricochet.collision.ColliderComponent;
import ricochet.geometry.Shape;
import ricochet.render.CustomDrawable;
import ricochet.spatial.Velocity;

/** A capsule that falls from a brick, to be caught with the paddle. */
final class PowerUp extends Actor {
  static final int MOST_BALLS = 12;

  enum Kind {
    MULTI("three balls for one", Palette.BLUE),
    WIDE("a longer paddle", Palette.GREEN),
    FIRE("burn through", Palette.RED),
    SLOW("take a breath", Palette.YELLOW),
    LIFE("a spare ball", Palette.ORANGE);

    final String meaning;
    final int color;

    Kind(String meaning, int color) {
      this.meaning = meaning;
      this.color = color;
    }

    void paint(PGraphics g) {
      g.noStroke();
      g.rectMode(CENTER);
      g.fill(Palette.INK);
      g.rect(0, 0, 58, 24, 12);
      g.fill(color);
      g.rect(0, 0, 54, 20, 10);
      g.fill(Palette.INK);
      g.textSize(14);
      g.textAlign(CENTER, BASELINE);
      g.text(name(), 0, 5);
    }
  }

  /** The odds of each kind. */
  static final List<Kind> BAG =
      List.of(
          Kind.MULTI,
          Kind.MULTI,
          Kind.MULTI,
          Kind.WIDE,
          Kind.WIDE,
          Kind.FIRE,
          Kind.FIRE,
          Kind.SLOW,
          Kind.LIFE);

  private final Kind kind;

  PowerUp(Kind kind) {
    this.kind = kind;
    attach(new ColliderComponent(Shape.capsule(58, 24), "power-up"));
    attach(new Velocity(0, 150));
    attach(new CustomDrawable(kind::paint));
  }

  /** Does what it promises, and is used up. */
  void grant(Paddle paddle) {
    List<Ball> balls = world().all(Ball.class);
    switch (kind) {
      case MULTI -> {
        for (int i = 0; i < balls.size() && balls.size() + 2 * (i + 1) <= MOST_BALLS; i++) {
          balls.get(i).split(-0.45);
          balls.get(i).split(0.45);
        }
      }
      case WIDE -> paddle.widen(12);
      case FIRE -> balls.forEach(ball -> ball.ignite(5));
      case SLOW -> balls.forEach(ball -> ball.velocity.limit(260));
      case LIFE -> state().addLives(1);
    }
    Palette.CONFETTI.withColors(kind.color).burst(this, position(), 10);
    destroy();
  }
}
