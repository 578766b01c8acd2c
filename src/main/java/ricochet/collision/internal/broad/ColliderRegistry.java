package ricochet.collision.internal.broad;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import org.jspecify.annotations.Nullable;
import ricochet.collision.ColliderComponent;
import ricochet.collision.internal.Channels;
import ricochet.collision.internal.CollisionAccess;
import ricochet.ecs.Entity;
import ricochet.ecs.World;
import ricochet.ecs.internal.EcsAccess;
import ricochet.ecs.internal.Watcher;
import ricochet.event.internal.Guard;
import ricochet.spatial.Transform;
import ricochet.spatial.internal.Pose;
import ricochet.spatial.internal.SpaceContext;
import ricochet.spatial.internal.SpatialAccess;

/** Keeps a proxy for each collider on a living entity, and ties it to that entity's transform. */
public final class ColliderRegistry implements Watcher<ColliderComponent> {
  private static final long PLACE_MASK = (1L << Proxies.PLACE_BITS) - 1;

  public final Proxies proxies;
  public final FilterCache filters = new FilterCache();
  public final Guard guard;

  private final Pose pose = new Pose();
  private int[] firstBySlot = new int[16];
  private int count;

  public ColliderRegistry(World world) {
    guard = EcsAccess.GET.engine(world).guard;
    SpaceContext space = SpaceContext.of(world);
    proxies = new Proxies(space);
    space.listen(proxies);
    space
        .wraps()
        .measureWith(
            entity ->
                entity.all(ColliderComponent.class).stream()
                    .map(ColliderComponent::bounds)
                    .toList());
    EcsAccess.GET.watch(world, ColliderComponent.class, this);
    EcsAccess.GET.watch(
        world,
        Transform.class,
        new Watcher<>() {
          @Override
          public void attached(Entity entity, Transform transform) {
            follow(entity, transform);
          }

          @Override
          public void detached(Entity entity, Transform transform) {
            SpatialAccess.GET.setKey(transform, 0);
            follow(entity, null);
          }
        });
  }

  /** Returns how many colliders there are. */
  public int count() {
    return count;
  }

  /** Returns the proxy of the first collider of an entity of this world, or 0. */
  public int first(Entity entity) {
    int slot = EcsAccess.GET.slot(entity);
    int proxy = slot < firstBySlot.length ? firstBySlot[slot] : 0;
    return proxy != 0 && proxies.entity[proxy] == entity ? proxy : 0;
  }

  @Override
  public void check(ColliderComponent collider) {
    filters.of(collider.channel(), collider.responses());
  }

  @Override
  public void attached(Entity entity, ColliderComponent collider) {
    if (!entity.isAlive()) {
      return;
    }
    FilterData filter = filters.of(collider.channel(), collider.responses());
    int proxy = proxies.allocate();
    count++;
    CollisionAccess.GET.bind(collider, this, proxy, filter.own);
    proxies.collider[proxy] = collider;
    proxies.entity[proxy] = entity;
    proxies.filter[proxy] = filter;
    append(entity, proxy);
    Transform transform = EcsAccess.GET.attached(entity, Transform.class);
    if (transform != null) {
      SpatialAccess.GET.setKey(transform, first(entity));
    }
    position(proxy, transform);
    refiltered(proxy, filter);
    reshaped(proxy);
  }

  @Override
  public void detached(Entity entity, ColliderComponent collider) {
    int proxy = CollisionAccess.GET.proxy(collider);
    if (proxy == 0) {
      return;
    }
    unlink(entity, proxy);
    count--;
    CollisionAccess.GET.bind(collider, null, 0, collider.responses());
    setContinuous(proxy, false);
    proxies.curves.follow(proxy, null);
    proxies.set(proxy, ProxyFlags.LIVE, false);
    proxies.set(proxy, ProxyFlags.RETIRED, true);
    proxies.seams.choose(proxy);
    proxies.invalidate(proxy);
    proxies.retired.add(proxy);
  }

  @Override
  public void presenceChanged(Entity entity, ColliderComponent collider) {
    if (entity.isAlive()) {
      reshaped(CollisionAccess.GET.proxy(collider));
    } else {
      detached(entity, collider);
    }
  }

  /** Takes note of a new shape, offset or flag. */
  public void reshaped(int proxy) {
    ColliderComponent collider = proxies.collider[proxy];
    boolean live = collider.isEnabled() && proxies.entity[proxy].isActive();
    if (live && !proxies.is(proxy, ProxyFlags.LIVE)) {
      proxies.settle(proxy); // It was nowhere while it was off, so it has no path to sweep.
    }
    proxies.set(proxy, ProxyFlags.LIVE, live);
    setContinuous(proxy, isSwept(collider));
    if (collider.sweepsTurns() || proxies.is(proxy, ProxyFlags.HAS_PATH)) {
      proxies.curves.choose(proxy);
    }
    proxies.invalidate(proxy);
  }

