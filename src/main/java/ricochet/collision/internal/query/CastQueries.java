package ricochet.collision.internal.query;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import org.jspecify.annotations.Nullable;
import ricochet.collision.CastHit;
import ricochet.collision.internal.CollisionAccess;
import ricochet.collision.internal.Tracer;
import ricochet.collision.internal.broad.BroadPhase;
import ricochet.collision.internal.broad.GridTraversal;
import ricochet.collision.internal.broad.Proxies;
import ricochet.collision.internal.broad.ProxyFlags;
import ricochet.collision.internal.broad.Seams;
import ricochet.collision.internal.pass.ProxyNarrowPhase;
import ricochet.geometry.Shape;
import ricochet.geometry.Vec2;
import ricochet.geometry.internal.ContactResult;
import ricochet.geometry.internal.NarrowPhase;
import ricochet.geometry.internal.Placed;
import ricochet.internal.util.Check;

/** Rays and shape casts. */
public final class CastQueries extends GridTraversal {
  private record Found(double rank, long order, CastHit hit) {}

  private static final Comparator<Found> NEAREST_FIRST =
      Comparator.comparingDouble(Found::rank).thenComparingLong(Found::order);

  /** A cast shape needs an end; no level is this many pixels across. */
  private static final double FARTHEST = 1e8;

  private final Proxies proxies;
  private final ProxyNarrowPhase narrowPhase;
  private final QueryFilter queryFilter;
  private final Placed probe = new Placed();
  private boolean hasShape;
  private double fullRange;

  /** Where all hits are collected; null when only the nearest is wanted. */
  private @Nullable List<Found> all;

  private ContactResult touch = new ContactResult();
  private ContactResult nearestTouch = new ContactResult();
  private int nearest;

  /** Which of the {@link Seams} images the walk is for. */
  private int image;

  public CastQueries(
      Proxies proxies,
      BroadPhase broadPhase,
      ProxyNarrowPhase narrowPhase,
      QueryFilter queryFilter) {
    super(broadPhase);
    this.proxies = proxies;
    this.narrowPhase = narrowPhase;
    this.queryFilter = queryFilter;
  }

  /** Sets up a cast of a shape, or with none, of a ray. */
  public void aim(@Nullable Shape shape, Vec2 from, Vec2 direction, double maxDistance) {
    originX = Check.given(from, "The start").exactX();
    originY = from.exactY();
    double dx = Check.given(direction, "The direction").exactX();
    double dy = direction.exactY();
    double longer = Math.max(Math.abs(dx), Math.abs(dy));
    if (longer == 0) {
      throw new IllegalArgumentException(
          "The direction is (0, 0), so it points nowhere. Check it before you cast.");
    }
    if (maxDistance != Double.POSITIVE_INFINITY) {
      Check.notNegative(maxDistance, "The range");
    }
    dx /= longer;
    dy /= longer;
    double length = Math.sqrt(dx * dx + dy * dy);
    directionX = dx / length;
    directionY = dy / length;
    hasShape = shape != null;
    range = fullRange = hasShape ? Math.min(maxDistance, FARTHEST) : maxDistance;
    if (shape != null) {
      probe.set(shape, originX, originY, 1, 0, 1, 1);
    }
  }

  public @Nullable CastHit nearest(@Nullable Tracer tracer) {
    all = null;
    run();
    trace(tracer, nearest == 0 ? fullRange : nearestTouch.time, nearest != 0);
    return nearest == 0 ? null : hit(nearest, nearestTouch);
  }

  public List<CastHit> every(@Nullable Tracer tracer) {
    List<Found> found = new ArrayList<>();
    all = found;
    run();
    all = null;
    trace(tracer, fullRange, !found.isEmpty());
    found.sort(NEAREST_FIRST);
    if (proxies.seams.areUsed()) {
      Set<Long> met = new HashSet<>();
      found.removeIf(each -> !met.add(each.order())); // Each collider counts where it is first met.
    }
    return found.stream().map(Found::hit).toList();
  }

  @Override
  protected void visit(int proxy) {
    if (!proxies.seams.has(proxy, image)
        || !queryFilter.passes(proxy)
        || !(hasShape ? castShape(proxy) : castRay(proxy))) {
      return;
    }
    if (all != null) {
      all.add(new Found(touch.time, proxies.order(proxy), hit(proxy, touch)));
    } else if (nearest == 0
        || touch.rank < nearestTouch.rank
        || (touch.rank == nearestTouch.rank && proxies.order(proxy) < proxies.order(nearest))) {
      ContactResult spare = nearestTouch;
      nearestTouch = touch;
      touch = spare;
      nearest = proxy;
      range = Math.min(range, nearestTouch.rank + NarrowPhase.SLOP);
    }
  }

  private CastHit hit(int proxy, ContactResult where) {
    return CollisionAccess.GET.castHit(proxies.entity(proxy), proxies.collider(proxy), where);
  }

  private void run() {
    nearest = 0;
    int images = proxies.seams.areUsed() ? Seams.IMAGES : 1;
    for (image = 0; image < images; image++) {
      // The proxies whose images lie along the cast are themselves along a shifted one.
      double x = proxies.seams.shiftX(image);
      double y = proxies.seams.shiftY(image);
      if (hasShape) {
        carry(probe.minX() - x, probe.minY() - y, probe.maxX() - x, probe.maxY() - y);
      } else {
        carry(originX - x, originY - y, originX - x, originY - y);
      }
      walkGrids(queryFilter);
    }
  }

  private boolean castRay(int proxy) {
    if (image == 0 && proxies.is(proxy, ProxyFlags.ROUND)) {
      return NarrowPhase.rayCircle(
          proxies.x(proxy),
          proxies.y(proxy),
          proxies.reach(proxy),
          originX,
          originY,
          directionX,
          directionY,
          range,
          touch);
    }
    Placed target = narrowPhase.across.place(proxy, image);
    return narrowPhase.narrow.ray(target, originX, originY, directionX, directionY, range, touch);
  }

  /** Leaves the touch as a ray would: distances for times, and the normal out of the target. */
  private boolean castShape(int proxy) {
    Placed target = narrowPhase.across.place(proxy, image);
    if (!narrowPhase.narrow.cast(
        probe, directionX * fullRange, directionY * fullRange, target, touch)) {
      return false;
    }
    touch.time *= fullRange;
    touch.rank *= fullRange;
    touch.nx = 0 - touch.nx;
    touch.ny = 0 - touch.ny;
    return true;
  }

  private void trace(@Nullable Tracer tracer, double distance, boolean hit) {
    if (tracer == null) {
      return;
    }
    double endX = originX + directionX * Math.min(distance, FARTHEST);
    double endY = originY + directionY * Math.min(distance, FARTHEST);
    tracer.ray(originX, originY, endX, endY, hit);
    if (hasShape) {
      probe.moveTo(endX, endY);
      tracer.probe(probe, hit);
    }
  }
}
