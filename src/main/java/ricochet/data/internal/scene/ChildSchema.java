package ricochet.data.internal.scene;

import java.util.Objects;
import ricochet.actor.ChildOf;
import ricochet.actor.internal.ActorAccess;
import ricochet.ecs.Entity;
import ricochet.geometry.Vec2;

/** How a scene keeps the link from a child to its parent. */
final class ChildSchema {
  private static final ActorAccess ACCESS = ActorAccess.GET;

  private ChildSchema() {}

  static Schema<ChildOf> link() {
    return new Schema<>(ChildOf.class)
        .linked(
            "parent",
            (c, links) -> links.reference(Objects.requireNonNull(ACCESS.parent(c))),
            (c, node, links) -> ACCESS.setParent(c, (Entity) links.resolve(node, Entity.class)))
        .unless(c -> ACCESS.parent(c) == null)
        .value(
            "offset",
            c -> GeometryValues.write(c.offset()),
            (c, node) -> {
              Vec2 offset = GeometryValues.vector(node);
              c.offset(offset.exactX(), offset.exactY());
            })
        .number("rotation", c -> ACCESS.local(c).rotation, (c, radians) -> c.rotation(radians))
        .flag(
            "flippedX",
            c -> ACCESS.local(c).scaleX < 0,
            (c, on) -> ACCESS.setFlipped(c, on, ACCESS.local(c).scaleY < 0))
        .flag(
            "flippedY",
            c -> ACCESS.local(c).scaleY < 0,
            (c, on) -> ACCESS.setFlipped(c, ACCESS.local(c).scaleX < 0, on))
        .flag("collidesWithParent", ChildOf::collidesWithParent, ChildOf::setCollidesWithParent)
        .flag("dormant", ACCESS::isDormant, ACCESS::setDormant);
  }
}
