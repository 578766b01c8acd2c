package dodge;

import static processing.core.PApplet.constrain;

import java.util.List;
import ricochet.actor.Participant;
import ricochet.collision.ColliderComponent;
import ricochet.ecs.Entity;
import ricochet.ecs.EntitySystem;
import ricochet.ecs.Query;
import ricochet.geometry.Shape;
import ricochet.geometry.Vec2;
import ricochet.spatial.Transform;
import ricochet.spatial.Velocity;

/** Drops rocks, ever more and ever faster, and now and then a shield. */
final class WeatherSystem extends EntitySystem implements Participant {
  private static final float SECONDS_PER_PICKUP = 14;

  WeatherSystem() {
    super(Query.of(Weather.class));
  }

  @Override
  public void onUpdate(float dt) {
    entities()
        .each(
            Weather.class,
            (sky, weather) -> {
              weather.secondsToRock -= dt;
              if (weather.secondsToRock <= 0) {
                weather.secondsToRock = 1 / (weather.rocksPerSecond + state().time() / 9);
                dropRock(weather.fallSpeed + state().time() * 2.5f);
              }
              weather.secondsToPickup -= dt;
              if (weather.secondsToPickup <= 0 && state().isPlaying()) {
                weather.secondsToPickup = SECONDS_PER_PICKUP;
                dropPickup();
              }
            });
  }

  private void dropRock(float speed) {
    Rock rock = new Rock();
    rock.size = rng().pick(List.of(2, 2, 2, 3, 3, 4, 5));
    // Aimed from the top edge to the bottom edge, so that none drifts off and no corner is safe.
    Vec2 from = Vec2.of(rng().range(0, Dodge.WIDTH), -50);
    Vec2 to = Vec2.of(constrain(from.x() + rng().range(-260, 260), 0, Dodge.WIDTH), Dodge.HEIGHT);
    world()
        .create()
        .add(new Transform(from.x(), from.y()))
        .add(new Velocity(to.minus(from).withLength(speed * rng().range(0.8, 1.4))))
        .add(rock);
  }

  private void dropPickup() {
    Entity pickup =
        world()
            .create()
            .add(new Pickup())
            .add(new Transform(rng().range(80, Dodge.WIDTH - 80), -30))
            .add(new Velocity(0, 130))
            .add(new ColliderComponent(Shape.circle(26), "dodge-pickup"))
            .add(Art.pickup());
    after(5.2, pickup::destroy);
  }
}
