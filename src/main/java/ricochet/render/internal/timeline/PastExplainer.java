package ricochet.render.internal.timeline;

import java.util.ArrayList;
import java.util.List;
import ricochet.collision.Response;
import ricochet.geometry.Gap;
import ricochet.geometry.Vec2;
import ricochet.geometry.internal.ContactResult;
import ricochet.geometry.internal.NarrowPhase;
import ricochet.geometry.internal.Placed;
import ricochet.render.internal.history.ColliderRecord;

/** Does for two colliders of a past step what {@code explain} does for the living. */
final class PastExplainer {
  private PastExplainer() {}

  static String explain(ColliderRecord a, ColliderRecord b) {
    if (a.entity().equals(b.entity())) {
      return "Both were on the same entity, whose colliders never meet.";
    }
    for (List<ColliderRecord> sides : List.of(List.of(a, b), List.of(b, a))) {
      ColliderRecord side = sides.get(0);
      if (!side.settings().live()) {
        return side.name() + " was disabled or inactive, so it collided with nothing.";
      } else if (side.settings().ignored().contains(sides.get(1).entity())) {
        return "%s had vetoed %s with ignore(...).".formatted(side.name(), sides.get(1).name());
      } else if (side.settings().carriers().contains(sides.get(1).entity())) {
        return "%s was carried by %s; call setCollidesWithParent(true) on its ChildOf."
            .formatted(side.name(), sides.get(1).name());
      } else if (side.placed().isEmpty()) {
        return side.name() + " had no area.";
      }
    }
    Response response = a.settings().responseWith(b.settings());
    if (response == Response.IGNORE) {
      return ("Both tables ignored: \"%s\" and \"%s\" did not answer each other. Call blocks(\"%2$s\")"
              + " or overlaps(\"%2$s\") on the first, or say so in channels.yaml.")
          .formatted(a.channel(), b.channel());
    }
    return place(a, b, ColliderRows.word(response));
  }

  private static String place(ColliderRecord a, ColliderRecord b, String response) {
    NarrowPhase narrow = new NarrowPhase();
    ContactResult touch = new ContactResult();
    double least = Double.POSITIVE_INFINITY;
    for (Placed own : images(a)) {
      for (Placed other : images(b)) {
        if (narrow.touch(own, other, touch)) {
          return "They %s, and the step left them %s px deep."
              .formatted(response, Theme.number(touch.depth));
        }
        Gap gap = narrow.gap(own, other);
        least = gap == null ? least : Math.min(least, gap.distance());
        own.seesOneWayAsSolid(true);
        other.seesOneWayAsSolid(true);
        if (narrow.intersects(own, other)) {
          return "They intersected, but one is one-way and the other did not come from above.";
        }
        own.seesOneWayAsSolid(false);
      }
    }
    if (least == Double.POSITIVE_INFINITY) {
      return "They could not meet: a tile layer needs tiles, and meets only plain colliders.";
    }
    return "They would %s, but the step left them %s."
        .formatted(
            response,
            least > NarrowPhase.SLOP ? Theme.number(least) + " px apart" : "only touching");
  }

  /** Returns its shape, and the copies across seamless edges. */
  static List<Placed> images(ColliderRecord collider) {
    List<Placed> images = new ArrayList<>(List.of(collider.placed()));
    for (Vec2 copy : collider.copies()) {
      images.add(collider.shape().at(collider.x() + copy.exactX(), collider.y() + copy.exactY()));
    }
    return images;
  }
}
