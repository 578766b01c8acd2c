package ricochet.collision;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.ArrayList;
import java.util.List;
import java.util.function.Consumer;
import ricochet.collision.internal.CollisionWorld;
import ricochet.ecs.WorldFixture;
import ricochet.event.Subscription;
import ricochet.geometry.Shape;
import ricochet.geometry.Vec2;
import ricochet.spatial.Camera;
import ricochet.spatial.Transform;
import ricochet.spatial.internal.SpatialAccess;

/** A bare world with a collision pass, whose events are recorded. */
abstract class CollisionFixture extends WorldFixture {
  final Camera camera = SpatialAccess.GET.install(world, 640, 360);
  final CollisionWorld collisionWorld = CollisionWorld.install(world);
  final Collisions collisions = Collisions.of(world);
  final List<CollisionEvent> events = new ArrayList<>();
  final Subscription recording = world.on(CollisionEvent.class, events::add);

  /** Adds a collider, on the channel {@code name}, to a new entity of that name. */
  final ColliderComponent put(String name, Shape shape, double x, double y) {
    ColliderComponent collider = new ColliderComponent(shape, name);
    world.create(name).add(new Transform(x, y)).add(collider);
    return collider;
  }

  final ColliderComponent disc(String name, double x, double y, double radius) {
    return put(name, Shape.circle(radius), x, y);
  }

  final ColliderComponent box(String name, double left, double top, double right, double bottom) {
    return put(
        name, Shape.rect(right - left, bottom - top), (left + right) / 2, (top + bottom) / 2);
  }

  /** Runs a step and describes its events. */
  final List<String> pass() {
    events.clear();
    step();
    return described();
  }

  final List<String> described() {
    return events.stream().map(CollisionFixture::describe).toList();
  }

  /** Returns one of the last pass's hits or begins. */
  final ManifoldEvent touch(int index) {
    return (ManifoldEvent) events.get(index);
  }

  final void onHit(ColliderComponent self, Consumer<Contact> handler) {
    world.on(self.entity(), Hit.class, hit -> handler.accept(hit.contactFor(self.entity())));
  }

  final void pushOutOnHit(ColliderComponent self) {
    onHit(self, contact -> transform(self).moveBy(contact.normal().times(contact.depth())));
  }

  static Transform transform(ColliderComponent collider) {
    return collider.entity().require(Transform.class);
  }

  static void assertNear(Vec2 actual, double x, double y) {
    assertThat(actual.distanceTo(Vec2.of(x, y)))
        .as("%s from (%s, %s)", actual, x, y)
        .isLessThan(1e-3f);
  }

  private static String describe(CollisionEvent event) {
    String pair = event.a().name() + " " + event.b().name();
    if (event instanceof OverlapEnd end) {
      return "end " + pair + " " + end.reason();
    }
    return (event instanceof Hit ? "hit " : "begin ") + pair;
  }
}
