package ricochet.collision;

import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeSet;
import ricochet.ecs.Entity;
import ricochet.geometry.Vec2;
import ricochet.geometry.internal.ContactResult;
import ricochet.geometry.internal.NarrowPhase;
import ricochet.geometry.internal.Placed;
import ricochet.internal.util.Trig;
import ricochet.spatial.Transform;
import ricochet.spatial.internal.Pose;
import ricochet.spatial.internal.SpatialAccess;

/**
 * The oracle: what the pass and the queries should say, found by trying every pair with no index,
 * cache or shortcut. It shares only the narrow phase with the engine.
 */
final class AllPairs {
  /** One stay of a collider on an entity, and where its sweep starts. */
  static final class Body {
    final Entity entity;
    final ColliderComponent collider;
    final int serial;
    boolean attached = true;
    Transform transform;
    Vec2 start;

    Body(Entity entity, ColliderComponent collider, Transform transform, int serial) {
      this.entity = entity;
      this.collider = collider;
      this.transform = transform;
      this.serial = serial;
      settle();
    }

    boolean isLive() {
      return attached && entity.isActive() && collider.isEnabled();
    }

    void settle() {
      start = transform.position();
    }

    Vec2 travel() {
      return transform.position().minus(start);
    }

    Placed place() {
      Pose pose = new Pose();
      SpatialAccess.GET.read(transform, pose);
      Vec2 at = transform.toWorld(collider.offset());
      Placed placed = new Placed();
      placed.set(
          collider.shape(),
          at.exactX(),
          at.exactY(),
          Trig.cos(pose.rotation),
          Trig.sin(pose.rotation),
          pose.scaleX,
          pose.scaleY);
      placed.oneWay(collider.isOneWay());
      placed.trail(0, travel().exactY());
      return placed;
    }

    Placed placeAtStart() {
      Placed placed = place();
      placed.moveTo(placed.x() - travel().exactX(), placed.y() - travel().exactY());
      return placed;
    }
  }

  record Pair(Body a, Body b) {}

  /** An event without its measurements; {@code what} is hit, begin or an end's reason. */
  record Told(String what, ColliderComponent a, ColliderComponent b) {}

  private record Crossing(double rank, Pair pair) {}

  private static final Comparator<Body> BY_ID =
      Comparator.<Body>comparingLong(body -> body.entity.id())
          .thenComparingInt(body -> body.serial);
  private static final Comparator<Pair> BY_IDS =
      Comparator.comparing(Pair::a, BY_ID).thenComparing(Pair::b, BY_ID);

  final NarrowPhase narrow = new NarrowPhase();
  final ContactResult touch = new ContactResult();
  final List<Body> bodies = new ArrayList<>();
  final Set<Pair> overlapping = new TreeSet<>(BY_IDS);
  Map<String, Map<String, Response>> defaults = Map.of();
  private final ArrayDeque<Pair> ends = new ArrayDeque<>();
  private final ArrayDeque<Pair> crossings = new ArrayDeque<>();
  private final ArrayDeque<Pair> touches = new ArrayDeque<>();

  List<Body> live() {
    return bodies.stream().filter(Body::isLive).sorted(BY_ID).toList();
  }

  Response response(Body a, Body b) {
    boolean vetoed =
        a.collider.ignored().contains(b.entity) || b.collider.ignored().contains(a.entity);
    return vetoed || a.entity.equals(b.entity)
        ? Response.IGNORE
        : response(a.collider.channel(), a.collider.responses(), b.collider);
  }

  Response response(String channel, Map<String, Response> table, ColliderComponent other) {
    return Collections.max(
        List.of(
            answer(channel, table, other.channel()),
            answer(other.channel(), other.responses(), channel)));
  }

  /** Lists what has ended and what touches. Sweeps are modelled for overlaps only. */
  void beginPass() {
    Set<Pair> ended = new TreeSet<>(BY_IDS);
    for (Pair pair : overlapping) {
      if (meeting(pair) != Response.OVERLAP) {
        ended.add(pair);
      }
    }
    ends.addAll(ended);
    List<Crossing> crossed = new ArrayList<>();
    List<Body> live = live();
    for (int i = 0; i < live.size(); i++) {
      for (Body b : live.subList(i + 1, live.size())) {
        Pair pair = new Pair(live.get(i), b);
        if (overlapping.contains(pair) && !ended.contains(pair)) {
          continue;
        }
        if (crosses(pair) && !(ended.contains(pair) && touch.depth > 0)) {
          crossed.add(new Crossing(touch.rank, pair));
        } else if (meeting(pair) != Response.IGNORE) {
          touches.add(pair);
        }
      }
    }
    crossed.stream()
        .sorted(Comparator.comparingDouble(Crossing::rank))
        .map(Crossing::pair)
        .forEach(crossings::add);
  }

  /** Returns the pass's next event as things stand after the handlers so far, or null. */
  Told next() {
    if (!ends.isEmpty()) {
      return end(ends.remove());
    }
    if (!crossings.isEmpty()) {
      return begin(crossings.remove());
    }
    while (!touches.isEmpty()) {
      Pair pair = touches.remove();
      Response response = meeting(pair);
      if (response != Response.IGNORE) {
        return response == Response.BLOCK ? told("hit", pair) : begin(pair);
      }
    }
    return null;
  }

  Told end(Pair pair) {
    overlapping.remove(pair);
    if (!pair.a().entity.isAlive() || !pair.b().entity.isAlive()) {
      return told("DESTROYED", pair);
    } else if (!pair.a().isLive() || !pair.b().isLive()) {
      return told("DISABLED", pair);
    }
    return told(
        response(pair.a(), pair.b()) == Response.OVERLAP ? "SEPARATED" : "FILTER_CHANGED", pair);
  }

  /** Returns how a pair meets now, leaving its measurements in {@link #touch}. */
  Response meeting(Pair pair) {
    Response response =
        pair.a().isLive() && pair.b().isLive() ? response(pair.a(), pair.b()) : Response.IGNORE;
    return response != Response.IGNORE && narrow.touch(pair.a().place(), pair.b().place(), touch)
        ? response
        : Response.IGNORE;
  }

  private boolean crosses(Pair pair) {
    Vec2 travel = pair.a().travel().minus(pair.b().travel());
    return (pair.a().collider.isContinuous() || pair.b().collider.isContinuous())
        && !travel.equals(Vec2.ZERO)
        && response(pair.a(), pair.b()) != Response.IGNORE
        && narrow.cast(
            pair.a().placeAtStart(),
            travel.exactX(),
            travel.exactY(),
            pair.b().placeAtStart(),
            touch);
  }

  private Response answer(String channel, Map<String, Response> own, String to) {
    return own.getOrDefault(
        to, defaults.getOrDefault(channel, Map.of()).getOrDefault(to, Response.IGNORE));
  }

  private Told begin(Pair pair) {
    overlapping.add(pair);
    return told("begin", pair);
  }

  private static Told told(String what, Pair pair) {
    return new Told(what, pair.a().collider, pair.b().collider);
  }
}
