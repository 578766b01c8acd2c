package ricochet.bench;

import java.util.Arrays;
import java.util.Iterator;
import org.dyn4j.collision.CollisionItem;
import org.dyn4j.collision.CollisionPair;
import org.dyn4j.collision.Fixture;
import org.dyn4j.collision.broadphase.BroadphaseDetector;
import org.dyn4j.collision.broadphase.BroadphaseDetectorDecoratorAdapter;
import org.dyn4j.collision.broadphase.CollisionItemAABBProducer;
import org.dyn4j.collision.broadphase.CollisionItemBroadphaseDetectorAdapter;
import org.dyn4j.collision.broadphase.DynamicAABBTree;
import org.dyn4j.collision.broadphase.StaticValueAABBExpansionMethod;
import org.dyn4j.collision.narrowphase.Raycast;
import org.dyn4j.collision.narrowphase.Sat;
import org.dyn4j.geometry.Convex;
import org.dyn4j.geometry.Geometry;
import org.dyn4j.geometry.Ray;
import org.dyn4j.geometry.Vector2;
import org.dyn4j.world.AbstractCollisionWorld;

/**
 * dyn4j's collision world without its physics. Bodies go straight into the tree, since the world's
 * list of them is walked in every step and searched at every removal.
 */
final class Dyn4jCollisions extends Peer<Dyn4jBody> {
  /** Metres per pixel. */
  private static final double SCALE = 1.0 / 32;

  /** Pixels by which a fat box passes its body on each side. */
  private static final double MARGIN = 6;

  private final BroadphaseDetector<CollisionItem<Dyn4jBody, Fixture>> tree;
  private final Detector world;
  private final Raycast raycast = new Raycast();

  Dyn4jCollisions(Layout layout) {
    super(layout);
    tree =
        new DynamicAABBTree<CollisionItem<Dyn4jBody, Fixture>>(
            (a, b) -> a != b && a.getBody().body.team.meets(b.getBody().body.team),
            new CollisionItemAABBProducer<>(),
            new StaticValueAABBExpansionMethod<>(2 * MARGIN * SCALE),
            layout.bodies.size());
    tree.setUpdateTrackingEnabled(true);
    world = new Detector(layout.bodies.size());
  }

  @Override
  Dyn4jBody add(Body body) {
    Dyn4jBody handle = new Dyn4jBody(body, shapeOf(body));
    handle.getTransform().setTranslation(body.x * SCALE, body.y * SCALE);
    handle.getTransform().setRotation(body.angle);
    tree.add(handle.item);
    return handle;
  }

  @Override
  void remove(Dyn4jBody handle) {
    tree.remove(handle.item);
  }

  @Override
  Body move(Dyn4jBody handle) {
    Body body = handle.body;
    body.advance();
    handle.getTransform().setTranslation(body.x * SCALE, body.y * SCALE);
    if (body.spin != 0) {
      handle.getTransform().setRotation(body.angle);
    }
    tree.update(handle.item);
    return body;
  }

  @Override
  void detect() {
    world.pass();
  }

  /** The world's {@code raycastClosest}, except that it notices a start inside a circle. */
  @Override
  void cast(Sight sight) {
    Ray ray =
        new Ray(
            new Vector2(sight.x() * SCALE, sight.y() * SCALE), new Vector2(sight.dx(), sight.dy()));
    double reach = Sight.RANGE * SCALE;
    boolean hit = false;
    for (var found = tree.raycastIterator(ray, reach); found.hasNext(); ) {
      CollisionItem<Dyn4jBody, Fixture> item = found.next();
      Dyn4jBody handle = item.getBody();
      if (handle.body.surrounds(sight)) {
        tally.hit(0);
        return;
      }
      Convex shape = item.getFixture().getShape();
      if (world.getRaycastDetector().raycast(ray, reach, shape, handle.getTransform(), raycast)) {
        hit = true;
        reach = raycast.getDistance();
      }
    }
    if (hit) {
      tally.hit(reach / SCALE);
    }
  }

  private static Convex shapeOf(Body body) {
    return switch (body.form) {
      case CIRCLE -> Geometry.createCircle(body.radius * SCALE);
      case RECTANGLE, TILE -> Geometry.createRectangle(body.width() * SCALE, body.height() * SCALE);
      case HEXAGON -> {
        double[] xy = body.corners();
        Vector2[] corners = new Vector2[xy.length / 2];
        Arrays.setAll(corners, i -> new Vector2(xy[2 * i] * SCALE, xy[2 * i + 1] * SCALE));
        yield Geometry.createPolygon(corners);
      }
    };
  }

  private final class Detector extends AbstractCollisionWorld<Dyn4jBody, Fixture, Dyn4jPair> {
    Detector(int capacity) {
      super(capacity);
      setBroadphaseDetector(
          new CollisionItemBroadphaseDetectorAdapter<>(
              new BroadphaseDetectorDecoratorAdapter<>(tree) {
                /** Each mover has told the tree itself, and still bodies need no visit. */
                @Override
                public void update() {}
              }));
      // The tree has filtered already.
      setBroadphaseCollisionDataFilter((bodyA, fixtureA, bodyB, fixtureB) -> true);
      setNarrowphaseDetector(new Sat());
      // The penetration has the normal and depth. Contact points are not asked for.
      setManifoldSolver((penetration, shapeA, atA, shapeB, atB, manifold) -> false);
    }

    void pass() {
      super.detect();
    }

    @Override
    protected Dyn4jPair createCollisionData(CollisionPair<CollisionItem<Dyn4jBody, Fixture>> pair) {
      return new Dyn4jPair(pair);
    }

    @Override
    protected void processCollisions(Iterator<Dyn4jPair> pairs) {
      while (pairs.hasNext()) {
        Dyn4jPair pair = pairs.next();
        if (pair.isNarrowphaseCollision() && !pair.wasTouching) {
          tally.begins++;
        } else if (!pair.isNarrowphaseCollision() && pair.wasTouching) {
          tally.ends++;
        }
      }
    }
  }
}
