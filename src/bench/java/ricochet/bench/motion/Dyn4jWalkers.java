package ricochet.bench.motion;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import org.dyn4j.collision.CategoryFilter;
import org.dyn4j.collision.narrowphase.Sat;
import org.dyn4j.dynamics.Body;
import org.dyn4j.dynamics.BodyFixture;
import org.dyn4j.dynamics.ContinuousDetectionMode;
import org.dyn4j.geometry.Convex;
import org.dyn4j.geometry.Geometry;
import org.dyn4j.geometry.MassType;
import org.dyn4j.geometry.Vector2;
import org.dyn4j.world.World;
import ricochet.bench.Contender;
import ricochet.bench.motion.Walkers.Walker;

/**
 * Characters in dyn4j, which has no mover: bodies with no rotation or friction whose velocity is
 * set in each step. Its level is already merged into one box a floor and one polygon a hill.
 */
final class Dyn4jWalkers implements Contender {
  /** Metres per pixel. */
  private static final double SCALE = 1.0 / 32;

  private static final double TILE = Walkers.TILE * SCALE;

  private final World<Body> world = new World<>();
  private final List<Body> bodies = new ArrayList<>();
  private final Walkers scene;

  Dyn4jWalkers(Walkers scene) {
    this.scene = scene;
    world.setGravity(0, 0);
    world.setNarrowphaseDetector(new Sat());
    world.getSettings().setContinuousDetectionMode(ContinuousDetectionMode.NONE);
    world.getSettings().setAtRestDetectionEnabled(false);
    if (!scene.topDown) {
      buildTower();
    }
    for (Walker walker : scene.all) {
      Body body = add(shapeOf(walker), walker.x * SCALE, walker.y * SCALE);
      body.getFixture(0).setFilter(new CategoryFilter(2, scene.topDown ? 2 : 1));
      body.setMass(MassType.FIXED_ANGULAR_VELOCITY);
      bodies.add(body);
    }
  }

  @Override
  public void step() {
    for (int i = 0; i < bodies.size(); i++) {
      Body body = bodies.get(i);
      Walker mind = scene.all.get(i);
      mind.steer(
          body.getTransform().getTranslationX() / SCALE,
          body.getTransform().getTranslationY() / SCALE,
          body.getLinearVelocity().y / SCALE);
      body.setLinearVelocity(mind.vx * SCALE, mind.vy * SCALE);
    }
    world.step(1, Walkers.DT);
  }

  @Override
  public Map<String, Double> counts() {
    return scene.counts();
  }

  private Convex shapeOf(Walker walker) {
    if (scene.topDown) {
      return Geometry.createCircle(Walkers.RADIUS * SCALE);
    }
    return walker.round
        ? Geometry.createCapsule(Walkers.WIDTH * SCALE, Walkers.HEIGHT * SCALE)
        : Geometry.createRectangle(Walkers.WIDTH * SCALE, Walkers.HEIGHT * SCALE);
  }

  private void buildTower() {
    double bay = Walkers.BAY.length() * TILE;
    double width = Walkers.BAYS * bay;
    for (int storey = -1; storey < Walkers.STOREYS; storey++) {
      double floor = Walkers.floorOf(storey) * SCALE;
      add(Geometry.createRectangle(width, TILE), width / 2, floor + TILE / 2);
      for (int i = 0; storey >= 0 && i < Walkers.BAYS; i++) {
        Convex hill =
            Geometry.createPolygon(
                new Vector2(-TILE, -TILE),
                new Vector2(TILE, -TILE),
                new Vector2(2 * TILE, 0),
                new Vector2(-2 * TILE, 0));
        add(hill, (i + 0.5) * bay, floor);
      }
    }
  }

  /** Adds a body that is immovable until it is given a mass. */
  private Body add(Convex shape, double x, double y) {
    Body body = new Body();
    BodyFixture fixture = body.addFixture(shape);
    fixture.setFriction(0);
    fixture.setFilter(new CategoryFilter(1, 2));
    body.translate(x, y);
    world.addBody(body);
    return body;
  }
}
