package ricochet.maps.internal.paths;

import java.util.ArrayList;
import java.util.IdentityHashMap;
import java.util.List;
import ricochet.collision.ColliderComponent;
import ricochet.collision.internal.CollisionWorld;
import ricochet.geometry.internal.ContactResult;
import ricochet.geometry.internal.Placed;

/** All that is in a body's way, tested by the same narrow phase that will collide the body. */
final class Obstacles {
  private final CollisionWorld collisions;
  private final Placed probe = new Placed();
  private final ContactResult touch = new ContactResult();
  private List<Obstacle> all = List.of();

  Obstacles(CollisionWorld collisions) {
    this.collisions = collisions;
    probe.seesOneWayAsSolid(true);
  }

  /** Becomes these colliders as they stand, and reports where that differs from before. */
  void update(List<ColliderComponent> colliders, Obstacle.Changes changes) {
    IdentityHashMap<ColliderComponent, Obstacle> gone = new IdentityHashMap<>();
    all.forEach(obstacle -> gone.put(obstacle.collider, obstacle));
    List<Obstacle> present = new ArrayList<>();
    for (ColliderComponent collider : colliders) {
      Obstacle known = gone.remove(collider);
      Obstacle obstacle = known == null ? new Obstacle(collider) : known;
      obstacle.update(collisions, probe, changes);
      present.add(obstacle);
    }
    for (Obstacle obstacle : all) {
      if (gone.containsKey(obstacle.collider)) {
        obstacle.reportBounds(changes);
      }
    }
    all = present;
  }

  /** Says whether a circle can go straight from one point to another. Touching is allowed. */
  boolean isClear(double radius, double x0, double y0, double x1, double y1) {
    double minX = Math.min(x0, x1) - radius;
    double minY = Math.min(y0, y1) - radius;
    double maxX = Math.max(x0, x1) + radius;
    double maxY = Math.max(y0, y1) + radius;
    probe.setCircle(x0, y0, radius);
    for (int i = 0; i < all.size(); i++) {
      Obstacle obstacle = all.get(i);
      if (obstacle.mayBeWithin(minX, minY, maxX, maxY)
          && ((x0 == x1 && y0 == y1)
              ? collisions.narrow().intersects(probe, obstacle.placed)
              : collisions.narrow().cast(probe, x1 - x0, y1 - y0, obstacle.placed, touch))) {
        return false;
      }
    }
    return true;
  }
}
