package ricochet.collision;

import org.jspecify.annotations.Nullable;
import ricochet.ecs.Entity;
import ricochet.ecs.internal.EcsAccess;

/**
 * Something that happened between two colliders. Side a has the lower entity id. Events are
 * immutable, but for a hit's veto, and safe to keep, though a destroyed entity is readable only
 * until its step ends.
 */
public abstract class CollisionEvent {
  private final Entity a;
  private final Entity b;
  private final ColliderComponent colliderA;
  private final ColliderComponent colliderB;

  CollisionEvent(Entity a, ColliderComponent colliderA, Entity b, ColliderComponent colliderB) {
    this.a = a;
    this.b = b;
    this.colliderA = colliderA;
    this.colliderB = colliderB;
  }

  /** Returns the older entity. */
  public Entity a() {
    return a;
  }

  /** Returns the younger entity. */
  public Entity b() {
    return b;
  }

  /** Returns a's collider. */
  public ColliderComponent colliderA() {
    return colliderA;
  }

  /** Returns b's collider. */
  public ColliderComponent colliderB() {
    return colliderB;
  }

  /** Returns the event as one of its two entities sees it. */
  public Contact contactFor(Entity self) {
    if (!a.equals(self) && !b.equals(self)) {
      throw new IllegalArgumentException(self + " has no part in " + this + ". Pass a() or b().");
    }
    return Contact.of(this, a.equals(self));
  }

  /**
   * Calls the handler if one side has a {@code FirstType} and the other a {@code SecondType}, and
   * says whether it did. It does not if a side has been torn down since, as in an event kept from
   * an earlier step.
   */
  public <FirstType, SecondType> boolean match(
      Class<FirstType> first,
      Class<SecondType> second,
      PairHandler<FirstType, SecondType> handler) {
    return matchPair(this, first, second, handler);
  }

  @Override
  public String toString() {
    return getClass().getSimpleName() + "(" + a + ", " + b + ")";
  }

  /** Reads the event only through its getters, so that a mocked one works. */
  static <FirstType, SecondType> boolean matchPair(
      CollisionEvent event,
      Class<FirstType> first,
      Class<SecondType> second,
      PairHandler<FirstType, SecondType> handler) {
    return isReadable(event.a())
        && isReadable(event.b())
        && (matchSide(event, true, first, second, handler)
            || matchSide(event, false, first, second, handler));
  }

  private static boolean isReadable(@Nullable Entity entity) {
    return entity != null && EcsAccess.GET.isReadable(entity);
  }

  private static <FirstType, SecondType> boolean matchSide(
      CollisionEvent event,
      boolean isA,
      Class<FirstType> first,
      Class<SecondType> second,
      PairHandler<FirstType, SecondType> body) {
    FirstType self = (isA ? event.a() : event.b()).get(first);
    SecondType other = self == null ? null : (isA ? event.b() : event.a()).get(second);
    if (self == null || other == null) {
      return false;
    }
    body.handle(self, other, Contact.of(event, isA));
    return true;
  }
}
