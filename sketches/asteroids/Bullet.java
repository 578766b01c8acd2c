package asteroids;

import processing.core.PGraphics;
import ricochet.actor.Actor;
import ricochet.collision.ColliderComponent;
import ricochet.collision.Contact;
import ricochet.geometry.Shape;
import ricochet.geometry.Vec2;
import ricochet.spatial.ScreenWrap;
import ricochet.spatial.Velocity;

/** A shot from the gun. It breaks the first rock that it touches. */
final class Bullet extends Actor {
  static final float SPEED = 640;

  Bullet(Vec2 direction, Vec2 shipVelocity) {
    // Continuous, so that it cannot skip the tip of a rock between two steps.
    attach(new ColliderComponent(Shape.circle(3), "bullet").setContinuous(true));
    attach(new Velocity(direction.times(SPEED).plus(shipVelocity)));
    attach(new ScreenWrap());
    transform().rotateTo(direction.angle());
    after(0.75, this::destroy);
  }

  @Override
  public void beginPlay() {
    Sounds.play(this, "fire");
  }

  @Override
  public void onOverlapBegin(Contact contact) {
    Rock rock = contact.other(Rock.class);
    if (rock != null) {
      rock.shatter();
      destroy();
    }
  }

  @Override
  public void paint(PGraphics g) {
    Neon.glow(g, Neon.CYAN, 2.5f, 1, () -> g.line(-10, 0, 2, 0));
  }
}
