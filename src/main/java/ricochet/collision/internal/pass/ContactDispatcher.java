package ricochet.collision.internal.pass;

import java.util.Arrays;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;
import ricochet.collision.ColliderComponent;
import ricochet.collision.CollisionEvent;
import ricochet.collision.Contact;
import ricochet.collision.ContactListener;
import ricochet.collision.Hit;
import ricochet.collision.OverlapBegin;
import ricochet.collision.OverlapEnd;
import ricochet.collision.Tile;
import ricochet.collision.TileLayer;
import ricochet.collision.internal.CollisionAccess;
import ricochet.collision.internal.SurfaceMotion;
import ricochet.collision.internal.Tracer;
import ricochet.collision.internal.broad.Proxies;
import ricochet.ecs.Component;
import ricochet.ecs.Entity;
import ricochet.ecs.World;
import ricochet.ecs.internal.EcsAccess;
import ricochet.ecs.internal.Watcher;
import ricochet.event.internal.Audience;
import ricochet.event.internal.EventQueue;
import ricochet.event.internal.Guard;
import ricochet.event.internal.Observer;
import ricochet.geometry.Manifold;
import ricochet.geometry.Vec2;
import ricochet.geometry.internal.ContactResult;

/**
 * Delivers collision events: to a's handlers, to b's, then to the game-wide ones. An event is only
 * made if someone would hear it, but it always counts towards the game's history.
 */
public final class ContactDispatcher implements Watcher<ContactListener> {
  /** The kinds of event, each with the hook that hears it. */
  enum Kind {
    HIT(Hit.class, "onHit", 1),
    BEGIN(OverlapBegin.class, "onOverlapBegin", 2),
    END(OverlapEnd.class, "onOverlapEnd", 4);

    final Class<? extends CollisionEvent> type;
    final String hook;
    final int bit;

    Kind(Class<? extends CollisionEvent> type, String hook, int bit) {
      this.type = type;
      this.hook = hook;
      this.bit = bit;
    }
  }

  private static final int ONE_LISTENER = 8;
  private static final int MORE_LISTENERS = 16;

  /** The bits of the hooks that a class overrides. */
  private static final ClassValue<Integer> HOOKS =
      new ClassValue<>() {
        @Override
        protected Integer computeValue(Class<?> type) {
          int bits = 0;
          for (Kind kind : Kind.values()) {
            try {
              Class<?> home = type.getMethod(kind.hook, Contact.class).getDeclaringClass();
              bits |= home == ContactListener.class ? 0 : kind.bit;
            } catch (NoSuchMethodException e) {
              throw new LinkageError(type + " lacks " + kind.hook, e);
            }
          }
          return bits;
        }
      };

  private final Proxies proxies;
  private final Guard guard;
  private final EventQueue events;
  private final SurfaceMotion surface;
  private final double dt;
  private byte[] hooksBySlot = new byte[16];
  private @Nullable Tracer tracer;

  public ContactDispatcher(World world, Proxies proxies) {
    this.proxies = proxies;
    guard = EcsAccess.GET.engine(world).guard;
    events = EcsAccess.GET.engine(world).events;
    surface = new SurfaceMotion(proxies);
    dt = 1 / EcsAccess.GET.engine(world).stepsPerSecond;
    EcsAccess.GET.watch(world, ContactListener.class, this);
  }

  @Override
  public void attached(Entity entity, ContactListener listener) {
    int slot = EcsAccess.GET.slot(entity);
    if (slot >= hooksBySlot.length) {
      hooksBySlot = Arrays.copyOf(hooksBySlot, slot + slot / 2);
    }
    int count = hooksBySlot[slot] == 0 ? ONE_LISTENER : MORE_LISTENERS;
    hooksBySlot[slot] = (byte) (hooksBySlot[slot] | count | HOOKS.get(listener.getClass()));
  }

  @Override
  public void detached(Entity entity, ContactListener listener) {
    int slot = EcsAccess.GET.slot(entity);
    // With several the bits stay, which is safe: they only say that looking is worth it.
    if ((hooksBySlot[slot] & MORE_LISTENERS) == 0) {
      hooksBySlot[slot] = 0;
    }
  }

