package ricochet.testing;

import java.util.function.BiFunction;
import org.jspecify.annotations.Nullable;
import ricochet.actor.Actor;
import ricochet.collision.ColliderComponent;
import ricochet.collision.Contact;
import ricochet.collision.Hit;
import ricochet.collision.OverlapBegin;
import ricochet.collision.OverlapEnd;
import ricochet.collision.Tile;
import ricochet.collision.internal.CollisionAccess;
import ricochet.ecs.Entity;
import ricochet.ecs.internal.EcsAccess;
import ricochet.geometry.Manifold;
import ricochet.geometry.Vec2;
import ricochet.internal.util.Check;
import ricochet.spatial.Transform;

/**
 * Builds real contacts and collision events for a test, with or without a world. Everything is
 * given as the first side, "self", sees it.
 *
 * <pre>{@code
 * ball.onHit(Contacts.between(ball, wall).normal(0, -1).depth(2).contact());
 * test.deliver(Contacts.between(ship, coin).overlapBegin());
 * }</pre>
 */
public final class Contacts {
  private final Entity self;
  private final Entity other;
  private ColliderComponent collider;
  private ColliderComponent otherCollider;
  private Vec2 normal = Vec2.of(0, -1);
  private double depth = 1;
  private @Nullable Vec2 point;
  private double time = 1;
  private double impactSpeed;
  private @Nullable Tile tile;

  private Contacts(Entity self, Entity other) {
    this.self = Check.given(self, "The first side");
    this.other = Check.given(other, "The second side");
    if (self == other) {
      throw new IllegalArgumentException(self + " cannot collide with itself. Give two sides.");
    }
    collider = firstCollider(self);
    otherCollider = firstCollider(other);
  }

  /** Starts a contact of an actor with something that has no class or tag, such as a wall. */
  public static Contacts of(Actor self) {
    return between(Sides.of(Check.given(self, "The actor")), new Entity().add(new Transform()));
  }

  /**
   * Starts a contact between two actors. Either may be a Mockito mock or spy, and {@code
   * other(Door.class)} then gives that very object. A spy takes its original's place for good.
   */
  public static Contacts between(Actor self, Actor other) {
    return between(
        Sides.of(Check.given(self, "The first side")),
        Sides.of(Check.given(other, "The second side")));
  }

  /** Starts a contact between two entities. One with no collider is given a stand-in. */
  public static Contacts between(Entity self, Entity other) {
    return new Contacts(self, other);
  }

  /** Sets the direction out of the other, in which self would be pushed. The default is up. */
  public Contacts normal(double x, double y) {
    normal = Vec2.of(x, y);
    return this;
  }

  /** Sets the depth, in pixels. The default is 1. */
  public Contacts depth(double depth) {
    this.depth = Check.notNegative(depth, "The depth");
    return this;
  }

  /** Sets the world point where they meet. The default is self's position. */
  public Contacts point(double x, double y) {
    point = Vec2.of(x, y);
    return this;
  }

  /** Sets how far through the step they met, from 0 to 1. The default is 1. */
  public Contacts time(double time) {
    if (Check.notNegative(time, "The time") > 1) {
      throw new IllegalArgumentException("The time is " + time + ", but must be from 0 to 1.");
    }
    this.time = time;
    return this;
  }

  /** Sets a hit's speed of impact, in pixels a second. The default is 0. */
  public Contacts impactSpeed(double speed) {
    impactSpeed = Check.notNegative(speed, "The speed of impact");
    return this;
  }

  /** Names the tile that was met. */
  public Contacts tile(int column, int row, char symbol) {
    tile = CollisionAccess.GET.tile(column, row, symbol);
    return this;
  }

  /** Chooses one of either side's colliders in place of its first. */
  public Contacts collider(ColliderComponent chosen) {
    Entity holder = EcsAccess.GET.entityOf(Check.given(chosen, "The collider"));
    if (holder == self) {
      collider = chosen;
    } else if (holder == other) {
      otherCollider = chosen;
    } else {
      throw new IllegalArgumentException(
          "That collider is on neither " + self + " nor " + other + ". Attach it first.");
    }
    return this;
  }

  /** Returns what self's {@code onHit} or {@code onOverlapBegin} would be given. */
  public Contact contact() {
    return hit().contactFor(self);
  }

  /** Returns what self's {@code onOverlapEnd} would be given. */
  public Contact endContact(OverlapEnd.Reason reason) {
    return overlapEnd(reason).contactFor(self);
  }

  /** Returns a hit. As in a game, side a is the one with the lower id. */
  public Hit hit() {
    return build(
        (a, b) ->
            CollisionAccess.GET.hit(
                a.entity(), a, b.entity(), b, manifold(), time, tile, impactSpeed));
  }

  /** Returns the begin of an overlap. */
  public OverlapBegin overlapBegin() {
    return build(
        (a, b) -> CollisionAccess.GET.begin(a.entity(), a, b.entity(), b, manifold(), time, tile));
  }

  /** Returns the end of an overlap. */
  public OverlapEnd overlapEnd(OverlapEnd.Reason reason) {
    Check.given(reason, "The reason");
    return build((a, b) -> CollisionAccess.GET.end(a.entity(), a, b.entity(), b, reason));
  }

  private boolean selfIsA() {
    return self.id() <= other.id();
  }

  private Manifold manifold() {
    Transform transform = self.get(Transform.class);
    Vec2 at = point != null ? point : transform != null ? transform.position() : Vec2.ZERO;
    return Manifold.of(selfIsA() ? normal.times(-1) : normal, depth, at);
  }

  /** An event takes its entities from its colliders, so a stand-in is attached for that moment. */
  private <E> E build(BiFunction<ColliderComponent, ColliderComponent, E> event) {
    boolean selfBorrows = lend(self, collider);
    boolean otherBorrows = lend(other, otherCollider);
    try {
      return selfIsA()
          ? event.apply(collider, otherCollider)
          : event.apply(otherCollider, collider);
    } finally {
      if (selfBorrows) {
        self.remove(collider);
      }
      if (otherBorrows) {
        other.remove(otherCollider);
      }
    }
  }

  private static boolean lend(Entity entity, ColliderComponent collider) {
    boolean loose = EcsAccess.GET.entityOf(collider) == null;
    if (loose) {
      entity.add(collider);
    }
    return loose;
  }

  private static ColliderComponent firstCollider(Entity entity) {
    ColliderComponent first = entity.get(ColliderComponent.class);
    return first != null ? first : new ColliderComponent().setEnabled(false);
  }
}
