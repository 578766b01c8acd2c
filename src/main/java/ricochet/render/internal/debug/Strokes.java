package ricochet.render.internal.debug;

import ricochet.geometry.Bounds;
import ricochet.geometry.Vec2;
import ricochet.geometry.internal.Placed;
import ricochet.geometry.internal.TileGrid;
import ricochet.geometry.internal.TileOutline;
import ricochet.render.internal.raster.Canvas;
import ricochet.render.internal.raster.Colors;
import ricochet.render.internal.raster.Pen;
import ricochet.render.internal.raster.ScreenTransform;

/** Draws marks that are given in world pixels, through the canvas's camera. */
public final class Strokes {
  // In screen pixels, whatever the zoom.
  static final double WEIGHT = 1.5;
  static final double DOT = 3;
  private static final double NORMAL = 18;
  private static final double BARB = 5;

  private Strokes() {}

  /** Draws a collider's geometry in the pen's ink. Of tiles, it draws the edges within a view. */
  public static void shape(Canvas canvas, Placed placed, boolean oneWay, Bounds view) {
    TileGrid grid = placed.grid();
    if (grid != null) {
      drawTiles(canvas, placed, grid, view);
    } else if (!placed.isEmpty()) {
      outline(canvas, placed.core(), placed.radius());
      if (oneWay) {
        markOneWay(canvas, (placed.minX() + placed.maxX()) / 2, placed.minY());
      }
    }
  }

  public static void contact(Canvas canvas, double x, double y, double normalX, double normalY) {
    canvas.pen.ink(Colors.NONE, Overlay.CONTACT, WEIGHT);
    normal(canvas, x, y, normalX, normalY);
    dot(canvas, x, y, Overlay.CONTACT, DOT);
  }

  /** Draws a ray between two points, or else the core of a query's shape. */
  public static void query(Canvas canvas, boolean ray, double[] xy, double radius, boolean hit) {
    int color = hit ? Overlay.QUERY_HIT : Overlay.QUERY_MISS;
    canvas.pen.ink(Colors.NONE, color, WEIGHT);
    if (ray) {
      line(canvas, xy[0], xy[1], xy[2], xy[3]);
      if (hit) {
        dot(canvas, xy[2], xy[3], color, DOT);
      }
    } else if (xy.length == 2 && radius == 0) {
      dot(canvas, xy[0], xy[1], color, DOT);
    } else {
      outline(canvas, xy, radius);
    }
  }

  private static void drawTiles(Canvas canvas, Placed placed, TileGrid grid, Bounds view) {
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

  private static void normal(Canvas canvas, double x, double y, double normalX, double normalY) {
    ScreenTransform camera = canvas.camera;
    double fromX = camera.screenX(x, y);
    double fromY = camera.screenY(x, y);
    double dx = camera.cos * normalX - camera.sin * normalY;
    double dy = camera.sin * normalX + camera.cos * normalY;
    canvas.pen.line(fromX, fromY, fromX + dx * NORMAL, fromY + dy * NORMAL);
    barbs(canvas.pen, fromX + dx * NORMAL, fromY + dy * NORMAL, dx, dy);
  }

  public static void arrow(Canvas canvas, double x0, double y0, double x1, double y1) {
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

  public static void dot(Canvas canvas, double x, double y, int color, double radius) {
    canvas.pen.ink(color, Colors.NONE, 0);
    canvas.pen.circle(canvas.camera.screenX(x, y), canvas.camera.screenY(x, y), radius);
  }

  public static void line(Canvas canvas, double x0, double y0, double x1, double y1) {
    ScreenTransform camera = canvas.camera;
    canvas.pen.line(
        camera.screenX(x0, y0),
        camera.screenY(x0, y0),
        camera.screenX(x1, y1),
        camera.screenY(x1, y1));
  }

  public static void outline(Canvas canvas, double[] core, double radius) {
    double[] onScreen = new double[core.length];
    for (int i = 0; i < core.length; i += 2) {
      onScreen[i] = canvas.camera.screenX(core[i], core[i + 1]);
      onScreen[i + 1] = canvas.camera.screenY(core[i], core[i + 1]);
    }
    canvas.pen.outline(onScreen, radius * canvas.camera.scaleX);
  }
}
