package ricochet.render.internal.debug;

import java.util.List;
import ricochet.collision.ColliderComponent;
import ricochet.collision.Collisions;
import ricochet.collision.internal.CollisionWorld;
import ricochet.ecs.Entity;
import ricochet.ecs.World;
import ricochet.geometry.Bounds;
import ricochet.geometry.Vec2;
import ricochet.geometry.internal.Placed;
import ricochet.geometry.internal.TileGrid;
import ricochet.geometry.internal.TileOutline;
import ricochet.render.internal.raster.Canvas;
import ricochet.render.internal.raster.Colors;
import ricochet.render.internal.raster.Pen;
import ricochet.render.internal.raster.ScreenTransform;
import ricochet.spatial.Transform;
import ricochet.spatial.internal.Frame;
import ricochet.spatial.internal.SpatialAccess;

/**
 * Draws what one world's collision really tests. Colliders are where the last step left them, so a
 * fast one leads its interpolated drawable by a part of a step.
 */
public final class Overlay {
  static final int BLOCK = 0xFFFF5C5C;
  static final int OVERLAP = 0xFF4FC3F7;
  static final int IGNORE = 0xFF9AA0A6;
  static final int LINK = 0xFFF0F0F0;
  static final int WAY = 0xFFFFA94D;
  static final int BODY = 0xFF7CF29A;
  static final int RESTING = 0xFF2E9E6B;
  static final int CONTACT = 0xFFFFE14D;
  static final int QUERY_HIT = 0xFFFF6BFF;
  static final int QUERY_MISS = 0xFF9D7BFF;

  /** Dims the picture, so that the outlines stand out from art of any colour. */
  private static final int VEIL = 0x80000000;

  // In screen pixels, whatever the zoom.
  private static final double WEIGHT = 1.5;
  private static final double DOT = 3;
  private static final double NORMAL = 18;
  private static final double BARB = 5;

  private final Collisions collisions;
  private final CollisionWorld collisionWorld;
  private final Traces traces;
  private final Placed placed = new Placed();

  public Overlay(World world) {
    collisions = Collisions.of(world);
    collisionWorld = CollisionWorld.of(world);
    traces = new Traces(world);
  }

  public void setTracing(boolean on) {
    collisionWorld.setTracer(on ? traces : null);
    if (!on) {
      traces.clear();
    }
  }

  public void draw(Canvas canvas) {
    canvas.pen.ink(VEIL, Colors.NONE, 0);
    canvas.pen.rect(0, 0, canvas.g.width, canvas.g.height);
    Bounds view = canvas.camera.covering(canvas.g.width, canvas.g.height);
    for (ColliderComponent collider : collisionWorld.near(view)) {
      drawCollider(canvas, collider, view);
    }
    canvas.pen.ink(Colors.NONE, WAY, WEIGHT);
    traces
        .recentWays()
        .forEach(ways -> ways.show(view, (x0, y0, x1, y1) -> arrow(canvas, x0, y0, x1, y1)));
    traces.show(mark -> drawMark(canvas, mark));
  }

  /** Names the colliders at a point of the world, without that query showing up itself. */
  public List<String> namesAt(Vec2 point) {
    collisionWorld.setTracer(null);
    try {
      return collisions.at(point).stream()
          .map(collider -> collider.entity() + ", channel \"" + collider.channel() + "\"")
          .toList();
    } finally {
      collisionWorld.setTracer(traces);
    }
  }

  public List<String> unusedChannels() {
    return collisionWorld.unusedChannels();
  }

  private void drawCollider(Canvas canvas, ColliderComponent collider, Bounds view) {
    int color =
        switch (collisionWorld.strongestResponse(collider)) {
          case BLOCK -> BLOCK;
          case OVERLAP -> OVERLAP;
          case IGNORE -> IGNORE;
        };
    if (collisionWorld.bodyColliders.isBody(collider)) {
      color = collisionWorld.bodyColliders.isResting(collider) ? RESTING : BODY;
    }
    collisionWorld.place(collider, placed);
    drawLinks(canvas, collider.entity(), Vec2.ZERO);
    collisionWorld.forEachCopy(
        collider,
        copy ->
            drawLinks(
                canvas, collider.entity(), Vec2.of(copy.x() - placed.x(), copy.y() - placed.y())));
    canvas.pen.ink(Colors.NONE, color, WEIGHT);
    TileGrid grid = placed.grid();
    if (grid != null) {
      drawTiles(canvas, grid, view);
    } else if (!placed.isEmpty()) {
      outline(canvas, placed.core(), placed.radius());
      collisionWorld.forEachCopy(collider, copy -> outline(canvas, copy.core(), copy.radius()));
      if (collider.isOneWay()) {
        markOneWay(canvas, (placed.minX() + placed.maxX()) / 2, placed.minY());
      }
    }
  }

