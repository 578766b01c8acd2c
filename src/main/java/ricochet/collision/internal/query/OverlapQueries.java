package ricochet.collision.internal.query;

import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;
import ricochet.collision.ColliderComponent;
import ricochet.collision.Response;
import ricochet.collision.internal.Tracer;
import ricochet.collision.internal.broad.BroadPhase;
import ricochet.collision.internal.broad.ColliderRegistry;
import ricochet.collision.internal.broad.Proxies;
import ricochet.collision.internal.broad.ProxyFlags;
import ricochet.collision.internal.pass.KeySorter;
import ricochet.collision.internal.pass.ProxyNarrowPhase;
import ricochet.ecs.Entity;
import ricochet.geometry.Gap;
import ricochet.geometry.Shape;
import ricochet.geometry.Vec2;
import ricochet.geometry.internal.Placed;
import ricochet.internal.util.Check;
import ricochet.internal.util.Ints;

/** The queries that ask what is in a place. */
public final class OverlapQueries {
  /** The reach, in pixels, from which a slanted shape's box may hold much that is far from it. */
  private static final double LONG = 128;

  private final ColliderRegistry registry;
  private final Proxies proxies;
  private final BroadPhase broadPhase;
  private final ProxyNarrowPhase narrowPhase;
  private final QueryFilter queryFilter;
  private final Placed probe = new Placed();
  private final Ints near = new Ints();
  private final KeySorter sorter = new KeySorter();

  public OverlapQueries(
      ColliderRegistry registry,
      BroadPhase broadPhase,
      ProxyNarrowPhase narrowPhase,
      QueryFilter queryFilter) {
    this.registry = registry;
    this.broadPhase = broadPhase;
    this.narrowPhase = narrowPhase;
    this.queryFilter = queryFilter;
    proxies = registry.proxies;
    probe.seesOneWayAsSolid(true);
  }

  public List<ColliderComponent> overlaps(Entity entity) {
    broadPhase.refit();
    for (int own = registry.first(entity); own != 0; own = proxies.sibling(own)) {
      if (!proxies.is(own, ProxyFlags.LIVE)) {
        continue;
      }
      Placed self = narrowPhase.geometry.place(own, narrowPhase.placedA);
      broadPhase.searchPartners(own, self.minX(), self.minY(), self.maxX(), self.maxY(), near);
      for (int i = 0; i < near.size; i++) {
        int other = near.items[i];
        if (proxies.response(own, other) != Response.IGNORE
            && queryFilter.passes(other)
            && narrowPhase.intersect(own, other)) {
          keep(other);
        }
      }
    }
    return results(new ArrayList<>());
  }

  public List<ColliderComponent> query(Shape shape, Vec2 at) {
    Check.given(at, "The query's position");
    probe.set(Check.given(shape, "The query's shape"), at.exactX(), at.exactY(), 1, 0, 1, 1);
    broadPhase.search(queryFilter, probe.minX(), probe.minY(), probe.maxX(), probe.maxY(), near);
    for (int i = 0; i < near.size; i++) {
      int other = near.items[i];
      if (queryFilter.passes(other)
          && (narrowPhase.narrow.intersects(probe, place(other))
              || (isSeamless(other)
                  && narrowPhase.across.anyCopy(
                      other, copy -> narrowPhase.narrow.intersects(probe, copy))))) {
        keep(other);
      }
    }
    return results(new ArrayList<>());
  }

  public List<ColliderComponent> at(Vec2 point) {
    double x = Check.given(point, "The point").exactX();
    double y = point.exactY();
    broadPhase.search(queryFilter, x, y, x, y, near);
    for (int i = 0; i < near.size; i++) {
      int other = near.items[i];
      if (queryFilter.passes(other)
          && (narrowPhase.narrow.contains(place(other), x, y, narrowPhase.touch)
              || (isSeamless(other)
                  && narrowPhase.across.anyCopy(
                      other,
                      copy -> narrowPhase.narrow.contains(copy, x, y, narrowPhase.touch))))) {
        keep(other);
      }
    }
    probe.setCircle(x, y, 0);
    return results(new ArrayList<>());
  }

  /** Replaces the contents of {@code out} with what blocks a proxy near a box, in id order. */
  public void blockers(
      int proxy,
      boolean withMovers,
      double minX,
      double minY,
      double maxX,
      double maxY,
      List<ColliderComponent> out) {
    out.clear();
    if (!proxies.is(proxy, ProxyFlags.LIVE)) {
      return;
    }
    broadPhase.refit();
    broadPhase.searchBlockers(proxy, withMovers, minX, minY, maxX, maxY, near);
    for (int i = 0; i < near.size; i++) {
      int other = near.items[i];
      if (proxies.response(proxy, other) == Response.BLOCK
          && (proxies.reach(other) < LONG || !place(other).isClearOf(minX, minY, maxX, maxY))) {
        keep(other);
      }
    }
    results(out);
  }

  /** Returns the live colliders that may meet a box, in id order. */
  public List<ColliderComponent> near(double minX, double minY, double maxX, double maxY) {
    broadPhase.search(any -> true, minX, minY, maxX, maxY, near);
    for (int i = 0; i < near.size; i++) {
      keep(near.items[i]);
    }
    return results(new ArrayList<>());
  }

  /** Returns those of {@link #near} that pass the filter in use. */
  public List<ColliderComponent> nearAndSeen(double minX, double minY, double maxX, double maxY) {
    broadPhase.search(any -> true, minX, minY, maxX, maxY, near);
    for (int i = 0; i < near.size; i++) {
      if (queryFilter.passes(near.items[i])) {
        keep(near.items[i]);
      }
    }
    return results(new ArrayList<>());
  }

  /** Returns the least gap between the live colliders of two entities. */
  public @Nullable Gap distance(Entity a, Entity b) {
    broadPhase.refit();
    Gap least = null;
    for (int own = registry.first(a); own != 0; own = proxies.sibling(own)) {
      for (int other = registry.first(b); other != 0; other = proxies.sibling(other)) {
        if (proxies.areLive(own, other)) {
          Gap gap = narrowPhase.across.gap(own, other);
          least = gap != null && (least == null || gap.distance() < least.distance()) ? gap : least;
        }
      }
    }
    return least;
  }

  /** Shows the last shape or point query to the overlay, as a hit if anything was found. */
  public <T> List<T> traced(List<T> found, @Nullable Tracer tracer) {
    if (tracer != null) {
      tracer.probe(probe, !found.isEmpty());
    }
    return found;
  }

  private boolean isSeamless(int proxy) {
    return proxies.is(proxy, ProxyFlags.SEAMLESS);
  }

  private Placed place(int proxy) {
    return narrowPhase.geometry.place(proxy, narrowPhase.placedB);
  }

  private void keep(int proxy) {
    sorter.add(proxy, proxies.order(proxy), 0);
  }

  private List<ColliderComponent> results(List<ColliderComponent> out) {
    sorter.drainTo(near);
    for (int i = 0; i < near.size; i++) {
      if (i == 0 || near.items[i] != near.items[i - 1]) {
        out.add(proxies.collider(near.items[i]));
      }
    }
    return out;
  }
}
