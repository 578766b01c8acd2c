package ricochet.render;

import ricochet.ecs.internal.EcsAccess;
import ricochet.internal.util.Check;
import ricochet.render.internal.raster.Canvas;
import ricochet.spatial.Attachment;

/**
 * Something that is drawn at its entity's transform, or at the origin if the entity has none.
 * Drawables are drawn by layer, then by entity id, then in the order attached.
 *
 * <p>Colours are given as to Processing in its default mode, whatever the sketch's {@code
 * colorMode}: a grey from 0 to 255, {@code #RRGGBB} or the result of {@code color()}, or red, green
 * and blue from 0 to 255. Each may be followed by an alpha from 0 to 255.
 *
 * @param <S> the subclass, so that calls chain
 */
public abstract class Drawable<S extends Drawable<S>> extends Attachment<S> {
  private int layer;
  private float opacity = 1;
  private boolean screenSpace;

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

  /** Refuses a call from another thread, if it is in a game. */
  final void checkThread() {
    EcsAccess.GET.checkThread(this);
  }

  /** Called when it joins a world, before any hook of the game. */
  void entered() {}

  /** Draws it at the canvas's local origin, unless that is off screen. */
  abstract void render(Canvas canvas);
}