  /** Joins a child to its parent, and so on up, with a dot at each parent. */
  private static void drawLinks(Canvas canvas, Entity entity, Vec2 shift) {
    Vec2 from = null;
    for (Frame frame = SpatialAccess.GET.knownFrame(entity.get(Transform.class));
        frame != null;
        frame = frame.parent()) {
      Vec2 to = frame.entity().require(Transform.class).position().plus(shift);
      if (from != null) {
        canvas.pen.ink(Colors.NONE, LINK, WEIGHT);
        line(canvas, from.exactX(), from.exactY(), to.exactX(), to.exactY());
        dot(canvas, to.exactX(), to.exactY(), LINK);
      }
      from = to;
    }
  }

  private void drawTiles(Canvas canvas, TileGrid grid, Bounds view) {
    double x = placed.x();
    double y = placed.y();
    new TileOutline(
            grid,
            (x0, y0, x1, y1) -> line(canvas, x + x0, y + y0, x + x1, y + y1),
            (x0, y0, x1, y1) -> markOneWay(canvas, x + (x0 + x1) / 2, y + (y0 + y1) / 2))
        .trace(view.left() - x, view.top() - y, view.right() - x, view.bottom() - y);
  }

  /** Draws a chevron that points the way through. */
  private static void markOneWay(Canvas canvas, double x, double top) {
    ScreenTransform camera = canvas.camera;
    double tipX = camera.screenX(x, top) + camera.sin * (BARB + 1);
    double tipY = camera.screenY(x, top) - camera.cos * (BARB + 1);
    barbs(canvas.pen, tipX, tipY, camera.sin, -camera.cos);
  }

  private static void drawMark(Canvas canvas, Traces.Mark mark) {
    double[] xy = mark.xy;
    int color = mark.kind == Traces.Kind.CONTACT ? CONTACT : mark.hit ? QUERY_HIT : QUERY_MISS;
    canvas.pen.ink(Colors.NONE, color, WEIGHT);
    switch (mark.kind) {
      case CONTACT -> {
        normal(canvas, xy[0], xy[1], xy[2], xy[3]);
        dot(canvas, xy[0], xy[1], color);
      }
      case RAY -> {
        line(canvas, xy[0], xy[1], xy[2], xy[3]);
        if (mark.hit) {
          dot(canvas, xy[2], xy[3], color);
        }
      }
      case PROBE -> {
        if (xy.length == 2 && mark.radius == 0) {
          dot(canvas, xy[0], xy[1], color);
        } else {
          outline(canvas, xy, mark.radius);
        }
      }
    }
  }

  private static void normal(Canvas canvas, double x, double y, double normalX, double normalY) {
    ScreenTransform camera = canvas.camera;
    double fromX = camera.screenX(x, y);
    double fromY = camera.screenY(x, y);
    double dx = camera.cos * normalX - camera.sin * normalY;
    double dy = camera.sin * normalX + camera.cos * normalY;
    canvas.pen.line(fromX, fromY, fromX + dx * NORMAL, fromY + dy * NORMAL);
    barbs(canvas.pen, fromX + dx * NORMAL, fromY + dy * NORMAL, dx, dy);
  }

  private static void arrow(Canvas canvas, double x0, double y0, double x1, double y1) {
    line(canvas, x0, y0, x1, y1);
    ScreenTransform camera = canvas.camera;
    Vec2 tip = Vec2.of(camera.screenX(x1, y1), camera.screenY(x1, y1));
    Vec2 along = tip.minus(Vec2.of(camera.screenX(x0, y0), camera.screenY(x0, y0)));
    along = along.withLength(Math.min(1, along.length() / (2 * BARB)));
    barbs(canvas.pen, tip.exactX(), tip.exactY(), along.exactX(), along.exactY());
  }

  /** Draws an arrow's head at a screen point, facing along a unit vector. */
  private static void barbs(Pen pen, double x, double y, double dx, double dy) {
    for (int side = -1; side <= 1; side += 2) {
      pen.line(x, y, x - BARB * (dx + 0.7 * side * dy), y - BARB * (dy - 0.7 * side * dx));
    }
  }

  private static void dot(Canvas canvas, double x, double y, int color) {
    canvas.pen.ink(color, Colors.NONE, 0);
    canvas.pen.circle(canvas.camera.screenX(x, y), canvas.camera.screenY(x, y), DOT);
  }

  private static void line(Canvas canvas, double x0, double y0, double x1, double y1) {
    ScreenTransform camera = canvas.camera;
    canvas.pen.line(
        camera.screenX(x0, y0),
        camera.screenY(x0, y0),
        camera.screenX(x1, y1),
        camera.screenY(x1, y1));
  }

  private static void outline(Canvas canvas, double[] core, double radius) {
    double[] onScreen = new double[core.length];
    for (int i = 0; i < core.length; i += 2) {
      onScreen[i] = canvas.camera.screenX(core[i], core[i + 1]);
      onScreen[i + 1] = canvas.camera.screenY(core[i], core[i + 1]);
    }
    canvas.pen.outline(onScreen, radius * canvas.camera.scaleX);
  }
}
