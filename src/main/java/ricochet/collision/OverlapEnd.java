package ricochet.collision;

import ricochet.ecs.Entity;

/** An overlap is over. It arrives before either side's {@code endPlay}, with both readable. */
public final class OverlapEnd extends CollisionEvent {
  /** Why an overlap ended. */
  public enum Reason {
    /** The shapes no longer intersect. */
    SEPARATED,
    /** An entity was destroyed. */
    DESTROYED,
    /** A collider was disabled or removed, or its entity deactivated. */
    DISABLED,
    /** The pair now ignores or blocks. */
    FILTER_CHANGED,
    /** The level closed. */
    LEVEL_CLOSED
  }

  private final Reason reason;

  OverlapEnd(
      Entity a, ColliderComponent colliderA, Entity b, ColliderComponent colliderB, Reason reason) {
    super(a, colliderA, b, colliderB);
    this.reason = reason;
  }

  /** Returns why it ended. */
  public Reason reason() {
    return reason;
  }
}
