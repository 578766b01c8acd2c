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
import ricochet.render.internal.raster.Colors;
import ricochet.render.internal.raster.Fonts;
import ricochet.render.internal.raster.Images;
import ricochet.render.internal.timeline.Debugger;
import ricochet.spatial.internal.SpaceContext;
import ricochet.spatial.internal.Viewport;

/** Draws a game onto its sketch: drawables, the fade, the overlay, bars, the panel, the banner. */
public final class Renderer {
  private static final int BARS = 0xFF000000;

  private final PApplet sketch;
  private final Debugger debugger;
  private final Images images;
  private final Fonts fonts;
  private final Diagnostics diagnostics = new Diagnostics(System::nanoTime);
  private @Nullable Canvas canvas;
  private @Nullable World current;

  /** Made when it is first shown in a world, so that until then it costs that world nothing. */
  private @Nullable Overlay overlay;

  /** Null while the screen is the whole window. */
  private @Nullable Viewport viewport;

  private int veil = Colors.NONE;
  private boolean overlayShown;
  private boolean diagnosticsShown;
  private @Nullable String note;
  private @Nullable String message;

  /** Creates one. It touches the sketch only when it draws. */
  public Renderer(PApplet sketch, AssetFinder files) {
    this(sketch, files, new Debugger());
  }

  /** Creates one that shows a debugger whenever that is open. */
  public Renderer(PApplet sketch, AssetFinder files, Debugger debugger) {
    this.debugger = debugger;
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
    Viewport view = viewport != null ? viewport : Viewport.filling(sketch.g.width, sketch.g.height);
    target.begin(SpaceContext.of(world).camera(), alpha, view);
    try {
      long start = System.nanoTime();
      RenderAccess.GET.draw(world, target);
      diagnostics.drawTimed(System.nanoTime() - start);
      if (debugger.isOpen() && overlay != null) {
        debugger.draw(target, world, view, overlay);
      } else {
        drawCovers(target, world, view);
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

  /** Letterboxes the frames that follow; null gives them the whole window. */
  public void setViewport(@Nullable Viewport viewport) {
    this.viewport = viewport;
  }

  /** Hides so much of the drawables, from 0 to 1, behind a colour. */
  public void setFade(int color, double cover) {
    veil = Colors.of(color, Math.rint(255 * cover));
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

  private void drawCovers(Canvas target, World world, Viewport view) {
    cover(target, veil, 0, 0, sketch.g.width, sketch.g.height);
    Overlay shown = overlayShown ? overlay : null;
    if (shown != null) {
      shown.draw(target);
    }
    if (viewport != null) {
      drawBars(target, view);
    }
    if (shown != null) {
      drawCaptions(target, shown);
      Banner.warn(target, WorldContext.of(world).engine().warnings.shown());
    }
  }

  /** Painting over what spills is cheaper than a clip, and custom drawing cannot undo it. */
  private static void drawBars(Canvas target, Viewport view) {
    int width = target.g.width;
    int height = target.g.height;
    int left = view.windowX(0);
    int right = (int) Math.floor(view.left() + view.width() * view.scale() + 1e-6);
    int top = view.windowY(0);
    int bottom = (int) Math.floor(view.top() + view.height() * view.scale() + 1e-6);
    cover(target, BARS, 0, 0, width, top);
    cover(target, BARS, 0, bottom, width, height);
    cover(target, BARS, 0, top, left, bottom);
    cover(target, BARS, right, top, width, bottom);
  }

  private static void cover(Canvas target, int color, int left, int top, int right, int bottom) {
    if (color != Colors.NONE && right > left && bottom > top) {
      target.pen.ink(color, Colors.NONE, 0);
      target.pen.rect(left, top, right - left, bottom - top);
    }
  }

  private void drawCaptions(Canvas target, Overlay shown) {
    Captions.legend(target);
    Captions.unusedChannels(target, shown.unusedChannels());
    // Processing says (0, 0) until the pointer has entered the window.
    if (sketch.mouseX != 0 || sketch.mouseY != 0) {
      List<String> names = shown.namesAt(target.camera.under(sketch.mouseX, sketch.mouseY));
      Captions.names(target, names, sketch.mouseX, sketch.mouseY);
    }
  }
}
