package ricochet.bench;

import org.dyn4j.collision.AbstractCollisionBody;
import org.dyn4j.collision.BasicCollisionItem;
import org.dyn4j.collision.CollisionItem;
import org.dyn4j.collision.Fixture;
import org.dyn4j.geometry.Convex;
import org.dyn4j.geometry.Vector2;

/** The least that dyn4j accepts as a body: one fixture, and no mass or velocity. */
final class Dyn4jBody extends AbstractCollisionBody<Fixture> {
  final Body body;

  /** Its key in the broad phase, kept so that a move does not make one. */
  final CollisionItem<Dyn4jBody, Fixture> item;

  Dyn4jBody(Body body, Convex shape) {
    this.body = body;
    item = new BasicCollisionItem<>(this, addFixture(shape));
  }

  @Override
  public Fixture addFixture(Convex shape) {
    Fixture fixture = new Fixture(shape);
    addFixture(fixture);
    return fixture;
  }

  @Override
  public Vector2 getLocalCenter() {
    return new Vector2();
  }

  @Override
  public Dyn4jBody copy() {
    Dyn4jBody copy = new Dyn4jBody(body, getFixture(0).getShape());
    copy.setTransform(transform);
    return copy;
  }
}
