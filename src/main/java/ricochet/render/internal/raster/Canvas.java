package ricochet.render.internal.raster;

import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;
import processing.core.PConstants;
import processing.core.PFont;
import processing.core.PGraphics;
import processing.core.PImage;
import ricochet.ecs.Entity;
import ricochet.geometry.Bounds;
import ricochet.geometry.Shape;
import ricochet.geometry.Vec2;
import ricochet.geometry.internal.GeometryAccess;
import ricochet.geometry.internal.Placed;
import ricochet.render.internal.surface.Surface;
import ricochet.render.internal.surface.TextRasterizer;
import ricochet.spatial.Camera;
import ricochet.spatial.Transform;
import ricochet.spatial.internal.Pose;
import ricochet.spatial.internal.SpatialAccess;
import ricochet.spatial.internal.Viewport;

/**
 * What drawables draw on: a renderer, the camera, and the local transform of the one being drawn.
 * Between calls Processing's matrix is the screen's, and its modes are the defaults.
 */
public final class Canvas {
  /** How far a mitred corner can stick out, in line widths. */
  private static final double MITRE = 5;

  /** No letter is wider, and no line higher, than this many times the text size. */
  private static final double LARGEST_LETTER = 3;

  /** The size of the bitmaps from which P2D scales custom drawing's text. */
  private static final int CUSTOM_FONT_PIXELS = 48;

  public final PGraphics g;
  public final Pen pen;
  final RenderingQuality quality;
  public final ScreenTransform camera = new ScreenTransform();
  final ScreenTransform local = new ScreenTransform();
  final ScreenTransform screen = new ScreenTransform();
  private final PixelGrid grid = new PixelGrid();
  private final Pose origin = new Pose();
  private final Pose pose = new Pose();
  private final Placed placed = new Placed();
  private final Surface surface = new Surface();
  final ImageBrush pictures;
  private final TextRasterizer letters;
  private final SavedState sketchState;
  private final SavedState ownState;
  private final Silhouettes silhouettes = new Silhouettes();
  private final Images images;
  private final Fonts fonts;
  private double alpha;

  /** The world point at the middle of the screen. */
  private Vec2 viewCentre = Vec2.ZERO;

  private Vec2 screenCentre = Vec2.ZERO;

  // What adjust set: a shift in world pixels, and a turn in radians.
  private double parallaxX;
  private double parallaxY;
  private double turn;

  /** The transform of the one being drawn, and whether that ignores the camera. */
  private @Nullable Transform drawn;

  private boolean drawnInScreenSpace;

  /** As of the last frame; 0 before the first. */
  private double zoom;

  private boolean zooming;

  public Canvas(PGraphics g, Images images, Fonts fonts) {
    this.g = g;
    this.images = images;
    this.fonts = fonts;
    quality = new RenderingQuality(g);
    pen = new Pen(g, surface, quality);
    pictures = new ImageBrush(g, surface, quality, images);
    letters = new TextRasterizer(surface, g);
    sketchState = new SavedState(g);
    ownState = new SavedState(g);
  }

  /**
   * Takes the renderer over until {@link #end}, for a frame {@code alpha} through the last step.
   */
  public void begin(Camera view, double alpha, Viewport viewport) {
    this.alpha = alpha;
    SpatialAccess.GET.readShaken(view, alpha, pose);
    // While the zoom changes, nothing is still on screen.
    zooming = zoom > 0 && pose.scaleX != zoom;
    zoom = pose.scaleX;
    camera.setCamera(pose, viewport);
    screen.setScreen(viewport);
    viewCentre = Vec2.of(pose.x, pose.y);
    screenCentre = Vec2.of(viewport.width() / 2.0, viewport.height() / 2.0);
    sketchState.save();
    sketchState.reset();
    quality.begin();
    surface.begin(g);
    pen.begin();
    pictures.begin();
    letters.begin();
  }

  public void end() {
    quality.quads.finish();
    g.resetMatrix();
    quality.restore();
    sketchState.restore();
  }

  /** While set, what is drawn may wait to share the cores, so nobody may draw on {@link #g}. */
  public void setQueuing(boolean queuing) {
    surface.setQueuing(queuing);
  }

