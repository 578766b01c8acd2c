package ricochet.bench;

import org.jbox2d.callbacks.DebugDraw;
import org.jbox2d.callbacks.TreeCallback;
import org.jbox2d.callbacks.TreeRayCastCallback;
import org.jbox2d.collision.AABB;
import org.jbox2d.collision.RayCastInput;
import org.jbox2d.collision.broadphase.BroadPhaseStrategy;
import org.jbox2d.collision.broadphase.DynamicTree;
import org.jbox2d.common.Vec2;

/**
 * JBox2D's tree with a working fat-box test. Its own is inverted, so that it would insert every
 * moving body afresh in every step.
 */
public final class Jbox2dTree implements BroadPhaseStrategy {
  private final DynamicTree tree = new DynamicTree();

  /** The proxy made last. A fixture keeps its own to itself. */
  int newestProxy;

  @Override
  public int createProxy(AABB box, Object userData) {
    newestProxy = tree.createProxy(box, userData);
    return newestProxy;
  }

  @Override
  public boolean moveProxy(int proxy, AABB box, Vec2 displacement) {
    AABB fat = tree.getFatAABB(proxy);
    boolean inside =
        fat.lowerBound.x <= box.lowerBound.x
            && fat.lowerBound.y <= box.lowerBound.y
            && box.upperBound.x <= fat.upperBound.x
            && box.upperBound.y <= fat.upperBound.y;
    return !inside && tree.moveProxy(proxy, box, displacement);
  }

  @Override
  public void destroyProxy(int proxy) {
    tree.destroyProxy(proxy);
  }

  @Override
  public Object getUserData(int proxy) {
    return tree.getUserData(proxy);
  }

  @Override
  public AABB getFatAABB(int proxy) {
    return tree.getFatAABB(proxy);
  }

  @Override
  public void query(TreeCallback callback, AABB box) {
    tree.query(callback, box);
  }

  @Override
  public void raycast(TreeRayCastCallback callback, RayCastInput input) {
    tree.raycast(callback, input);
  }

  @Override
  public int computeHeight() {
    return tree.computeHeight();
  }

  @Override
  public int getHeight() {
    return tree.getHeight();
  }

  @Override
  public int getMaxBalance() {
    return tree.getMaxBalance();
  }

  @Override
  public float getAreaRatio() {
    return tree.getAreaRatio();
  }

  @Override
  public int getInsertionCount() {
    return tree.getInsertionCount();
  }

  @Override
  public void drawTree(DebugDraw draw) {
    tree.drawTree(draw);
  }
}
