package ricochet.render;

import org.jspecify.annotations.Nullable;
import ricochet.ecs.internal.EcsAccess;
import ricochet.geometry.Vec2;
import ricochet.internal.util.Check;
import ricochet.render.internal.raster.Canvas;
import ricochet.spatial.Attachment;

/**
 * Something that is drawn at its entity's transform, or at the origin if the entity has none.
 * Drawables are drawn by layer, then {@linkplain #setSortedByY by y} if they ask, then by entity
 * id, then in the order attached.
 *
 * <p>Colours are given as to Processing in its default mode, whatever the sketch's {@code
 * colorMode}: a grey from 0 to 255, {@code #RRGGBB} or the result of {@code color()}, or red, green
 * and blue from 0 to 255. Each may be followed by an alpha from 0 to 255.
 *
 * @param <S> the subclass, so that calls chain
 */
public abstract class Drawable<S extends Drawable<S>> extends Attachment<S> {
  private static final Vec2 WITH_THE_WORLD = Vec2.of(1, 1);

  private int layer;
  private float opacity = 1;
  private boolean screenSpace;
  private double rotation;
  private Vec2 parallax = WITH_THE_WORLD;
  private @Nullable Vec2 parallaxOrigin;
  private boolean sortedByY;
  private double sortOffset;

  /** The y that it is sorted by in this frame. */
  transient double sortY;

  /** Its index in its world's {@link DrawList}. */
  transient int slot;

  /** Orders the drawables of one entity. */
  transient int serial;

  Drawable() {}

  /** Returns its layer; 0 unless set. */
  public final int layer() {
    return layer;
  }

  /** Sets its layer. Higher layers are drawn over lower ones; negative ones are allowed. */
  public final S layer(int layer) {
    checkThread();
    this.layer = layer;
    return self();
  }

  /** Returns its opacity, from 0 to 1. */
  public final float opacity() {
    return opacity;
  }

  /** Fades it: 0 is invisible and 1 is solid. A value outside that range is clamped. */
  public final S opacity(double opacity) {
    checkThread();
    this.opacity = (float) Math.max(0, Math.min(1, Check.finite(opacity, "The opacity")));
    return self();
  }

  /** Says whether it ignores the camera. */
  public final boolean isScreenSpace() {
    return screenSpace;
  }

  /**
   * Makes it ignore the camera, so that its position is in screen pixels. Its layer still counts.
   */
  public final S setScreenSpace(boolean screenSpace) {
    checkThread();
    this.screenSpace = screenSpace;
    return self();
  }

  /** Returns its own rotation, in radians. */
  public final float rotation() {
    return (float) rotation;
  }

  /** Turns it clockwise about its offset, on top of its entity's rotation. Colliders stay put. */
  public final S rotation(double radians) {
    checkThread();
    rotation = Check.finite(radians, "The drawable's rotation");
    return self();
  }

  /** Returns its parallax across and down; 1 and 1 unless set. */
  public final Vec2 parallax() {
    return parallax;
  }

  /**
   * Makes it scroll at a share of the world's speed as the camera moves: 0 stays on the screen, 0.5
   * looks distant and 2 looks near. Zoom still applies, and colliders stay put.
   */
  public final S parallax(double share) {
    return parallax(share, share);
  }

  /** Gives it one parallax across and another down. */
  public final S parallax(double across, double down) {
    checkThread();
    parallax = Vec2.of(Check.finite(across, "The parallax"), Check.finite(down, "The parallax"));
    return self();
  }

  /** Returns its parallax origin, or null if that is where the camera starts. */
  public final @Nullable Vec2 parallaxOrigin() {
    return parallaxOrigin;
  }

  /**
   * Names the camera position at which parallax leaves it in its own place. At first that is where
   * the camera starts: the middle of the screen.
   */
  public final S parallaxOrigin(double x, double y) {
    checkThread();
    parallaxOrigin = Vec2.of(x, y);
    return self();
  }

  /** Says whether it is sorted by y within its layer. */
  public final boolean isSortedByY() {
    return sortedByY;
  }

  /**
   * Draws it over the others of its layer whose entities are higher up, as a top-down game needs.
   * Those that are not sorted lie under all that are.
   */
  public final S setSortedByY(boolean sorted) {
    checkThread();
    sortedByY = sorted;
    return self();
  }

  /** Returns how far below its entity's position it is sorted, in pixels. */
  public final float sortOffset() {
    return (float) sortOffset;
  }

  /** Sorts it by a point this many world pixels below its entity's position, such as its feet. */
  public final S sortOffset(double pixels) {
    checkThread();
    sortOffset = Check.finite(pixels, "The sort offset");
    return self();
  }

  /** Refuses a call from another thread, if it is in a game. */
  final void checkThread() {
    EcsAccess.GET.checkThread(this);
  }

  /** Called when it joins a world, before any hook of the game. */
  void entered() {}

  /** Draws it at the canvas's local origin, unless that is off screen. */
  abstract void render(Canvas canvas);
}
