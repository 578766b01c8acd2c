package ricochet.spatial;

import java.util.LinkedHashSet;
import java.util.Set;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;
import ricochet.ecs.Entity;
import ricochet.internal.util.Ints;
import ricochet.internal.util.Trig;
import ricochet.spatial.internal.Frame;
import ricochet.spatial.internal.Pose;

/**
 * What only a parent, a child, or a transform whose turns are swept needs.
 *
 * <p>A child's transform always holds its pose in the world, and is written the moment that its
 * parent's or its own local pose changes. So nothing that reads a transform knows of parents.
 */
final class Node implements Frame {
  private final Transform transform;
  private final Set<Node> children = new LinkedHashSet<>();
  private final Pose world = new Pose();
  private final Pose within = new Pose();
  private @Nullable Node parent;

  /** Its pose within its parent; with none, the transform itself. */
  private Transform local;

  private boolean collidesWithAncestors;
  private double winding;

  Node(Transform transform) {
    this.transform = transform;
    local = transform;
  }

  /** Acts on a transform and then on its descendants', parents first. */
  static void forFamily(Transform head, Consumer<Transform> action) {
    action.accept(head);
    if (head.node != null) {
      head.node.children.forEach(child -> forFamily(child.transform, action));
    }
  }

  Node root() {
    return parent == null ? this : parent.root();
  }

  @Override
  public Entity entity() {
    return transform.entity();
  }

  @Override
  public @Nullable Frame parent() {
    return parent;
  }

  @Override
  public void follow(Frame frame, Pose pose, boolean collides) {
    leaveParent();
    parent = (Node) frame;
    parent.children.add(this);
    collidesWithAncestors = collides;
    local = new Transform(pose.x, pose.y).rotateTo(pose.rotation).scaleTo(pose.scaleX, pose.scaleY);
    local.enter(transform.space);
    relinked();
    update(true);
  }

  @Override
  public void release() {
    if (parent != null) {
      leaveParent();
      relinked();
    }
  }

  @Override
  public boolean shuns(Entity other) {
    for (Node above = parent; above != null && !collidesWithAncestors; above = above.parent) {
      if (above.entity().equals(other)) {
        return true;
      }
    }
    return false;
  }

  @Override
  public void setCollidesWithAncestors(boolean collides) {
    collidesWithAncestors = collides;
    transform.relinked();
  }

  @Override
  public void readLocal(Pose out) {
    local.read(out);
  }

  @Override
  public void moveLocal(double x, double y) {
    local.moveTo(x, y);
    update(false);
  }

  @Override
  public void turnLocal(double rotation) {
    local.read(within);
    turned(rotation, Transform.shortWay(rotation - within.rotation));
  }

  @Override
  public double winding() {
    return winding;
  }

  @Override
  public void addDescendantKeys(Ints out) {
    for (Node child : children) {
      out.add(child.transform.key);
      child.addDescendantKeys(out);
    }
  }

  /** Takes the transform to a place in the world. An axis that its parent has flattened stays. */
  void move(double x, double y, boolean jump) {
    double u = x;
    double v = y;
    if (parent != null) {
      parent.transform.read(world);
      double cos = Trig.cos(world.rotation);
      double sin = Trig.sin(world.rotation);
      double dx = x - transform.x;
      double dy = y - transform.y;
      u = local.x + (world.scaleX == 0 ? 0 : (cos * dx + sin * dy) / world.scaleX);
      v = local.y + (world.scaleY == 0 ? 0 : (cos * dy - sin * dx) / world.scaleY);
    }
    local.storePosition(u, v, jump);
    update(jump);
  }

  /** Turns the transform to an angle in the world, by way of {@code swept} radians. */
  void turn(double rotation, double swept) {
    if (parent == null) {
      turned(rotation, swept);
    } else {
      parent.transform.read(world);
      turned((rotation - world.rotation) * world.handedness(), swept * world.handedness());
    }
  }

  /** Gives the transform a scale in the world. */
  void scale(double scaleX, double scaleY) {
    Transform above = parent == null ? null : parent.transform;
    local.storeScale(
        above != null && above.scaleX() < 0 ? -scaleX : scaleX,
        above != null && above.scaleY() < 0 ? -scaleY : scaleY);
    update(false);
  }

  /** Gives a child's drawn pose, which keeps to its parent's, even round a bend. */
  boolean readDrawn(double alpha, Pose out) {
    if (parent == null) {
      return false;
    }
    parent.transform.readDrawn(alpha, out);
    local.readDrawn(alpha, within);
    out.descend(within);
    return true;
  }

  private void turned(double rotation, double swept) {
    local.storeRotation(rotation);
    winding += swept;
    update(false);
  }

  /** Brings the transform, if it is a child's, and all its descendants up to date. */
  private void update(boolean jump) {
    if (parent != null) {
      parent.transform.read(world);
      local.read(within);
      world.descend(within);
      transform.storeScale(world.scaleX, world.scaleY);
      transform.storeRotation(world.rotation);
      transform.storePosition(world.x, world.y, jump);
    }
    if (!children.isEmpty()) {
      for (Node child : children) {
        child.update(jump);
      }
    }
  }

  private void leaveParent() {
    if (parent != null) {
      parent.children.remove(this);
    }
    parent = null;
    local = transform;
  }

  private void relinked() {
    forFamily(transform, Transform::relinked);
  }
}
