package __package__;

import ricochet.actor.Actor;
import ricochet.collision.ColliderComponent;
import ricochet.collision.Contact;
import ricochet.geometry.Shape;
import ricochet.geometry.Vec2;
import ricochet.motion.Respond;
import ricochet.render.ShapeComponent;
import ricochet.spatial.Velocity;

/** Bounces off walls and the paddle. It is continuous, so no speed takes it through one. */
class Ball extends Actor {
  final Velocity velocity = attach(new Velocity());

  Ball() {
    Shape body = Shape.circle(8);
    attach(new ShapeComponent(body).fill(0xFFFFD166));
    attach(new ColliderComponent(body, "ball").blocks("wall", "paddle").setContinuous(true));
  }

  @Override
  public void onHit(Contact contact) {
    Respond.bounce(transform(), velocity, contact);
  }

  /** Heads up the screen, a little faster, so many radians to the right of straight up. */
  void sendUp(float lean) {
    velocity.set(Vec2.of(0, -(velocity.speed() + 25)).rotated(lean));
  }
}
