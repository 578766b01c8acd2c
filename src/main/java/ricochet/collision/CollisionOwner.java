package ricochet.collision;

import java.util.function.Consumer;
import ricochet.collision.internal.PairRoute;
import ricochet.ecs.Entity;
import ricochet.ecs.Owner;
import ricochet.event.Subscription;
import ricochet.internal.util.Check;

/**
 * An owner with typed collision handlers: the game or a mode. They run after the two sides' own
 * handlers, in the order subscribed. A pair of one class with itself is handled once. A system gets
 * the same from {@link CollisionEvent#match} and {@link CollisionEvent#contactFor}.
 */
public abstract class CollisionOwner extends Owner {
  /** For the engine's own classes; extend one of those. */
  protected CollisionOwner() {}

  /** Handles every hit between a {@code FirstType} and a {@code SecondType}. */
  public final <FirstType, SecondType> Subscription onHit(
      Class<FirstType> a, Class<SecondType> b, PairHandler<FirstType, SecondType> handler) {
    return onPair(Hit.class, a, b, handler);
  }

  /** Handles every hit of one entity, as it sees them. */
  public final Subscription onHit(Entity entity, Consumer<Contact> handler) {
    return onSide(Hit.class, entity, handler);
  }

  /** Handles the begin of every overlap between a {@code FirstType} and a {@code SecondType}. */
  public final <FirstType, SecondType> Subscription onOverlap(
      Class<FirstType> a, Class<SecondType> b, PairHandler<FirstType, SecondType> handler) {
    return onPair(OverlapBegin.class, a, b, handler);
  }

  /** Handles the begin of every overlap of one entity, as it sees them. */
  public final Subscription onOverlap(Entity entity, Consumer<Contact> handler) {
    return onSide(OverlapBegin.class, entity, handler);
  }

  /** Handles the end of every overlap between a {@code FirstType} and a {@code SecondType}. */
  public final <FirstType, SecondType> Subscription onOverlapEnd(
      Class<FirstType> a, Class<SecondType> b, PairHandler<FirstType, SecondType> handler) {
    return onPair(OverlapEnd.class, a, b, handler);
  }

  /** Handles the end of every overlap of one entity, as it sees them. */
  public final Subscription onOverlapEnd(Entity entity, Consumer<Contact> handler) {
    return onSide(OverlapEnd.class, entity, handler);
  }

  private <FirstType, SecondType> Subscription onPair(
      Class<? extends CollisionEvent> type,
      Class<FirstType> a,
      Class<SecondType> b,
      PairHandler<FirstType, SecondType> handler) {
    Check.given(a, "The first class");
    Check.given(b, "The second class");
    Check.given(handler, "The handler");
    return on(
        type,
        new PairRoute(
            type, a, b, handler, event -> CollisionEvent.matchPair(event, a, b, handler)));
  }

  private Subscription onSide(
      Class<? extends CollisionEvent> type, Entity entity, Consumer<Contact> handler) {
    Check.given(handler, "The handler");
    return on(entity, type, event -> handler.accept(Contact.of(event, entity.equals(event.a()))));
  }
}
