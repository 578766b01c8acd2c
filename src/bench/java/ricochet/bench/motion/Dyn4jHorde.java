package ricochet.bench.motion;

import org.dyn4j.collision.narrowphase.Sat;
import org.dyn4j.dynamics.Body;
import org.dyn4j.dynamics.ContinuousDetectionMode;
import org.dyn4j.dynamics.Settings;
import org.dyn4j.geometry.Geometry;
import org.dyn4j.geometry.MassType;
import org.dyn4j.geometry.Transform;
import org.dyn4j.world.World;

/** The horde on dyn4j's solver, with all that it does not need turned off. */
final class Dyn4jHorde extends Horde {
  private static final double PIXELS_A_METRE = 32;

  // With fewer, 2,000 sink into each other by more than the scene's limit.
  private static final int VELOCITY_ITERATIONS = 6;
  private static final int POSITION_ITERATIONS = 2;

  private final World<Body> world = new World<>();

  Dyn4jHorde(int size) {
    super(size);
    world.setGravity(0, 0);
    world.setNarrowphaseDetector(new Sat());
    Settings settings = world.getSettings();
    settings.setStepFrequency(DT);
    settings.setAtRestDetectionEnabled(false);
    settings.setContinuousDetectionMode(ContinuousDetectionMode.NONE);
    settings.setVelocityConstraintSolverIterations(VELOCITY_ITERATIONS);
    settings.setPositionConstraintSolverIterations(POSITION_ITERATIONS);
  }

  @Override
  void add(double x, double y) {
    Body member = new Body();
    member.addFixture(Geometry.createCircle(RADIUS / PIXELS_A_METRE), 1, 0, 0);
    member.setMass(MassType.FIXED_ANGULAR_VELOCITY);
    member.translate(x / PIXELS_A_METRE, y / PIXELS_A_METRE);
    world.addBody(member);
  }

  @Override
  public void step() {
    for (Body member : world.getBodies()) {
      Transform at = member.getTransform();
      double steering = steering(at.getTranslationX(), at.getTranslationY()) / PIXELS_A_METRE;
      member.setLinearVelocity(at.getTranslationX() * steering, at.getTranslationY() * steering);
    }
    world.step(1);
  }

  @Override
  double x(int member) {
    return world.getBody(member).getTransform().getTranslationX() * PIXELS_A_METRE;
  }

  @Override
  double y(int member) {
    return world.getBody(member).getTransform().getTranslationY() * PIXELS_A_METRE;
  }
}
