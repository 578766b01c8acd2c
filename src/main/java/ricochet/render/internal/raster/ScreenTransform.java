package ricochet.render.internal.raster;

import processing.core.PGraphics;
import ricochet.geometry.Bounds;
import ricochet.geometry.Vec2;
import ricochet.internal.util.Trig;
import ricochet.spatial.internal.Pose;
import ricochet.spatial.internal.Viewport;

/**
 * Maps a thing's own coordinates to the screen: scale, then turn, then move. It is worked out in
 * doubles, so that Processing's floats only ever hold screen pixels.
 */
public final class ScreenTransform {
  double x;
  double y;
  double rotation;
  public double cos = 1;
  public double sin;
  public double scaleX = 1;
  double scaleY = 1;

  /** Becomes the map from the game's screen to the window. */
  void setScreen(Viewport viewport) {
    scaleX = viewport.scale();
    scaleY = viewport.scale();
    x = viewport.left();
    y = viewport.top();
  }

  /** Becomes the map from the world to the window, through a camera. */
  public void setCamera(Pose camera, Viewport viewport) {
    turnTo(-camera.rotation);
    scaleX = camera.scaleX * viewport.scale();
    scaleY = scaleX;
    x = viewport.left() + viewport.width() * viewport.scale() / 2;
    y = viewport.top() + viewport.height() * viewport.scale() / 2;
    shift(-camera.x, -camera.y);
  }

  /** Becomes the map of a pose that lies in {@code parent}, which must be evenly scaled. */
  void set(ScreenTransform parent, Pose pose) {
    x = parent.screenX(pose.x, pose.y);
    y = parent.screenY(pose.x, pose.y);
    turnTo(parent.rotation + pose.rotation);
    scaleX = parent.scaleX * pose.scaleX;
    scaleY = parent.scaleY * pose.scaleY;
  }

  /** Moves the origin to a point of its own coordinates. */
  public void shift(double u, double v) {
    double newX = screenX(u, v);
    y = screenY(u, v);
    x = newX;
  }

  /** Turns its axes about its origin; the other way if it mirrors. They keep their scales. */
  void turnBy(double angle) {
    turnTo(rotation + (scaleX * scaleY < 0 ? -angle : angle));
  }

  public double screenX(double u, double v) {
    return x + cos * u * scaleX - sin * v * scaleY;
  }

  public double screenY(double u, double v) {
    return y + sin * u * scaleX + cos * v * scaleY;
  }

  /** Returns the point of its own coordinates that lies at a screen pixel. */
  public Vec2 under(double screenX, double screenY) {
    double dx = screenX - x;
    double dy = screenY - y;
    return Vec2.of((cos * dx + sin * dy) / scaleX, (cos * dy - sin * dx) / scaleY);
  }

  /** Returns the upright box of its own coordinates that holds a screen of this size. */
  public Bounds covering(double width, double height) {
    Vec2 centre = under(width / 2, height / 2);
    double across = (Math.abs(cos) * width + Math.abs(sin) * height) / Math.abs(scaleX);
    double down = (Math.abs(sin) * width + Math.abs(cos) * height) / Math.abs(scaleY);
    return Bounds.of(centre.exactX() - across / 2, centre.exactY() - down / 2, across, down);
  }

  double largerScale() {
    return Math.max(Math.abs(scaleX), Math.abs(scaleY));
  }

  /** Says whether its axes run along the screen's own. */
  boolean isUpright() {
    return Math.abs(sin) < 1e-6;
  }

  /** Says whether it only moves and scales evenly, with no turn and no mirror. */
  boolean isPlain() {
    return sin == 0 && cos > 0 && scaleX == scaleY && scaleX > 0;
  }

  /** Multiplies Processing's matrix by this map. */
  void applyTo(PGraphics g) {
    g.applyMatrix(
        (float) (cos * scaleX),
        (float) (-sin * scaleY),
        (float) x,
        (float) (sin * scaleX),
        (float) (cos * scaleY),
        (float) y);
  }

  private void turnTo(double angle) {
    if (angle != rotation) {
      rotation = angle;
      cos = Trig.cos(angle);
      sin = Trig.sin(angle);
    }
  }
}
