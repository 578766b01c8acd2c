package ricochet.bench.motion;

import java.util.ArrayList;
import java.util.List;
import org.jbox2d.collision.shapes.CircleShape;
import org.jbox2d.common.Vec2;
import org.jbox2d.dynamics.Body;
import org.jbox2d.dynamics.BodyDef;
import org.jbox2d.dynamics.BodyType;
import org.jbox2d.dynamics.FixtureDef;
import org.jbox2d.dynamics.World;
import org.jbox2d.pooling.normal.DefaultWorldPool;
import ricochet.bench.Jbox2dTree;

/** The horde on JBox2D's solver, with all that it does not need turned off. */
final class Jbox2dHorde extends Horde {
  private static final float PIXELS_A_METRE = 16;

  private static final int POSITION_ITERATIONS = 2;

  private final World world =
      new World(
          new Vec2(),
          new DefaultWorldPool(World.WORLD_POOL_SIZE, World.WORLD_POOL_CONTAINER_SIZE),
          new Jbox2dTree());
  private final List<Body> members = new ArrayList<>();
  private final int velocityIterations;

  Jbox2dHorde(int size, int velocityIterations) {
    super(size);
    this.velocityIterations = velocityIterations;
    world.setAllowSleep(false);
    world.setContinuousPhysics(false);
    world.setAutoClearForces(false);
  }

  @Override
  void add(double x, double y) {
    BodyDef body = new BodyDef();
    body.type = BodyType.DYNAMIC;
    body.fixedRotation = true;
    body.position.set((float) x / PIXELS_A_METRE, (float) y / PIXELS_A_METRE);
    FixtureDef fixture = new FixtureDef();
    fixture.shape = new CircleShape();
    fixture.shape.setRadius((float) RADIUS / PIXELS_A_METRE);
    fixture.density = 1;
    fixture.friction = 0;
    Body member = world.createBody(body);
    member.createFixture(fixture);
    members.add(member);
  }

  @Override
  public void step() {
    for (Body member : members) {
      Vec2 at = member.getPosition();
      float steering = (float) steering(at.x, at.y) / PIXELS_A_METRE;
      member.m_linearVelocity.set(at.x * steering, at.y * steering);
    }
    world.step((float) DT, velocityIterations, POSITION_ITERATIONS);
  }

  @Override
  double x(int member) {
    return members.get(member).getPosition().x * PIXELS_A_METRE;
  }

  @Override
  double y(int member) {
    return members.get(member).getPosition().y * PIXELS_A_METRE;
  }
}
