package ricochet.collision;

import org.jspecify.annotations.Nullable;
import ricochet.ecs.Entity;
import ricochet.geometry.Vec2;
import ricochet.geometry.internal.ContactResult;

/** What a ray or a cast shape met. Immutable. */
public final class CastHit {
  private final Entity entity;
  private final ColliderComponent collider;
  private final double distance;

  // Most casts only ask what was met, so the vectors are made on demand.
  private final double pointX;
  private final double pointY;
  private final double normalX;
  private final double normalY;
  private final @Nullable Tile tile;

  /** Takes a touch whose time is the distance and whose normal points out of the collider. */
  CastHit(Entity entity, ColliderComponent collider, ContactResult touch) {
    this.entity = entity;
    this.collider = collider;
    distance = touch.time;
    pointX = touch.px;
    pointY = touch.py;
    normalX = touch.nx;
    normalY = touch.ny;
    tile = touch.piece < 0 ? null : collider.tile(touch.piece);
  }

  /** Returns the entity that was met. */
  public Entity entity() {
    return entity;
  }

  /** Returns the collider that was met. */
  public ColliderComponent collider() {
    return collider;
  }

  /** Returns the pixels travelled; 0 from a start inside. */
  public float distance() {
    return (float) distance;
  }

  /** Returns where they touch, in the world. */
  public Vec2 point() {
    return Vec2.of(pointX, pointY);
  }

  /** Returns the unit vector out of the surface; for a ray from inside, back along the ray. */
  public Vec2 normal() {
    return Vec2.of(normalX, normalY);
  }

  /** Returns the tile that was met if the collider is a tile layer, or else null. */
  public @Nullable Tile tile() {
    return tile;
  }

  @Override
  public String toString() {
    return "CastHit(" + entity + " after " + distance() + " px)";
  }
}
