package ricochet.spatial;

import java.util.ArrayList;
import java.util.List;
import java.util.function.Function;
import ricochet.ecs.Entity;
import ricochet.ecs.internal.EcsAccess;
import ricochet.ecs.internal.Watcher;
import ricochet.geometry.Bounds;
import ricochet.geometry.Vec2;
import ricochet.spatial.internal.Wraps;

/** Carries out one world's {@link ScreenWrap}s. */
final class Wrapping implements Wraps, Watcher<ScreenWrap> {
  private final Space space;
  private Function<Entity, List<Bounds>> colliderBoxes = entity -> List.of();
  private boolean everSeamless;

  Wrapping(Space space) {
    this.space = space;
  }

  @Override
  public void attached(Entity entity, ScreenWrap wrap) {
    wrap.wrapping = this;
    if (wrap.isSeamless()) {
      seamsChanged(entity);
    }
  }

  @Override
  public void detached(Entity entity, ScreenWrap wrap) {
    wrap.wrapping = null;
    if (wrap.isSeamless()) {
      seamsChanged(entity);
    }
  }

  @Override
  public void measureWith(Function<Entity, List<Bounds>> boxes) {
    colliderBoxes = boxes;
  }

  @Override
  public boolean isSeamless(Entity entity) {
    if (!everSeamless) {
      return false;
    }
    Transform transform = EcsAccess.GET.attached(entity, Transform.class);
    if (transform == null) {
      return false;
    }
    Entity root = transform.node == null ? entity : transform.node.root().entity();
    ScreenWrap wrap = EcsAccess.GET.attached(root, ScreenWrap.class);
    return wrap != null && wrap.isSeamless();
  }

  @Override
  public List<Vec2> drawnCopies(Entity entity, double reach) {
    if (!isSeamless(entity)) {
      return List.of();
    }
    Transform transform = entity.require(Transform.class);
    Bounds bounds = space.bounds();
    Vec2 middle = bounds.center();
    double x = transform.x < middle.exactX() ? bounds.width() : -bounds.width();
    double y = transform.y < middle.exactY() ? bounds.height() : -bounds.height();
    Bounds view = space.camera().visible();
    if (!grown(bounds, 1).contains(Vec2.of(view.left(), view.top()))
        || !grown(bounds, 1).contains(Vec2.of(view.right(), view.bottom()))) {
      // The screen shows more than the bounds, so its edge does not hide a copy that is not due.
      Bounds box = grown(extent(transform), reach);
      x =
          transform.x + box.left() < bounds.left() || transform.x + box.right() > bounds.right()
              ? x
              : 0;
      y =
          transform.y + box.top() < bounds.top() || transform.y + box.bottom() > bounds.bottom()
              ? y
              : 0;
    }
    if (x != 0 && y != 0) {
      return List.of(Vec2.of(x, 0), Vec2.of(0, y), Vec2.of(x, y));
    }
    return x == 0 && y == 0 ? List.of() : List.of(Vec2.of(x, y));
  }

  void seamsChanged(Entity entity) {
    everSeamless = true;
    Transform transform = EcsAccess.GET.attached(entity, Transform.class);
    if (transform != null) {
      Node.forFamily(transform, Transform::relinked);
    }
  }

  void apply(Transform transform, ScreenWrap wrap) {
    Bounds bounds = space.bounds();
    double margin = wrap.isSeamless() ? 0 : wrap.margin;
    double x = wrap(transform.x, bounds.left() - margin, bounds.width() + 2 * margin);
    double y = wrap(transform.y, bounds.top() - margin, bounds.height() + 2 * margin);
    if ((x == transform.x && y == transform.y)
        || (transform.node != null && transform.node.parent() != null)) {
      return;
    }
    if (wrap.isSeamless()) {
      double dx = x - transform.x;
      double dy = y - transform.y;
      Node.forFamily(transform, each -> each.shiftPast(dx, dy));
      transform.moveTo(x, y);
      return;
    }
    if (wrap.waitsForShape()) {
      Bounds box = grown(extent(transform), margin);
      x = wrap(transform.x, bounds.left() - box.right(), (double) bounds.width() + box.width());
      y = wrap(transform.y, bounds.top() - box.bottom(), (double) bounds.height() + box.height());
    }
    if (x != transform.x || y != transform.y) {
      transform.teleport(x, y);
    }
  }

  /** Returns the box around a position and its family's colliders, relative to that position. */
  private Bounds extent(Transform transform) {
    List<Bounds> boxes = new ArrayList<>();
    Node.forFamily(transform, each -> boxes.addAll(colliderBoxes.apply(each.entity())));
    double left = 0;
    double top = 0;
    double right = 0;
    double bottom = 0;
    for (Bounds box : boxes) {
      left = Math.min(left, box.left() - transform.x);
      top = Math.min(top, box.top() - transform.y);
      right = Math.max(right, box.right() - transform.x);
      bottom = Math.max(bottom, box.bottom() - transform.y);
    }
    return Bounds.of(left, top, right - left, bottom - top);
  }

  private static Bounds grown(Bounds box, double by) {
    return Bounds.of(box.left() - by, box.top() - by, box.width() + 2 * by, box.height() + 2 * by);
  }

  private static double wrap(double value, double start, double length) {
    boolean inside = value >= start && value <= start + length;
    return inside || length == 0 ? value : value - length * Math.floor((value - start) / length);
  }
}