  /** Takes note of a new channel, table or veto. */
  public void refiltered(int proxy, FilterData filter) {
    filter.channelData.used = true;
    if (!filter.linked) {
      filter.link();
    }
    setContinuous(proxy, false);
    proxies.filter[proxy] = filter;
    setContinuous(proxy, isSwept(proxies.collider[proxy]));
    proxies.set(proxy, ProxyFlags.IGNORES_ENTITIES, !proxies.collider[proxy].ignored().isEmpty());
    proxies.invalidate(proxy);
    proxies.enlist(proxy, ProxyFlags.NEEDS_PAIRING, proxies.toPair);
  }

  /** Applies a channels file to every collider, or to none if one has a name that it lacks. */
  public void use(@Nullable Channels channels) {
    guard.checkThread();
    List<ColliderComponent> colliders = new ArrayList<>();
    for (int proxy = 1; proxy < proxies.end; proxy++) {
      ColliderComponent collider = proxies.collider[proxy];
      if (collider != null && !proxies.is(proxy, ProxyFlags.RETIRED)) {
        FilterCache.check(channels, collider.channel(), collider.responses());
        colliders.add(collider);
      }
    }
    filters.use(channels);
    for (ColliderComponent collider : colliders) {
      refiltered(
          CollisionAccess.GET.proxy(collider),
          filters.of(collider.channel(), collider.responses()));
    }
  }

  private static boolean isSwept(ColliderComponent collider) {
    return collider.isContinuous() || collider.sweepsTurns();
  }

  private void setContinuous(int proxy, boolean continuous) {
    if (continuous == proxies.is(proxy, ProxyFlags.CONTINUOUS)) {
      return;
    }
    proxies.set(proxy, ProxyFlags.CONTINUOUS, continuous);
    FilterData filter = proxies.filter[proxy];
    filter.continuous += continuous ? 1 : -1;
    if (continuous && filter.continuous == 1) {
      refitForSweeps();
    }
  }

  /** What has moved already may have a fat box that leaves out where it came from. */
  private void refitForSweeps() {
    for (int i = 0; i < proxies.toPair.size; i++) {
      proxies.enlist(proxies.toPair.items[i], ProxyFlags.NEEDS_REFIT, proxies.toRefit);
    }
  }

  private void follow(Entity entity, @Nullable Transform transform) {
    int first = first(entity);
    if (transform != null) {
      SpatialAccess.GET.setKey(transform, first);
    }
    for (int proxy = first; proxy != 0; proxy = proxies.sibling[proxy]) {
      position(proxy, transform);
      proxies.invalidate(proxy);
    }
  }

  /** A collider whose entity has no transform stands at the origin. */
  private void position(int proxy, @Nullable Transform transform) {
    ProxyGeometry.read(transform, pose);
    proxies.setPosition(proxy, pose.x, pose.y);
    proxies.curves.choose(proxy, transform);
    proxies.seams.choose(proxy);
    proxies.settle(proxy);
    proxies.setRotation(proxy, pose.rotation);
  }

  private void append(Entity entity, int proxy) {
    int slot = EcsAccess.GET.slot(entity);
    if (slot >= firstBySlot.length) {
      firstBySlot = Arrays.copyOf(firstBySlot, slot + slot / 4);
    }
    proxies.sibling[proxy] = 0;
    int last = firstBySlot[slot];
    if (last == 0) {
      firstBySlot[slot] = proxy;
      proxies.order[proxy] = entity.id() << Proxies.PLACE_BITS;
      return;
    }
    while (proxies.sibling[last] != 0) {
      last = proxies.sibling[last];
    }
    proxies.sibling[last] = proxy;
    proxies.order[proxy] = proxies.order[last] + 1;
    if ((proxies.order[proxy] & PLACE_MASK) == 0) {
      long order = entity.id() << Proxies.PLACE_BITS;
      for (int each = firstBySlot[slot]; each != 0; each = proxies.sibling[each]) {
        proxies.order[each] = order++;
      }
    }
  }

  private void unlink(Entity entity, int proxy) {
    int slot = EcsAccess.GET.slot(entity);
    int before = firstBySlot[slot];
    if (before == proxy) {
      firstBySlot[slot] = proxies.sibling[proxy];
      Transform transform = EcsAccess.GET.attached(entity, Transform.class);
      if (transform != null) {
        SpatialAccess.GET.setKey(transform, firstBySlot[slot]);
      }
      return;
    }
    while (proxies.sibling[before] != proxy) {
      before = proxies.sibling[before];
    }
    proxies.sibling[before] = proxies.sibling[proxy];
  }
}
