package ricochet.actor;

import java.util.Objects;
import org.jspecify.annotations.Nullable;
import ricochet.ecs.Component;
import ricochet.ecs.Entity;
import ricochet.ecs.internal.EcsAccess;
import ricochet.geometry.Vec2;
import ricochet.internal.util.Check;
import ricochet.spatial.internal.Frame;
import ricochet.spatial.internal.Pose;

/**
 * Ties an entity to a parent: it moves, turns, mirrors, deactivates and dies with it, and does not
 * collide with it. Remove it to let go.
 *
 * <p>The child jumps to its offset when this is attached, and keeps its own size. Its transform
 * stays in world coordinates; changing that changes its place within the parent.
 */
public final class ChildOf extends Component {
  /** Null only while a scene is being read. */
  @Nullable Entity parent;

  // Its pose within the parent as of the last call here. While it has a frame, that has the latest.
  private double x;
  private double y;
  private double rotation;
  private boolean flippedX;
  private boolean flippedY;

  private boolean collidesWithParent;

  /** Whether it is inactive only because its parent is. */
  boolean dormant;

  /** Set while it is in a world. */
  transient @Nullable Families families;

  /** Set while it and its parent are in a world, and each has a transform. */
  private transient @Nullable Frame frame;

  ChildOf() {}

  /** Makes a child of an entity. */
  public ChildOf(Entity parent) {
    this.parent = Check.given(parent, "The parent");
  }

  /** Makes a child of an actor. */
  public ChildOf(Actor parent) {
    this(Check.given(parent, "The parent").entity());
  }

  /** Returns its parent. */
  public Entity parent() {
    return Objects.requireNonNull(parent);
  }

  /** Returns its position in the parent's own coordinates. */
  public Vec2 offset() {
    Pose local = local();
    return Vec2.of(local.x, local.y);
  }

  /** Moves it to a point of the parent's own coordinates, which scale, mirror and turn. */
  public ChildOf offset(double x, double y) {
    EcsAccess.GET.checkThread(this);
    Check.finite(x, "The x offset");
    this.y = Check.finite(y, "The y offset");
    this.x = x;
    if (frame != null) {
      frame.moveLocal(x, y);
    }
    return this;
  }

  /** Returns its rotation within the parent. */
  public float rotation() {
    return (float) local().rotation;
  }

  /** Turns it within the parent. If that is mirrored, so is the turn. */
  public ChildOf rotation(double radians) {
    EcsAccess.GET.checkThread(this);
    rotation = Check.finite(radians, "The rotation");
    if (frame != null) {
      frame.turnLocal(radians);
    }
    return this;
  }

  /** Says whether it may collide with its parent. */
  public boolean collidesWithParent() {
    return collidesWithParent;
  }

  /** Lets it meet its parent, and that one's parents, as their channels say. */
  public ChildOf setCollidesWithParent(boolean collides) {
    EcsAccess.GET.checkThread(this);
    collidesWithParent = collides;
    if (frame != null) {
      frame.setCollidesWithAncestors(collides);
    }
    return this;
  }

  @Override
  public void onAttach() {
    if (families != null) {
      families.matchParent(this);
    }
  }

  @Override
  public void onDetach() {
    if (dormant && entity().isAlive()) {
      dormant = false;
      entity().setActive(true);
    }
  }

  @Override
  public String toString() {
    return "ChildOf(" + parent + ")";
  }

  /** Returns a copy of its pose within the parent, with 1 or -1 for each scale. */
  Pose local() {
    Pose local = new Pose();
    if (frame != null) {
      frame.readLocal(local);
    } else {
      local.x = x;
      local.y = y;
      local.rotation = rotation;
    }
    local.scaleX = (frame == null ? flippedX : local.scaleX < 0) ? -1 : 1;
    local.scaleY = (frame == null ? flippedY : local.scaleY < 0) ? -1 : 1;
    return local;
  }

  /** Gives it another parent, as a scene does. */
  void setParent(Entity next) {
    Entity child = EcsAccess.GET.entityOf(this);
    Families home = families;
    if (child != null && home != null) {
      home.checkParent(child, next);
      home.detached(child, this);
      parent = next;
      home.attached(child, this);
      return;
    } else if (child != null) {
      Families.checkChain(child, next, 0);
    }
    parent = next;
  }

  /** Mirrors it within the parent, as a scene does. */
  void setFlipped(boolean acrossX, boolean acrossY) {
    unbind();
    flippedX = acrossX;
    flippedY = acrossY;
    if (families != null) {
      families.bind(this);
    }
  }

  private void setLocal(Pose local) {
    x = local.x;
    y = local.y;
    rotation = local.rotation;
    flippedX = local.scaleX < 0;
    flippedY = local.scaleY < 0;
  }

  void bind(Frame own, Frame parents) {
    unbind();
    Pose size = new Pose();
    own.readLocal(size);
    Pose local = local();
    local.scaleX *= Math.abs(size.scaleX);
    local.scaleY *= Math.abs(size.scaleY);
    frame = own;
    own.follow(parents, local, collidesWithParent);
  }

  void unbind() {
    if (frame != null) {
      setLocal(local());
      frame.release();
      frame = null;
    }
  }
}
