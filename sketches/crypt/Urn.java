package crypt;

import ricochet.actor.Actor;
import ricochet.collision.ColliderComponent;
import ricochet.geometry.Shape;
import ricochet.geometry.Vec2;

/** Breaks, and leaves a coin or now and then a heart. */
final class Urn extends Actor implements Target {
  Urn() {
    attach(Art.thing().frame(31));
    attach(new ColliderComponent(Shape.circle(5), "urn"));
  }

  @Override
  public void struck(Vec2 direction) {
    Art.SHARDS.burst(this, position(), 18);
    audio().play("smash");
    spawn(rng().chance(0.15) ? new Pickup.Heart() : new Pickup.Coin(), position());
    destroy();
  }
}
