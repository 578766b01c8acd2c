package dodge;

import ricochet.actor.Participant;
import ricochet.collision.ColliderComponent;
import ricochet.ecs.Entity;
import ricochet.ecs.EntitySystem;
import ricochet.ecs.Query;
import ricochet.geometry.Shape;
import ricochet.render.SpriteComponent;

/** Shows the ship's shield as a bubble, which blinks as it runs out, and then takes it away. */
final class ShieldSystem extends EntitySystem implements Participant {
  private final SpriteComponent bubble = Art.bubble();
  private final ColliderComponent rim =
      new ColliderComponent(Shape.circle(38), "dodge-ship").offset(0, -3);

  ShieldSystem() {
    super(Query.of(Pilot.class, Shield.class));
  }

  @Override
  public void onEntityAdded(Entity ship) {
    ship.add(bubble).add(rim);
  }

  @Override
  public void onUpdate(float dt) {
    entities()
        .each(
            Shield.class,
            (ship, shield) -> {
              shield.seconds -= dt;
              bubble.setEnabled(shield.seconds > 1.2f || shield.seconds % 0.2f > 0.08f);
              if (shield.seconds <= 0) {
                ship.remove(shield);
                audio().play("shield-gone");
              }
            });
  }

  @Override
  public void onEntityRemoved(Entity ship) {
    ship.remove(bubble).remove(rim);
  }
}
