package ricochet.collision;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.function.BiPredicate;
import java.util.function.Predicate;
import ricochet.collision.AllPairs.Body;
import ricochet.collision.AllPairs.Pair;
import ricochet.ecs.Entity;
import ricochet.geometry.Gap;
import ricochet.geometry.Shape;
import ricochet.geometry.Vec2;
import ricochet.geometry.internal.ContactResult;
import ricochet.geometry.internal.Placed;

/** Asks one random query through one random filter, and compares it with trying every collider. */
final class QueryOracle {
  private record Met(double rank, double distance, ColliderComponent collider) {}

  private final Collisions collisions;
  private final AllPairs oracle;
  private final Chaos chaos;
  private Filter filter;
  private List<Body> seen;

  /** How many answers of each kind of query were not empty. */
  final int[] found = new int[7];

  QueryOracle(Collisions collisions, AllPairs oracle, Chaos chaos) {
    this.collisions = collisions;
    this.oracle = oracle;
    this.chaos = chaos;
  }

  void check() {
    chooseFilter();
    List<Body> live = oracle.live();
    Vec2 at =
        live.isEmpty() || chaos.random.nextBoolean()
            ? chaos.place()
            : chaos.pick(live).transform.position().plus(chaos.vector(3));
    int kind = chaos.random.nextInt(found.length);
    boolean any =
        switch (kind) {
          case 0 -> overlaps(chaos.entity());
          case 1 -> query(chaos.shape(), at);
          case 2 ->
              same(
                  collisions.at(at, filter),
                  body ->
                      oracle.narrow.contains(body.place(), at.exactX(), at.exactY(), oracle.touch));
          case 3, 4 -> ray(at, kind == 3);
          case 5 -> shapeCast(chaos.shape(), at);
          default -> distance(chaos.entity(), chaos.entity());
        };
    found[kind] += any ? 1 : 0;
  }

  private void chooseFilter() {
    filter = Filter.any();
    Predicate<Body> sees = body -> true;
    if (chaos.random.nextBoolean()) {
      String channel = chaos.pick(Chaos.CHANNELS);
      String blocked = chaos.pick(Chaos.CHANNELS);
      Response least = chaos.random.nextBoolean() ? Response.BLOCK : Response.OVERLAP;
      Entity spared = chaos.entity();
      filter =
          (least == Response.BLOCK ? filter.blockersOnly() : filter)
              .channel(channel)
              .blocks(blocked)
              .ignore(spared);
      sees =
          body ->
              !body.entity.equals(spared)
                  && oracle
                          .response(channel, Map.of(blocked, Response.BLOCK), body.collider)
                          .compareTo(least)
                      >= 0;
    }
    seen = oracle.live().stream().filter(sees).toList();
  }

  private boolean overlaps(Entity entity) {
    List<Body> own = bodiesOf(entity);
    return same(
        collisions.overlaps(entity, filter),
        other ->
            own.stream()
                .anyMatch(self -> oracle.meeting(new Pair(self, other)) != Response.IGNORE));
  }

  private boolean query(Shape shape, Vec2 at) {
    Placed probe = probe(shape, at);
    probe.seesOneWayAsSolid(true);
    return same(
        collisions.query(shape, at, filter), body -> oracle.narrow.intersects(probe, body.place()));
  }

  private boolean ray(Vec2 from, boolean all) {
    Vec2 direction = direction();
    double range = chaos.random.nextInt(8) == 0 ? Double.POSITIVE_INFINITY : range();
    List<Met> met =
        cast(
            (placed, touch) ->
                oracle.narrow.ray(
                    placed,
                    from.exactX(),
                    from.exactY(),
                    direction.exactX(),
                    direction.exactY(),
                    range,
                    touch),
            1);
    return all
        ? same(collisions.raycastAll(from, direction.times(4), range, filter), met)
        : sameFirst(collisions.raycast(from, direction.times(4), range, filter), met);
  }

  private boolean shapeCast(Shape shape, Vec2 from) {
    Vec2 direction = direction();
    double range = range();
    Vec2 move = direction.times(range);
    Placed probe = probe(shape, from);
    return sameFirst(
        collisions.shapeCast(shape, from, direction, range, filter),
        cast(
            (placed, touch) ->
                oracle.narrow.cast(probe, move.exactX(), move.exactY(), placed, touch),
            range));
  }

  private boolean distance(Entity a, Entity b) {
    Float least =
        bodiesOf(a).stream()
            .flatMap(
                one ->
                    bodiesOf(b).stream()
                        .map(other -> oracle.narrow.gap(one.place(), other.place())))
            .filter(Objects::nonNull)
            .map(Gap::distance)
            .min(Float::compare)
            .orElse(null);
    Gap gap = collisions.distance(a, b);
    if (least == null) {
      assertThat(gap).isNull();
    } else {
      assertThat(gap.distance()).isCloseTo(least, within(1e-3f + least * 1e-6f));
    }
    return least != null;
  }

  private List<Met> cast(BiPredicate<Placed, ContactResult> meets, double length) {
    List<Met> met = new ArrayList<>();
    ContactResult touch = new ContactResult();
    for (Body body : seen) {
      if (meets.test(body.place(), touch)) {
        met.add(new Met(touch.rank, touch.time * length, body.collider));
      }
    }
    met.sort(Comparator.comparingDouble(Met::rank));
    return met;
  }

  private boolean same(List<ColliderComponent> actual, Predicate<Body> expected) {
    assertThat(actual)
        .isEqualTo(seen.stream().filter(expected).map(body -> body.collider).toList());
    return !actual.isEmpty();
  }

  private static boolean same(List<CastHit> actual, List<Met> expected) {
    assertThat(actual.stream().map(CastHit::collider).toList())
        .isEqualTo(expected.stream().map(Met::collider).toList());
    for (int i = 0; i < actual.size(); i++) {
      double distance = expected.get(i).distance();
      assertThat((double) actual.get(i).distance())
          .isCloseTo(distance, within(1e-3 + distance * 1e-6));
    }
    return !actual.isEmpty();
  }

  private static boolean sameFirst(CastHit actual, List<Met> expected) {
    return same(actual == null ? List.of() : List.of(actual), expected.stream().limit(1).toList());
  }

  private List<Body> bodiesOf(Entity entity) {
    return oracle.live().stream().filter(body -> body.entity.equals(entity)).toList();
  }

  private Vec2 direction() {
    return chaos.random.nextInt(4) == 0
        ? chaos.pick(List.of(Vec2.of(1, 0), Vec2.of(-1, 0), Vec2.of(0, 1), Vec2.of(0, -1)))
        : Vec2.fromAngle(chaos.random.nextDouble(7));
  }

  private double range() {
    return chaos.random.nextDouble(3 * chaos.spread());
  }

  private static Placed probe(Shape shape, Vec2 at) {
    Placed probe = new Placed();
    probe.set(shape, at.exactX(), at.exactY(), 1, 0, 1, 1);
    return probe;
  }
}
