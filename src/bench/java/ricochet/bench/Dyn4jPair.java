package ricochet.bench;

import org.dyn4j.collision.CollisionItem;
import org.dyn4j.collision.CollisionPair;
import org.dyn4j.collision.Fixture;
import org.dyn4j.collision.manifold.Manifold;
import org.dyn4j.collision.narrowphase.Penetration;
import org.dyn4j.geometry.Vector2;
import org.dyn4j.world.CollisionData;

/** The least that dyn4j accepts as a pair's data: no contact constraint for a solver. */
final class Dyn4jPair implements CollisionData<Dyn4jBody, Fixture> {
  private final CollisionPair<CollisionItem<Dyn4jBody, Fixture>> pair;
  private final Penetration penetration = new Penetration();
  private final Manifold manifold = new Manifold();
  private boolean near;
  private boolean touching;
  private boolean hasManifold;

  /** Whether it touched in the step before. */
  boolean wasTouching;

  Dyn4jPair(CollisionPair<CollisionItem<Dyn4jBody, Fixture>> pair) {
    this.pair = pair;
  }

  @Override
  public void reset() {
    wasTouching = touching;
    near = false;
    touching = false;
    hasManifold = false;
  }

  @Override
  public CollisionPair<CollisionItem<Dyn4jBody, Fixture>> getPair() {
    return pair;
  }

  @Override
  public Dyn4jBody getBody1() {
    return pair.getFirst().getBody();
  }

  @Override
  public Dyn4jBody getBody2() {
    return pair.getSecond().getBody();
  }

  @Override
  public Fixture getFixture1() {
    return pair.getFirst().getFixture();
  }

  @Override
  public Fixture getFixture2() {
    return pair.getSecond().getFixture();
  }

  @Override
  public Penetration getPenetration() {
    return penetration;
  }

  @Override
  public Manifold getManifold() {
    return manifold;
  }

  @Override
  public boolean isBroadphaseCollision() {
    return near;
  }

  @Override
  public void setBroadphaseCollision(boolean flag) {
    near = flag;
  }

  @Override
  public boolean isNarrowphaseCollision() {
    return touching;
  }

  @Override
  public void setNarrowphaseCollision(boolean flag) {
    touching = flag;
  }

  @Override
  public boolean isManifoldCollision() {
    return hasManifold;
  }

  @Override
  public void setManifoldCollision(boolean flag) {
    hasManifold = flag;
  }

  @Override
  public void shift(Vector2 shift) {
    manifold.shift(shift);
  }
}