  public void setTracer(@Nullable Tracer tracer) {
    this.tracer = tracer;
  }

  public @Nullable Tracer tracer() {
    return tracer;
  }

  /** Says whether a hit or begin of these two needs measuring. */
  boolean isHeard(Kind kind, int a, int b) {
    return tracer != null || hasHandler(kind, a, b);
  }

  /** Counts an event in the history. Stored replays hash that, so the mark must never change. */
  void note(Kind kind, int a, int b) {
    events.note((proxies.order(a) * 31 + proxies.order(b)) * 8 + kind.bit);
  }

  /** Says whether a hit of these two would run any of the game's code. */
  public boolean hasHitHandler(int a, int b) {
    return hasHandler(Kind.HIT, a, b);
  }

  /** Delivers a hit or begin; {@code touch} has its normal from a to b. */
  void touched(Kind kind, int a, int b, ContactResult touch, double time) {
    if (!record(kind, a, b, touch)) {
      return;
    }
    if (kind == Kind.HIT) {
      double closing =
          speedOf(a, touch.nx, touch.ny, touch, time) - speedOf(b, touch.nx, touch.ny, touch, time);
      deliver(kind, newHit(a, b, touch, time, closing));
    } else {
      deliver(
          kind,
          CollisionAccess.GET.begin(
              proxies.entity(a),
              proxies.collider(a),
              proxies.entity(b),
              proxies.collider(b),
              manifold(touch),
              time,
              tile(a, b, touch)));
    }
  }

  /** Delivers a hit or begin of which {@code touch} has only the point and the tile. */
  void located(Kind kind, int a, int b, ContactResult touch, Supplier<Manifold> manifold) {
    note(kind, a, b);
    if (!hasHandler(kind, a, b)) {
      return;
    }
    Vec2 closing =
        kind != Kind.HIT
            ? null
            : Vec2.of(
                speedOf(a, 1, 0, touch, 1) - speedOf(b, 1, 0, touch, 1),
                speedOf(a, 0, 1, touch, 1) - speedOf(b, 0, 1, touch, 1));
    deliver(
        kind,
        CollisionAccess.GET.deferred(
            proxies.entity(a),
            proxies.collider(a),
            proxies.entity(b),
            proxies.collider(b),
            manifold,
            tile(a, b, touch),
            closing));
  }

  /** Delivers a hit whose speed of impact is known, and says whether a handler vetoed it. */
  public boolean hit(int a, int b, ContactResult touch, double time, double closing) {
    if (!record(Kind.HIT, a, b, touch)) {
      return false;
    }
    Hit hit = newHit(a, b, touch, time, closing);
    deliver(Kind.HIT, hit);
    return hit.isVetoed();
  }

  /** Returns how fast a proxy's surface moves along a unit vector, at the point of a touch. */
  double speedOf(int proxy, double nx, double ny, ContactResult touch, double time) {
    return surface.load(proxy).speedAlong(nx, ny, touch.px, touch.py, time, dt);
  }

  /** Counts and traces a contact, and says whether it needs an event. */
  private boolean record(Kind kind, int a, int b, ContactResult touch) {
    note(kind, a, b);
    if (tracer != null) {
      tracer.contact(touch.px, touch.py, touch.nx, touch.ny, touch.depth, kind == Kind.HIT);
    }
    return guard.observer != null || hasHandler(kind, a, b);
  }

  private Hit newHit(int a, int b, ContactResult touch, double time, double closing) {
    return CollisionAccess.GET.hit(
        proxies.entity(a),
        proxies.collider(a),
        proxies.entity(b),
        proxies.collider(b),
        manifold(touch),
        time,
        tile(a, b, touch),
        Math.max(0, closing));
  }

  private static Manifold manifold(ContactResult touch) {
    return Manifold.of(Vec2.of(touch.nx, touch.ny), touch.depth, Vec2.of(touch.px, touch.py));
  }

