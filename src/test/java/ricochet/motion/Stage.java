package ricochet.motion;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import ricochet.collision.ColliderComponent;
import ricochet.collision.Collisions;
import ricochet.collision.Contact;
import ricochet.collision.Hit;
import ricochet.collision.TileLayer;
import ricochet.collision.TileLegend;
import ricochet.collision.internal.CollisionWorld;
import ricochet.ecs.Component;
import ricochet.ecs.Entity;
import ricochet.ecs.WorldFixture;
import ricochet.geometry.Shape;
import ricochet.geometry.Vec2;
import ricochet.spatial.Transform;
import ricochet.spatial.Velocity;
import ricochet.spatial.internal.SpatialAccess;

/** A world with collision, and short ways to put walls and movers in it. */
abstract class Stage extends WorldFixture {
  static final double DT = 1.0 / 60;

  static final TileLegend LEGEND =
      new TileLegend()
          .solid('#')
          .oneWay('=')
          .slope('/', 0, 1)
          .slope('\\', 1, 0)
          .slope('a', 0, 0.5)
          .slope('b', 0.5, 1)
          .slope('c', 1, 0.5)
          .slope('d', 0.5, 0)
          .slope('_', 0.25, 0.25);

  final Collisions collisions;

  Stage() {
    SpatialAccess.GET.install(world, 640, 360);
    CollisionWorld.install(world);
    collisions = Collisions.of(world);
  }

  /** The three kinds of body, each 16 pixels wide and high but for the narrower capsule. */
  static List<Shape> bodies() {
    return List.of(Shape.rect(16, 16), Shape.circle(8), Shape.capsule(12, 16));
  }

  Entity add(double x, double y, Component... components) {
    Entity entity = new Entity().add(new Transform(x, y));
    Arrays.stream(components).forEach(entity::add);
    return world.add(entity);
  }

  Entity box(double left, double top, double right, double bottom) {
    Shape shape = Shape.rect(right - left, bottom - top);
    return add((left + right) / 2, (top + bottom) / 2, new ColliderComponent(shape, "wall"));
  }

  Entity oneWay(double left, double top, double right, double bottom) {
    Entity platform = box(left, top, right, bottom);
    platform.require(ColliderComponent.class).setOneWay(true);
    return platform;
  }

  Entity polygon(double... xy) {
    return add(0, 0, new ColliderComponent(Shape.polygon(xy), "wall"));
  }

  TileLayer tiles(double x, double y, String... rows) {
    return add(x, y, new TileLayer(16, "wall", LEGEND, rows)).require(TileLayer.class);
  }

  /** Adds a 16 pixel box by its centre. */
  CharacterMover mover(double x, double y) {
    return mover(Shape.rect(16, 16), x, y);
  }

  CharacterMover mover(Shape shape, double x, double y) {
    ColliderComponent body = new ColliderComponent(shape, "mover").blocks("wall", "mover");
    return add(x, y, body, new CharacterMover()).require(CharacterMover.class);
  }

  /** Gives a mover a velocity that gravity pulls on in every step. */
  Velocity withGravity(CharacterMover mover) {
    Velocity velocity = new Velocity();
    mover.entity().add(velocity);
    world.addSystem(dt -> velocity.add(0, 1000 * DT));
    return velocity;
  }

  List<Contact> hitsOf(Entity entity) {
    List<Contact> hits = new ArrayList<>();
    world.on(entity, Hit.class, hit -> hits.add(hit.contactFor(entity)));
    return hits;
  }

  static Transform transform(Entity entity) {
    return entity.require(Transform.class);
  }

  static Vec2 position(CharacterMover mover) {
    return transform(mover.entity()).position();
  }

  static void assertAt(CharacterMover mover, double x, double y) {
    assertNear(position(mover), x, y);
  }

  static void assertNear(Vec2 actual, double x, double y) {
    assertThat(new double[] {actual.exactX(), actual.exactY()})
        .containsExactly(new double[] {x, y}, within(1e-4));
  }
}
