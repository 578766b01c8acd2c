package ricochet.bench;

import java.util.Arrays;
import org.jbox2d.callbacks.ContactImpulse;
import org.jbox2d.callbacks.ContactListener;
import org.jbox2d.callbacks.TreeRayCastCallback;
import org.jbox2d.collision.AABB;
import org.jbox2d.collision.Manifold;
import org.jbox2d.collision.RayCastInput;
import org.jbox2d.collision.RayCastOutput;
import org.jbox2d.collision.shapes.CircleShape;
import org.jbox2d.collision.shapes.PolygonShape;
import org.jbox2d.collision.shapes.Shape;
import org.jbox2d.common.Transform;
import org.jbox2d.common.Vec2;
import org.jbox2d.dynamics.BodyDef;
import org.jbox2d.dynamics.BodyType;
import org.jbox2d.dynamics.ContactManager;
import org.jbox2d.dynamics.Fixture;
import org.jbox2d.dynamics.FixtureDef;
import org.jbox2d.dynamics.World;
import org.jbox2d.dynamics.contacts.Contact;
import org.jbox2d.pooling.normal.DefaultWorldPool;
import ricochet.bench.Body.Team;

/**
 * JBox2D without its solver: transforms are written directly and the contact manager is driven by
 * hand. Fixtures are not sensors, whose overlap test is the slower, general one.
 */
final class Jbox2dCollisions extends Peer<Jbox2dCollisions.Handle> {
  /** Metres per pixel. It makes the tree's fixed margin 1.6 pixels. */
  private static final double SCALE = 1.0 / 16;

  record Handle(Body body, Fixture fixture, Shape shape, Transform transform, int proxy) {}

  private final Jbox2dTree tree = new Jbox2dTree();
  private final World world = new World(new Vec2(), new DefaultWorldPool(100, 10), tree);
  private final ContactManager contacts = world.getContactManager();
  private final BodyDef bodyDef = new BodyDef();
  private final FixtureDef fixtureDef = new FixtureDef();
  private final AABB box = new AABB();
  private final Vec2 displacement = new Vec2();
  private final RayCastInput ray = new RayCastInput();
  private final Nearest nearest = new Nearest();
  private Handle[] byProxy = new Handle[16];

  Jbox2dCollisions(Layout layout) {
    super(layout);
    world.setContactListener(new Listener());
  }

  @Override
  Handle add(Body body) {
    bodyDef.type = body.team == Team.TILE ? BodyType.STATIC : BodyType.DYNAMIC;
    bodyDef.position.set(metres(body.x), metres(body.y));
    bodyDef.angle = (float) body.angle;
    fixtureDef.shape = shapeOf(body);
    fixtureDef.filter.categoryBits = body.team.bit;
    fixtureDef.filter.maskBits = body.team.mask;
    Fixture fixture = world.createBody(bodyDef).createFixture(fixtureDef);
    int proxy = tree.newestProxy;
    if (proxy >= byProxy.length) {
      byProxy = Arrays.copyOf(byProxy, 2 * proxy);
    }
    byProxy[proxy] = new Handle(body, fixture, fixture.m_shape, fixture.m_body.m_xf, proxy);
    return byProxy[proxy];
  }

  @Override
  void remove(Handle handle) {
    world.destroyBody(handle.fixture.m_body);
  }

  @Override
  Body move(Handle handle) {
    Body body = handle.body;
    body.advance();
    handle.transform.p.set(metres(body.x), metres(body.y));
    if (body.spin != 0) {
      handle.transform.q.set((float) body.angle);
    }
    handle.shape.computeAABB(box, handle.transform, 0);
    displacement.set(metres(body.vx * Body.DT), metres(body.vy * Body.DT));
    contacts.m_broadPhase.moveProxy(handle.proxy, box, displacement);
    return body;
  }

  @Override
  void detect() {
    contacts.findNewContacts();
    contacts.collide();
  }

  @Override
  void cast(Sight sight) {
    ray.p1.set(metres(sight.x()), metres(sight.y()));
    ray.p2.set(
        metres(sight.x() + sight.dx() * Sight.RANGE), metres(sight.y() + sight.dy() * Sight.RANGE));
    ray.maxFraction = 1;
    nearest.fraction = -1;
    tree.raycast(nearest, ray);
    if (nearest.fraction >= 0) {
      tally.hit(nearest.fraction * Sight.RANGE);
    }
  }

  private static Shape shapeOf(Body body) {
    if (body.form == Body.Form.CIRCLE) {
      CircleShape circle = new CircleShape();
      circle.m_radius = metres(body.radius);
      return circle;
    }
    PolygonShape polygon = new PolygonShape();
    if (body.form == Body.Form.HEXAGON) {
      double[] xy = body.corners();
      Vec2[] corners = new Vec2[xy.length / 2];
      Arrays.setAll(corners, i -> new Vec2(metres(xy[2 * i]), metres(xy[2 * i + 1])));
      polygon.set(corners, corners.length);
    } else {
      polygon.setAsBox(metres(body.width() / 2), metres(body.height() / 2));
    }
    // Without the solver's skin, the polygon is the one that the others test.
    polygon.m_radius = 0;
    return polygon;
  }

  private static float metres(double pixels) {
    return (float) (pixels * SCALE);
  }

  /** Shortens the ray at each hit, which prunes the rest of the tree. */
  private final class Nearest implements TreeRayCastCallback {
    private final RayCastOutput output = new RayCastOutput();

    /** Of the ray's length; negative while nothing is hit. */
    float fraction;

    @Override
    public float raycastCallback(RayCastInput input, int proxy) {
      Handle handle = byProxy[proxy];
      if (handle.shape.raycast(output, input, handle.transform, 0)) {
        fraction = output.fraction;
      } else if (handle.shape.testPoint(handle.transform, input.p1)) {
        fraction = 0;
      }
      return fraction;
    }
  }

  private final class Listener implements ContactListener {
    @Override
    public void beginContact(Contact contact) {
      tally.begins++;
    }

    @Override
    public void endContact(Contact contact) {
      tally.ends++;
    }

    @Override
    public void preSolve(Contact contact, Manifold before) {}

    @Override
    public void postSolve(Contact contact, ContactImpulse impulse) {}
  }
}