  private @Nullable Tile tile(int a, int b, ContactResult touch) {
    if (touch.piece < 0) {
      return null;
    }
    ColliderComponent first = proxies.collider(a);
    return CollisionAccess.GET.tileOf(
        first instanceof TileLayer ? first : proxies.collider(b), touch.piece);
  }

  void ended(int a, int b, OverlapEnd.Reason reason) {
    note(Kind.END, a, b);
    if (guard.observer != null || hasHandler(Kind.END, a, b)) {
      deliver(
          Kind.END,
          CollisionAccess.GET.end(
              proxies.entity(a),
              proxies.collider(a),
              proxies.entity(b),
              proxies.collider(b),
              reason));
    }
  }

  /** Delivers an event that the pass did not make, such as a test's mock. */
  public void deliver(CollisionEvent event) {
    Kind kind =
        event instanceof Hit ? Kind.HIT : event instanceof OverlapEnd ? Kind.END : Kind.BEGIN;
    guard.run(() -> deliver(kind, event));
  }

  /** What handlers post is delivered too before the next contact is judged. */
  private void deliver(Kind kind, CollisionEvent event) {
    Observer observer = guard.observe(Observer.Kind.EVENT, event);
    // An event that was made only for the observer must not hurry the queue.
    if (observer == null || isAwaited(kind, event.a()) || isAwaited(kind, event.b())) {
      tell(kind, event, event.a(), true);
      tell(kind, event, event.b(), false);
      events.everyone().deliver(event);
      events.drain();
    }
    Guard.observed(observer);
  }

  private boolean isAwaited(Kind kind, @Nullable Entity side) {
    return side == null || events.everyone().hears(kind.type) || hasHandler(kind, side);
  }

  private boolean hasHandler(Kind kind, int a, int b) {
    return events.everyone().hears(kind.type)
        || hasHandler(kind, proxies.entity(a))
        || hasHandler(kind, proxies.entity(b));
  }

  private boolean hasHandler(Kind kind, Entity entity) {
    Audience audience = EcsAccess.GET.audience(entity);
    return (hooks(entity) & kind.bit) != 0 || (audience != null && audience.hears(kind.type));
  }

  /** An entity from outside the world, as in a test, is asked for its listeners every time. */
  private int hooks(Entity entity) {
    int slot = EcsAccess.GET.slot(entity);
    return entity.id() == 0 ? -1 : slot < hooksBySlot.length ? hooksBySlot[slot] : 0;
  }

  private void tell(Kind kind, CollisionEvent event, @Nullable Entity entity, boolean isA) {
    if (entity == null) {
      return; // A mock that names no such side.
    }
    int hooks = hooks(entity);
    if ((hooks & kind.bit) != 0) {
      Contact contact = CollisionAccess.GET.contact(event, isA);
      if ((hooks & MORE_LISTENERS) == 0) {
        call(kind, entity.get(ContactListener.class), contact);
      } else {
        for (ContactListener listener : entity.all(ContactListener.class)) {
          // An earlier listener may have detached this one.
          if (!(listener instanceof Component part)
              || entity.equals(EcsAccess.GET.entityOf(part))) {
            call(kind, listener, contact);
          }
        }
      }
    }
    Audience audience = EcsAccess.GET.audience(entity);
    if (audience != null) {
      audience.deliver(event);
    }
  }

  private void call(Kind kind, @Nullable ContactListener listener, Contact contact) {
    if (listener == null) {
      return;
    }
    Observer observer =
        guard.observer == null || (HOOKS.get(listener.getClass()) & kind.bit) == 0
            ? null
            : guard.observe(Observer.Kind.HANDLER, listener);
    try {
      switch (kind) {
        case HIT -> listener.onHit(contact);
        case BEGIN -> listener.onOverlapBegin(contact);
        case END -> listener.onOverlapEnd(contact);
      }
    } catch (Throwable thrown) {
      guard.record(thrown);
    }
    Guard.observed(observer);
  }
}
