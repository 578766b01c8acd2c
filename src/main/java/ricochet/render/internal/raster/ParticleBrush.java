package ricochet.render.internal.raster;

import org.jspecify.annotations.Nullable;
import ricochet.geometry.Shape;
import ricochet.render.internal.surface.DotRasterizer;
import ricochet.spatial.internal.Pose;

/** Draws the particles of one look, for one frame. Positions and widths are the world's. */
public final class ParticleBrush {
  private final Canvas canvas;
  private final ScreenTransform view;
  private final @Nullable Shape shape;
  private final @Nullable ImageRegion picture;
  private final @Nullable DotRasterizer dots;
  private final int density;
  private final Pose pose = new Pose();
  private final double[] axis = new double[4];

  /** With neither a shape nor an image's file, particles are round. */
  public ParticleBrush(
      Canvas canvas, boolean screenSpace, @Nullable Shape shape, @Nullable String image) {
    this.canvas = canvas;
    this.shape = shape;
    view = screenSpace ? canvas.screen : canvas.camera;
    picture = canvas.picture(image, null);
    dots = canvas.pen.dots();
    density = canvas.g.pixelDensity;
  }

  public boolean drawsDots() {
    return shape == null && picture == null;
  }

  public void dot(double x, double y, double width, int color) {
    double screenX = view.screenX(x, y);
    double screenY = view.screenY(x, y);
    double radius = width / 2 * view.scaleX;
    if ((dots == null || !dots.add(screenX * density, screenY * density, radius * density, color))
        && canvas.showsAround(screenX, screenY, radius, radius)) {
      finish();
      canvas.pen.ink(color, Colors.NONE, 0);
      canvas.pen.circle(screenX, screenY, radius);
    }
  }

  /** Draws the dots that still wait. Call this last. */
  public void finish() {
    if (dots != null) {
      dots.flush();
    }
  }

  /** Draws a line with round ends. */
  public void streak(double x, double y, double tailX, double tailY, double width, int color) {
    axis[0] = view.screenX(x, y);
    axis[1] = view.screenY(x, y);
    axis[2] = view.screenX(tailX, tailY);
    axis[3] = view.screenY(tailX, tailY);
    double radius = width / 2 * view.scaleX;
    double across = Math.abs(axis[2] - axis[0]) + radius;
    double down = Math.abs(axis[3] - axis[1]) + radius;
    if (canvas.showsAround(axis[0], axis[1], across, down)) {
      canvas.pen.ink(color, Colors.NONE, 0);
      canvas.pen.outline(axis, radius);
    }
  }

  /** Draws its shape or its image, scaled to a width. */
  public void figure(double x, double y, double rotation, double width, int color) {
    pose.x = x;
    pose.y = y;
    pose.rotation = rotation;
    pose.scaleX = shape == null ? width : width / shape.width();
    pose.scaleY = pose.scaleX;
    canvas.local.set(view, pose);
    if (shape != null) {
      canvas.shape(shape, color, Colors.NONE, 0);
    } else if (picture != null) {
      double height = (double) picture.height() / picture.width();
      canvas.sprite(picture, 1, height, color, /* pixelArt= */ false);
    }
  }
}
