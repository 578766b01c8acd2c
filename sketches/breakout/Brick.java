package breakout;

import static processing.core.PApplet.constrain;

import processing.core.PGraphics;
import ricochet.actor.Actor;
import ricochet.actor.EndReason;
import ricochet.collision.ColliderComponent;
import ricochet.collision.Contact;
import ricochet.geometry.Shape;
import ricochet.geometry.Vec2;

/** A brick that breaks after so many hits. */
final class Brick extends Actor {
  static final int WIDTH = 56;
  static final int HEIGHT = 24;
  static final Shape SHAPE = Shape.rect(WIDTH, HEIGHT);

  /** The event that says a brick broke. */
  record Broken(Vec2 at, int points) {}

  private final int color;
  private final int strength;
  private int hits;

  Brick(int color, int strength) {
    this.color = color;
    this.strength = strength;
    attach(new ColliderComponent(SHAPE, "brick"));
  }

  int hitsLeft() {
    return strength - hits;
  }

  @Override
  public void onHit(Contact contact) {
    hits++;
    if (hitsLeft() == 0) {
      destroy();
    }
  }

  /** Only a burning ball overlaps a brick. */
  @Override
  public void onOverlapBegin(Contact contact) {
    destroy();
  }

  @Override
  public void endPlay(EndReason reason) {
    if (reason == EndReason.DESTROYED) {
      Palette.CONFETTI.withColors(color).burst(this, position(), 10);
      post(new Broken(position(), 10 * strength));
    }
  }

  @Override
  public void paint(PGraphics g) {
    // As a round opens, the bricks pop up in a ripple.
    g.scale(constrain(world().time() * 6 + 0.3f - (x() + y()) / 300, 0.2f, 1));
    Palette.tile(g, WIDTH - 4, HEIGHT - 4, 4, color);
    if (hitsLeft() > 1) {
      g.fill(Palette.PAPER, 210);
      g.rect(0, -1.5f, WIDTH - 14, HEIGHT - 17, 3);
    } else if (hits > 0) {
      g.stroke(Palette.PAPER);
      g.strokeWeight(2);
      g.line(-4, -10, 3, -3);
      g.line(3, -3, -3, 2);
      g.line(-3, 2, 4, 9);
    }
  }
}