  /** Sets the parallax and the turn that the moves which follow add to an entity's pose. */
  public void adjust(Vec2 parallax, @Nullable Vec2 parallaxOrigin, double turn) {
    double originX = parallaxOrigin == null ? screenCentre.exactX() : parallaxOrigin.exactX();
    double originY = parallaxOrigin == null ? screenCentre.exactY() : parallaxOrigin.exactY();
    parallaxX = (1 - parallax.exactX()) * (viewCentre.exactX() - originX);
    parallaxY = (1 - parallax.exactY()) * (viewCentre.exactY() - originY);
    this.turn = turn;
  }

  /** Moves the local origin to where an entity is drawn in this frame. */
  public void moveTo(Entity entity, Vec2 offset, boolean screenSpace) {
    local.set(screenSpace ? screen : camera, drawnPose(entity));
    local.shift(offset.exactX(), offset.exactY());
    applyAdjustment(screenSpace);
  }

  /**
   * Moves the local origin as {@link #moveTo} does, but leaves out the entity's rotation and scale.
   */
  public void moveToUnturned(Entity entity, Vec2 offset, boolean screenSpace) {
    Pose at = drawnPose(entity);
    local.set(screenSpace ? screen : camera, origin);
    local.shift(at.x + offset.exactX(), at.y + offset.exactY());
    applyAdjustment(screenSpace);
  }

  /** Moves the local origin to a point of its own coordinates. */
  public void shift(double u, double v) {
    local.shift(u, v);
  }

  /** Returns how far through the last step this frame is, from 0 to 1. */
  public double alpha() {
    return alpha;
  }

  /** Returns the y at which an entity is drawn in this frame. */
  public double drawnY(Entity entity) {
    return drawnPose(entity).y;
  }

  /** Says whether any of this area of local coordinates may be on screen. */
  public boolean shows(Bounds area) {
    Vec2 centre = area.center();
    return showsBox(centre.exactX(), centre.exactY(), area.width() / 2.0, area.height() / 2.0);
  }

  /** Draws a shape at the local origin, as a collider would lie there. */
  public void shape(Shape shape, int fill, int stroke, double weight) {
    double scale = local.largerScale();
    double reach = GeometryAccess.GET.reach(shape);
    double margin = (reach + MITRE * weight) * scale;
    if (scale == 0 || !showsAround(local.x, local.y, margin, margin)) {
      return;
    }
    pen.ink(fill, stroke, weight * scale);
    if (shape.kind() == Shape.Kind.CIRCLE) {
      pen.circle(local.x, local.y, reach * scale);
    } else {
      placed.set(shape, local.x, local.y, local.cos, local.sin, local.scaleX, local.scaleY);
      pen.outline(placed.core(), placed.radius());
    }
  }

  /** Draws text at the local origin. A null font is the default one. */
  public void text(
      String text, @Nullable String font, float size, int fill, int alignX, int alignY) {
    double reach = LARGEST_LETTER * size * (text.length() + 1);
    if (!showsBox(0, 0, reach, reach)) {
      fonts.get(font, 1); // A missing font is reported at once, not when the text comes into view.
      return;
    }
    int density = g.pixelDensity;
    PFont sharp = fonts.get(font, size * local.largerScale() * density);
    if (surface.isSmooth()
        && local.isPlain()
        && letters.select(text, sharp, size, (float) local.scaleX * density, alignX, alignY)) {
      letters.draw(local.x * density, local.y * density, fill);
      return;
    }
    quality.quads.finish();
    surface.settle();
    g.textFont(sharp, size);
    g.textAlign(alignX, alignY);
    g.fill(fill);
    quality.pixelArt(false);
    if (g.isGL() && local.isPlain() && local.scaleX == 1) {
      g.text(text, (float) local.x, (float) local.y); // A matrix would cost it an inverse too.
      return;
    }
    local.applyTo(g);
    g.text(text, 0, 0);
    g.resetMatrix();
  }

  /** Returns the whole of a file or else of an image; null if there is nothing to draw yet. */
  public @Nullable ImageRegion picture(@Nullable String file, @Nullable PImage image) {
    if (file != null) {
      return images.load(file);
    }
    return image == null || image.width <= 0 || image.height <= 0
        ? null
        : ImageRegion.whole(image, null);
  }

