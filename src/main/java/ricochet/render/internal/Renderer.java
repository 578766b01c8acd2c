package ricochet.render.internal;

import java.util.List;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;
import processing.core.PApplet;
import ricochet.ecs.World;
import ricochet.ecs.internal.WorldContext;
import ricochet.internal.util.AssetFinder;
import ricochet.render.internal.debug.Banner;
import ricochet.render.internal.debug.Captions;
import ricochet.render.internal.debug.Diagnostics;
import ricochet.render.internal.debug.Overlay;
import ricochet.render.internal.raster.Canvas;
import ricochet.render.internal.raster.Fonts;
import ricochet.render.internal.raster.Images;
import ricochet.spatial.internal.SpaceContext;

/** Draws a game onto its sketch: the drawables, then the overlay, the panel and the banner. */
public final class Renderer {
  private final PApplet sketch;
  private final Images images;
  private final Fonts fonts;
  private final Diagnostics diagnostics = new Diagnostics(System::nanoTime);
  private @Nullable Canvas canvas;
  private @Nullable World current;

  /** Made when it is first shown in a world, so that until then it costs that world nothing. */
  private @Nullable Overlay overlay;

  private boolean overlayShown;
  private boolean diagnosticsShown;
  private @Nullable String note;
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
    current = world;
    overlay = null;
    setOverlay(overlayShown);
    if (diagnosticsShown) {
      diagnostics.start(world);
    }
  }

  /**
   * Draws a frame, {@code alpha} (0 to 1) of the way through the last step. If a drawable throws,
   * the banner is still drawn and the sketch's style put back before the exception leaves.
   */
  public void draw(World world, double alpha) {
    WorldContext.of(world).checkThread();
    if (canvas == null || canvas.g != sketch.g) {
      canvas = new Canvas(sketch.g, images, fonts);
    }
    Canvas target = canvas;
    target.begin(SpaceContext.of(world).camera(), alpha);
    try {
      long start = System.nanoTime();
      RenderAccess.GET.draw(world, target);
      diagnostics.drawTimed(System.nanoTime() - start);
      if (overlayShown && overlay != null) {
        drawOverlay(target, overlay);
      }
      if (diagnosticsShown) {
        diagnostics.draw(target, world);
      }
      if (note != null) {
        Captions.note(target, note);
      }
    } finally {
      if (message != null) {
        Banner.draw(target, message);
      }
      target.end();
    }
  }

  /** Shows or hides the collision overlay. */
  public void setOverlay(boolean on) {
    overlayShown = on;
    if (on && overlay == null && current != null) {
      overlay = new Overlay(current);
    }
    if (overlay != null) {
      overlay.setTracing(on);
    }
  }

  /** Shows or hides the diagnostics panel. */
  public void setDiagnostics(boolean on) {
    if (current != null && on && !diagnosticsShown) {
      diagnostics.start(current);
    } else if (current != null && !on) {
      diagnostics.stop(current);
    }
    diagnosticsShown = on;
  }

  /** Adds a line to the panel, replacing any of that name. It is asked only while that shows. */
  public void watch(String name, Supplier<?> value) {
    diagnostics.watch(name, value);
  }

  /** Tells the panel how long a step took. */
  public void stepTimed(long nanos) {
    diagnostics.stepTimed(nanos);
  }

  /** Shows one small line at the top of the screen; null removes it. */
  public void showNote(@Nullable String note) {
    this.note = note;
  }

  /** Shows an error over everything else; null removes it. */
  public void showMessage(@Nullable String message) {
    this.message = message;
  }

  private void drawOverlay(Canvas target, Overlay shown) {
    shown.draw(target);
    Captions.legend(target);
    Captions.unusedChannels(target, shown.unusedChannels());
    // Processing says (0, 0) until the pointer has entered the window.
    if (sketch.mouseX != 0 || sketch.mouseY != 0) {
      List<String> names = shown.namesAt(target.camera.under(sketch.mouseX, sketch.mouseY));
      Captions.names(target, names, sketch.mouseX, sketch.mouseY);
    }
  }
}
