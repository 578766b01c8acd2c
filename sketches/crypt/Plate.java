package crypt;

import ricochet.actor.Actor;
import ricochet.collision.ColliderComponent;
import ricochet.collision.Contact;
import ricochet.geometry.Shape;
import ricochet.render.SpriteComponent;

/** Holds the first crate that reaches it. When all of a gate's plates have one, the gate opens. */
final class Plate extends Actor {
  /** An object property in the map. */
  Gate gate;

  private final SpriteComponent sprite = attach(Art.thing().frame(33).layer(Art.ON_FLOOR));
  private final Light light = attach(Light.cold(26, 0.4));
  private boolean pressed;

  Plate() {
    attach(new ColliderComponent(Shape.circle(2), "plate"));
  }

  @Override
  public void onOverlapBegin(Contact contact) {
    Crate crate = contact.other(Crate.class);
    if (crate == null || pressed) {
      return;
    }
    pressed = true;
    crate.settle(position());
    sprite.frame(34);
    light.radius = 48;
    light.strength = 1;
    Art.MAGIC.withSpeed(60, 140).burst(this, position(), 30);
    audio().play("choose");
    if (world().all(Plate.class).stream()
        .allMatch(plate -> plate.pressed || !plate.gate.equals(gate))) {
      gate.open();
    }
  }
}