  /** Returns the whole of a file, with the pixels of one opaque colour clear; 0 clears none. */
  ImageRegion keyedPicture(String file, int colorKey) {
    return colorKey == 0 ? images.load(file) : images.loadKeyed(file, colorKey);
  }

  /** Returns a picture all in white, for a tint to make it a solid colour. */
  public ImageRegion silhouette(ImageRegion picture) {
    return silhouettes.of(picture);
  }

  /** Draws a picture centred on the local origin. A negative size flips it. */
  public void sprite(ImageRegion picture, double width, double height, int tint, boolean pixelArt) {
    if (!showsBox(0, 0, Math.abs(width) / 2, Math.abs(height) / 2)) {
      return;
    }
    local.shift(-width / 2, -height / 2);
    if (pixelArt && local.isUpright()) {
      PixelGrid pixels = grid();
      local.x = pixels.snapX(local.x);
      local.y = pixels.snapY(local.y);
    }
    double across = local.scaleX * width;
    double down = local.scaleY * height;
    pictures.draw(
        picture,
        local.x,
        local.y,
        local.cos * across,
        local.sin * across,
        -local.sin * down,
        local.cos * down,
        tint,
        pixelArt);
  }

  /** Runs the sketch's own drawing code at the local origin, and undoes whatever that sets. */
  public void paint(Consumer<PGraphics> code, float opacity) {
    surface.settle();
    quality.restore();
    ownState.reset();
    ownState.save();
    g.textFont(fonts.get(null, g.isGL() ? CUSTOM_FONT_PIXELS : 12), 12);
    quality.fade(opacity);
    local.applyTo(g);
    try {
      code.accept(g);
    } finally {
      ownState.restore();
      quality.restore();
      quality.fade(1);
      surface.mayHaveChanged();
      pictures.mayHaveChanged();
    }
  }

  /** Prepares for text in screen pixels, placed by the left end of its baseline. */
  public void useFont(float size, int fill) {
    quality.quads.finish();
    quality.pixelArt(false);
    g.textFont(fonts.get(null, (double) size * g.pixelDensity), size);
    g.textAlign(PConstants.LEFT, PConstants.BASELINE);
    g.fill(fill);
  }

  /**
   * Returns the grid for the one being drawn. Rounding twice would make it waver along an axis on
   * which it moves, as a followed hero does, so there it is rounded once.
   */
  PixelGrid grid() {
    double x = drawnInScreenSpace || zooming ? 0 : camera.screenX(parallaxX, parallaxY);
    double y = drawnInScreenSpace || zooming ? 0 : camera.screenY(parallaxX, parallaxY);
    if (drawn != null) {
      SpatialAccess.GET.readDrawn(drawn, 0, pose);
      double fromX = pose.x;
      double fromY = pose.y;
      SpatialAccess.GET.readDrawn(drawn, 1, pose);
      x = pose.x == fromX ? x : 0;
      y = pose.y == fromY ? y : 0;
    }
    grid.anchor(g, x, y);
    return grid;
  }

  private void applyAdjustment(boolean screenSpace) {
    drawnInScreenSpace = screenSpace;
    if (!screenSpace && (parallaxX != 0 || parallaxY != 0)) {
      local.x += camera.screenX(parallaxX, parallaxY) - camera.x;
      local.y += camera.screenY(parallaxX, parallaxY) - camera.y;
    }
    if (turn != 0) {
      local.turnBy(turn);
    }
  }

  private Pose drawnPose(Entity entity) {
    Transform transform = entity.get(Transform.class);
    drawn = transform;
    if (transform == null) {
      return origin;
    }
    SpatialAccess.GET.readDrawn(transform, alpha, pose);
    return pose;
  }

  private boolean showsBox(double u, double v, double halfWidth, double halfHeight) {
    double across = halfWidth * Math.abs(local.scaleX);
    double down = halfHeight * Math.abs(local.scaleY);
    return across > 0
        && down > 0
        && showsAround(
            local.screenX(u, v),
            local.screenY(u, v),
            Math.abs(local.cos) * across + Math.abs(local.sin) * down,
            Math.abs(local.sin) * across + Math.abs(local.cos) * down);
  }

  /** Allows one pixel more, for smoothed edges. */
  boolean showsAround(double x, double y, double across, double down) {
    return x + across > -1 && x - across < g.width + 1 && y + down > -1 && y - down < g.height + 1;
  }
}
