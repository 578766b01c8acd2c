package ricochet.collision;

import org.jspecify.annotations.Nullable;
import ricochet.ecs.Entity;
import ricochet.geometry.Manifold;
import ricochet.geometry.Vec2;

/** A collision event seen from one side, so that no handler has to flip a sign. */
public final class Contact {
  private final CollisionEvent event;
  private final boolean selfIsA;

  private Contact(CollisionEvent event, boolean selfIsA) {
    this.event = event;
    this.selfIsA = selfIsA;
  }

  static Contact of(CollisionEvent event, boolean selfIsA) {
    return new Contact(event, selfIsA);
  }

  /** Returns the entity on this side. */
  public Entity self() {
    return selfIsA ? event.a() : event.b();
  }

  /** Returns the entity on the other side. */
  public Entity other() {
    return selfIsA ? event.b() : event.a();
  }

  /** Returns the other side's actor or component of this class, or null if it has none. */
  public <WantedType> @Nullable WantedType other(Class<WantedType> type) {
    return other().get(type);
  }

  /** Returns this side's collider. */
  public ColliderComponent collider() {
    return selfIsA ? event.colliderA() : event.colliderB();
  }

  /** Returns the other side's collider. */
  public ColliderComponent otherCollider() {
    return selfIsA ? event.colliderB() : event.colliderA();
  }

  /** Returns the unit vector out of the other, along which to push self; zero in an end. */
  public Vec2 normal() {
    Manifold manifold = manifold();
    if (manifold == null) {
      return Vec2.ZERO;
    }
    return selfIsA ? Vec2.ZERO.minus(manifold.normal()) : manifold.normal();
  }

  /** Returns how many pixels along the normal part the two; 0 in an end. */
  public float depth() {
    Manifold manifold = manifold();
    return manifold == null ? 0 : manifold.depth();
  }

  /** Returns a world point of both, at the time they met; fails in an end, which has none. */
  public Vec2 point() {
    Manifold manifold = manifold();
    if (manifold == null) {
      throw new IllegalStateException(
          event instanceof OverlapEnd
              ? "The end of an overlap has no point. Use the position of self() or other()."
              : "This mocked event has no point. Stub its manifold() with Manifold.of(...).");
    }
    return manifold.point();
  }

  /** Returns how far through the step a swept pair met, from 0 to 1; 1 for any other. */
  public float time() {
    return event instanceof ManifoldEvent touch ? touch.time() : 1;
  }

  /** Returns a hit's speed of impact, in pixels a second; 0 in an overlap. */
  public float impactSpeed() {
    return event instanceof Hit hit ? hit.impactSpeed() : 0;
  }

  /** Stops the engine from answering this hit for an arcade body; see {@link Hit#veto}. */
  public void veto() {
    if (!(event instanceof Hit hit)) {
      throw new IllegalStateException("An overlap has no answer to veto. Call veto() in onHit.");
    }
    hit.veto();
  }

  /** Says whether this is a hit that a handler has vetoed. */
  public boolean isVetoed() {
    return event instanceof Hit hit && hit.isVetoed();
  }

  /** Returns the tile that was met if one side is a tile layer; otherwise, and in an end, null. */
  public @Nullable Tile tile() {
    return event instanceof ManifoldEvent touch ? touch.tile() : null;
  }

  /** Returns why the overlap ended; null in a hit or a begin. */
  public OverlapEnd.@Nullable Reason reason() {
    return event instanceof OverlapEnd end ? end.reason() : null;
  }

  @Override
  public String toString() {
    return "Contact(" + self() + " with " + other() + ", normal " + normal() + ")";
  }

  private @Nullable Manifold manifold() {
    return event instanceof ManifoldEvent touch ? touch.manifold() : null;
  }
}
