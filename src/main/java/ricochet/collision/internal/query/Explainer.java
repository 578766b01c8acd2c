package ricochet.collision.internal.query;

import com.google.errorprone.annotations.FormatMethod;
import java.math.BigDecimal;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import org.jspecify.annotations.Nullable;
import ricochet.collision.ColliderComponent;
import ricochet.collision.Response;
import ricochet.collision.internal.CollisionAccess;
import ricochet.collision.internal.broad.ColliderRegistry;
import ricochet.collision.internal.broad.ProxyGeometry;
import ricochet.collision.internal.pass.ProxyNarrowPhase;
import ricochet.ecs.Entity;
import ricochet.ecs.World;
import ricochet.ecs.internal.EcsAccess;
import ricochet.geometry.Gap;
import ricochet.geometry.internal.NarrowPhase;
import ricochet.geometry.internal.Placed;
import ricochet.spatial.Transform;

/** Says why two entities do or do not collide. */
public final class Explainer {
  /** How near a pair of colliders comes to colliding; the nearest pair is the one explained. */
  private record Verdict(int progress, double gap, String text) {}

  private final World world;
  private final ColliderRegistry registry;
  private final ProxyNarrowPhase narrowPhase;

  public Explainer(World world, ColliderRegistry registry, ProxyNarrowPhase narrowPhase) {
    this.world = world;
    this.registry = registry;
    this.narrowPhase = narrowPhase;
  }

  public String explain(Entity a, Entity b) {
    String absent = absence(a);
    absent = absent != null ? absent : absence(b);
    if (absent != null) {
      return absent;
    }
    if (a.equals(b)) {
      return "Both are the same entity, %s, whose colliders never meet; put one on another entity."
          .formatted(a);
    }
    List<Verdict> verdicts = new ArrayList<>();
    for (ColliderComponent own : collidersOf(a)) {
      for (ColliderComponent other : collidersOf(b)) {
        verdicts.add(judge(own, other));
      }
    }
    Comparator<Verdict> nearest =
        Comparator.comparingInt(Verdict::progress).reversed().thenComparingDouble(Verdict::gap);
    return Collections.min(verdicts, nearest).text();
  }

  private @Nullable String absence(Entity entity) {
    if (!entity.isAlive()) {
      return entity + " is destroyed, so it collides with nothing; spawn a new one.";
    } else if (!world.equals(EcsAccess.GET.worldOf(entity))) {
      return entity + " is not in this world; spawn it first.";
    } else if (!entity.isActive()) {
      return entity + " is inactive, so it collides with nothing; call setActive(true).";
    } else if (collidersOf(entity).isEmpty()) {
      return entity + " has no collider; attach a ColliderComponent.";
    }
    return null;
  }

  /** Leaves out one that is still readable while it is being removed. */
  private static List<ColliderComponent> collidersOf(Entity entity) {
    return entity.all(ColliderComponent.class).stream()
        .filter(each -> CollisionAccess.GET.proxy(each) != 0)
        .toList();
  }

  private Verdict judge(ColliderComponent a, ColliderComponent b) {
    for (ColliderComponent side : List.of(a, b)) {
      Entity other = (side == a ? b : a).entity();
      if (!side.isEnabled()) {
        return verdict(0, "The %s is disabled; call setEnabled(true) on it.", side);
      } else if (side.ignored().contains(other)) {
        return verdict(
            2, "The %s has vetoed %s with ignore(...); call stopIgnoring on it.", side, other);
      } else if (ProxyGeometry.placeAnew(side).isEmpty()) {
        return verdict(1, "The %s has no area; give it a larger shape or scale.", side);
      }
    }
    if (registry.proxies.curves.areKin(
        CollisionAccess.GET.proxy(a), CollisionAccess.GET.proxy(b))) {
      return verdict(
          2,
          "Of %s and %s, one is carried by the other; call setCollidesWithParent(true) on the"
              + " child's ChildOf.",
          a.entity(),
          b.entity());
    }
    Response response =
        registry.proxies.response(CollisionAccess.GET.proxy(a), CollisionAccess.GET.proxy(b));
    if (response == Response.IGNORE) {
      return verdict(
          1,
          "Both tables ignore: the %s and the %s do not answer each other's channel; call"
              + " blocks(\"%s\") or overlaps(\"%3$s\") on the first, or say so in channels.yaml.%4$s",
          a,
          b,
          b.channel(),
          spelling(a, b));
    }
    return place(a, b, response == Response.BLOCK ? "block" : "overlap");
  }

  private String spelling(ColliderComponent a, ColliderComponent b) {
    List<String> unused =
        registry.filters.unused().stream()
            .filter(name -> a.responses().containsKey(name) || b.responses().containsKey(name))
            .toList();
    return unused.isEmpty()
        ? ""
        : " No collider has been on \""
            + String.join("\" or \"", unused)
            + "\"; check the spelling.";
  }

  private Verdict place(ColliderComponent a, ColliderComponent b, String response) {
    String pair = "The %s and the %s".formatted(a, b);
    if (narrowPhase.measure(CollisionAccess.GET.proxy(a), CollisionAccess.GET.proxy(b))) {
      return verdict(
          5,
          "%s collide: they %s and are %s px deep, so they raise %s%s.",
          pair,
          response,
          pixels(narrowPhase.touch.depth),
          response.equals("block") ? "a Hit in every step" : "one OverlapBegin and no Hit",
          world.isPaused() ? " once the game is no longer paused" : "");
    }
    Gap gap = narrowPhase.across.gap(CollisionAccess.GET.proxy(a), CollisionAccess.GET.proxy(b));
    if (gap == null) {
      return verdict(
          1, "%s cannot meet: a tile layer needs tiles, and meets only plain colliders.", pair);
    }
    if (gap.distance() > NarrowPhase.SLOP) {
      String unplaced =
          a.entity().has(Transform.class) && b.entity().has(Transform.class)
              ? "move them together"
              : "one has no Transform and so stands at (0, 0); add one";
      return new Verdict(
          3,
          gap.distance(),
          "%s would %s, but are %s px apart; %s."
              .formatted(pair, response, pixels(gap.distance()), unplaced));
    }
    Placed solid = ProxyGeometry.placeAnew(a);
    solid.seesOneWayAsSolid(true);
    solid.oneWay(false);
    if (narrowPhase.narrow.intersects(solid, narrowPhase.placedB)) {
      return verdict(
          4,
          "%s intersect, but one is one-way and the other did not begin the step above it; come"
              + " from above, or call setOneWay(false).",
          pair);
    }
    return verdict(
        4,
        "%s would %s, but are only touching; contact needs a depth of more than 0.001 px.",
        pair,
        response);
  }

  @FormatMethod
  private static Verdict verdict(int progress, String format, Object... values) {
    return new Verdict(progress, 0, format.formatted(values));
  }

  private static String pixels(double value) {
    return BigDecimal.valueOf(Math.round(value * 1000), 3).stripTrailingZeros().toPlainString();
  }
}
