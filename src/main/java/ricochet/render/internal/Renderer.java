package ricochet.render.internal;

import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;
import processing.core.PApplet;
import ricochet.ecs.World;
import ricochet.ecs.internal.EcsAccess;
import ricochet.internal.util.AssetFinder;
import ricochet.spatial.Space;

/** Draws a game onto its sketch: the drawables, then the overlay, the panel and the banner. */
public final class Renderer {
  private final PApplet sketch;
  private final Images images;
  private final Fonts fonts;
  private @Nullable Canvas canvas;
  private @Nullable String message;

  /** Creates one. It touches the sketch only when it draws. */
  public Renderer(PApplet sketch, AssetFinder files) {
    this.sketch = sketch;
    images = new Images(files);
    fonts = new Fonts(files);
  }

  /** Takes on a new world, which has its collision but no entities yet, in place of the last. */
  public void install(World world) {
    RenderAccess.GET.install(world);
  }

  /**
   * Draws a frame, {@code alpha} (0 to 1) of the way through the last step. If a drawable throws,
   * the banner is still drawn and the sketch's style put back before the exception leaves.
   */
  public void draw(World world, double alpha) {
    EcsAccess.GET.engine(world).guard.checkThread();
    if (canvas == null || canvas.g != sketch.g) {
      canvas = new Canvas(sketch.g, images, fonts);
    }
    Canvas target = canvas;
    target.begin(Space.of(world).camera(), alpha);
    try {
      RenderAccess.GET.draw(world, target);
    } finally {
      if (message != null) {
        Banner.draw(target, message);
      }
      target.end();
    }
  }

  /** Shows or hides the collision overlay. */
  public void setOverlay(boolean on) {}

  /** Shows or hides the diagnostics panel. */
  public void setDiagnostics(boolean on) {}

  /** Adds a line to the panel, replacing any of that name. It is asked only while that shows. */
  public void watch(String name, Supplier<?> value) {}

  /** Tells the panel how long a step took. */
  public void stepTimed(long nanos) {}

  /** Shows an error over everything else; null removes it. */
  public void showMessage(@Nullable String message) {
    this.message = message;
  }
}
