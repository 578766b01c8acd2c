package crypt;

import ricochet.actor.Actor;
import ricochet.collision.ColliderComponent;
import ricochet.collision.Contact;
import ricochet.geometry.Shape;
import ricochet.geometry.Vec2;
import ricochet.spatial.Velocity;

/** A wraith's bolt. Struck by the sword, it flies back and harms foes instead. */
final class Spell extends Actor implements Target {
  private final Velocity velocity = attach(new Velocity());
  private boolean returned;

  Spell() {
    attach(new ColliderComponent(Shape.circle(3), "spell"));
    attach(Art.thing().animation("fly", 12, 57, 58).play("fly").layer(Art.GLOWING));
    attach(Art.MAGIC.withSpeed(0, 15).stream(30).offset(0, -4));
    attach(Light.cold(36, 0.8));
    after(6, this::destroy);
  }

  Spell towards(Vec2 direction) {
    velocity.set(direction.withLength(95));
    return this;
  }

  @Override
  public void struck(Vec2 direction) {
    if (!returned) {
      returned = true;
      velocity.set(velocity.vector().times(-2));
    }
  }

  @Override
  public void onOverlapBegin(Contact contact) {
    Hero hero = contact.other(Hero.class);
    Foe foe = contact.other(Foe.class);
    if (contact.other(Sword.class) != null || (returned ? hero : foe) != null) {
      return;
    }
    if (hero != null) {
      hero.hurt(position());
    } else if (foe != null) {
      foe.struck(velocity.vector().normalized());
    }
    Art.MAGIC.burst(this, position(), 16);
    destroy();
  }
}
