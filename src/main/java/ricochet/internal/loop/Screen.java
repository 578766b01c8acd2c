package ricochet.internal.loop;

import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;
import processing.core.PApplet;
import ricochet.actor.internal.Fade;
import ricochet.ecs.World;
import ricochet.ecs.internal.Warnings;
import ricochet.internal.util.AssetFinder;
import ricochet.render.internal.Renderer;
import ricochet.render.internal.timeline.Debugger;
import ricochet.spatial.internal.Viewport;

/** What a game shows on its sketch. With no sketch it keeps its switches and draws nothing. */
public final class Screen {
  final Debugger debugger = new Debugger();
  private final @Nullable Renderer renderer;
  private final @Nullable StrayDrawing strays;
  private boolean overlay;
  private boolean diagnostics;

  public Screen(@Nullable PApplet sketch, AssetFinder files, Warnings warnings) {
    renderer = sketch == null ? null : new Renderer(sketch, files, debugger);
    strays = sketch == null ? null : new StrayDrawing(sketch, warnings);
  }

  /** While on, drawing on the sketch earns a warning. */
  void guardStep(boolean on) {
    if (strays != null && on) {
      strays.watch();
    } else if (strays != null) {
      strays.stopWatching();
    }
  }

  public void install(World world) {
    if (renderer != null) {
      renderer.install(world);
    }
    debugger.install(world);
  }

  void draw(World world, Fade fade, double alpha) {
    if (renderer != null) {
      renderer.setFade(fade.color(), fade.cover(alpha));
      renderer.draw(world, alpha);
    }
  }

  /** Letterboxes the frames that follow; null gives them the whole window. */
  public void setViewport(@Nullable Viewport viewport) {
    if (renderer != null) {
      renderer.setViewport(viewport);
    }
  }

  public boolean showsOverlay() {
    return overlay;
  }

  public void setOverlay(boolean on) {
    overlay = on;
    if (renderer != null) {
      renderer.setOverlay(on);
      debugger.setOverlay(on);
    }
  }

  public boolean showsDiagnostics() {
    return diagnostics;
  }

  public void setDiagnostics(boolean on) {
    diagnostics = on;
    if (renderer != null) {
      renderer.setDiagnostics(on);
    }
  }

  public void watch(String name, Supplier<?> value) {
    if (renderer != null) {
      renderer.watch(name, value);
    }
  }

  void stepTimed(long nanos) {
    if (renderer != null) {
      renderer.stepTimed(nanos);
    }
  }

  void showNote(@Nullable String note) {
    if (renderer != null) {
      renderer.showNote(note);
    }
  }

  void showMessage(@Nullable String message) {
    if (renderer != null) {
      renderer.showMessage(message);
    }
  }
}
