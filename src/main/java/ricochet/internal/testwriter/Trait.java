package ricochet.internal.testwriter;

import java.util.List;
import java.util.function.BiConsumer;
import java.util.function.Function;
import ricochet.collision.ColliderComponent;
import ricochet.ecs.Entity;
import ricochet.geometry.Shape;
import ricochet.geometry.Vec2;
import ricochet.render.ShapeComponent;
import ricochet.spatial.Transform;
import ricochet.spatial.Velocity;

/** What the library keeps for an entity, with the calls that read and set it, run and written. */
@SuppressWarnings("ImmutableEnumChecker") // The functions hold no state.
enum Trait {
  NAME(
      Entity.class,
      "name()",
      entity -> entity.name() == null ? Values.Link.NONE : entity.name(),
      "setName",
      (entity, name) -> entity.setName((String) name)),
  TAGS(
      Entity.class,
      "tags()",
      entity -> entity.tags().stream().sorted().toList(),
      "addTag",
      (entity, tags) -> {
        List.copyOf(entity.tags()).forEach(entity::removeTag);
        ((List<?>) tags).forEach(tag -> entity.addTag((String) tag));
      }),
  ACTIVE(Entity.class, "isActive()", Entity::isActive, "setActive", (e, v) -> e.setActive(on(v))),
  POSITION(Transform.class, "", Transform::position, "moveTo", (t, v) -> t.moveTo((Vec2) v)),
  ROTATION(
      Transform.class, "rotation()", Transform::rotation, "rotateTo", (t, v) -> t.rotateTo(of(v))),
  SCALE(
      Transform.class,
      "scale",
      t -> Vec2.of(t.scaleX(), t.scaleY()),
      "scaleTo",
      (t, v) -> t.scaleTo(((Vec2) v).x(), ((Vec2) v).y())),
  VELOCITY(Velocity.class, "", Velocity::vector, "set", (moving, v) -> moving.set((Vec2) v)),
  SPIN(Velocity.class, "spin()", Velocity::spin, "spin", (moving, v) -> moving.spin(of(v))),
  SHAPE(
      ColliderComponent.class,
      "shape()",
      ColliderComponent::shape,
      "shape",
      (c, v) -> c.shape((Shape) v)),
  CHANNEL(
      ColliderComponent.class,
      "channel()",
      ColliderComponent::channel,
      "channel",
      (c, v) -> c.channel((String) v)),
  ENABLED(
      ColliderComponent.class,
      "isEnabled()",
      ColliderComponent::isEnabled,
      "setEnabled",
      (c, v) -> c.setEnabled(on(v))),
  FILL(ShapeComponent.class, "fill()", ShapeComponent::fill, "fill", (s, v) -> s.fill((int) v)),
  STROKE(
      ShapeComponent.class,
      "stroke()",
      ShapeComponent::stroke,
      "stroke",
      (s, v) -> s.stroke((int) v));

  /** The entity itself, or the class of its component. */
  final Class<?> part;

  /** The call; for a vector, what comes before the x or y in the names of its two getters. */
  final String getter;

  final String setter;
  final Function<Object, Object> read;
  final BiConsumer<Object, Object> write;

  <P> Trait(
      Class<P> part,
      String getter,
      Function<P, Object> read,
      String setter,
      BiConsumer<P, Object> write) {
    this.part = part;
    this.getter = getter;
    this.setter = setter;
    this.read = holder -> read.apply(part.cast(holder));
    this.write = (holder, value) -> write.accept(part.cast(holder), value);
  }

  private static boolean on(Object value) {
    return (Boolean) value;
  }

  private static double of(Object value) {
    return ((Number) value).doubleValue();
  }
}
