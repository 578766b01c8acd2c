package ricochet.internal.host;

import java.awt.Dimension;
import org.jspecify.annotations.Nullable;
import processing.core.PApplet;
import ricochet.input.internal.InputFeed;
import ricochet.internal.loop.Screen;
import ricochet.internal.loop.Simulation;
import ricochet.spatial.internal.Viewport;

/**
 * Fits a game's screen into its sketch's window, and keeps the window's size from the game. A
 * design size serves the sketch as {@code windowRatio} does: its own drawing is scaled, and {@code
 * rmouseX} and its kin are kept up to date.
 */
public final class GameWindow {
  private final PApplet sketch;
  private final Settings settings;
  private final Launch launch;
  private final Simulation simulation;
  private final Screen screen;
  private final FullScreen fullScreen;
  private final ResizeGuard resizeGuard;

  /** The size of the window that the player saw last, which is what the pointer aims at. */
  private final Dimension shown;

  /** The same for the player of a replay. */
  private final Dimension recorded;

  private boolean wantsFullScreen;
  private @Nullable Dimension wantedSize;

  GameWindow(
      PApplet sketch,
      Settings settings,
      Launch launch,
      Simulation simulation,
      Screen screen,
      Dimension recorded) {
    this.sketch = sketch;
    this.settings = settings;
    this.launch = launch;
    this.simulation = simulation;
    this.screen = screen;
    this.recorded = recorded;
    shown = new Dimension(sketch.width, sketch.height);
    fullScreen = new FullScreen(sketch);
    resizeGuard = new ResizeGuard(sketch);
    wantsFullScreen = fullScreen.isOn();
    Viewport view = viewport(shown);
    if (view != null) {
      tellSketch(view);
    }
  }

  /** Returns the design size, or else the sketch's {@code windowRatio}; null with neither. */
  static @Nullable Dimension designSize(@Nullable PApplet sketch, Settings settings) {
    if (settings.designWidth > 0) {
      return new Dimension(settings.designWidth, settings.designHeight);
    }
    return sketch != null
            && Math.min(sketch.rwidth, sketch.rheight) > 0
            && SketchInternals.hasWindowRatio(sketch)
        ? new Dimension(sketch.rwidth, sketch.rheight)
        : null;
  }

  /** Sizes the game's screen, and places it in the window. Call it before a frame's steps. */
  public void fit() {
    Dimension design = designSize(sketch, settings);
    if (!isReplaying() && !launch.blank()) {
      simulation.resize(
          design == null ? sketch.width : design.width,
          design == null ? sketch.height : design.height);
    }
    screen.setViewport(
        design == null
            ? null
            : Viewport.fitting(
                Math.max(1, simulation.width()),
                Math.max(1, simulation.height()),
                sketch.g.width,
                sketch.g.height,
                settings.wholeScale));
  }

  /** Returns where the input of this window's game goes. */
  InputFeed feed() {
    return simulation.feed;
  }

  /** Returns what was last asked for, so that a game reads the same with a window or without. */
  public boolean isFullScreen() {
    return wantsFullScreen;
  }

  /** Switches as the next frame starts. */
  public void setFullScreen(boolean on) {
    if (on != wantsFullScreen) {
      wantsFullScreen = on;
      askForFrame();
    }
  }

  /** Resizes the window as the next frame starts, as a player would. */
  public void resize(int width, int height) {
    wantedSize = new Dimension(width, height);
    askForFrame();
  }

  /** Makes the changes that were asked for, and says whether key releases may have been lost. */
  public boolean applyChanges() {
    boolean switched =
        wantsFullScreen != fullScreen.isOn() && launch.rerun == null && !launch.waitsForWindow;
    if (switched) {
      Dimension size = fullScreen.toggle(launch.headless());
      // A replay brings the sizes that its own window took.
      if (launch.headless() && !isReplaying()) {
        setSize(size);
      }
    }
    resizeGuard.check();
    if (wantedSize != null) {
      Dimension size = wantedSize;
      wantedSize = null;
      setSize(size);
    }
    return switched && !launch.headless();
  }

  /** Moves into another game's window, and says whether that fills the display. */
  boolean inherit(GameWindow before) {
    fullScreen.inherit(before.fullScreen);
    return fullScreen.isOn();
  }

  /** The sketch is about to draw in a window of this size. */
  void show(int width, int height) {
    shown.setSize(width, height);
    Viewport view = viewport(shown);
    if (view != null) {
      tellSketch(view);
      sketch.g.resetMatrix();
      sketch.g.translate(sketch.ratioLeft, sketch.ratioTop);
      sketch.g.scale(sketch.ratioScale);
    }
  }

  /** The window had this size from here on in the replay. */
  void replay(int width, int height) {
    recorded.setSize(width, height);
    boolean switchSetsSize = !launch.headless() && (wantsFullScreen || fullScreen.isOn());
    if (Launch.isDrawable(width, height) && !switchSetsSize) {
      setSize(recorded);
    }
  }

  /** Returns where the player, or a replay's, saw the screen; null if it is the whole window. */
  @Nullable Viewport seen(boolean replayed) {
    return viewport(replayed ? recorded : shown);
  }

  private @Nullable Viewport viewport(Dimension window) {
    Dimension design = designSize(sketch, settings);
    return design == null
        ? null
        : Viewport.fitting(
            design.width, design.height, window.width, window.height, settings.wholeScale);
  }

  private void tellSketch(Viewport view) {
    sketch.rwidth = view.width();
    sketch.rheight = view.height();
    sketch.ratioScale = (float) view.scale();
    sketch.ratioLeft = (float) view.left();
    sketch.ratioTop = (float) view.top();
  }

  private void setSize(Dimension size) {
    boolean changed = size.width != sketch.width || size.height != sketch.height;
    sketch.windowResize(size.width, size.height);
    if (launch.blank() && designSize(sketch, settings) == null && !isReplaying()) {
      simulation.resize(size.width, size.height);
    }
    if (changed && launch.headless()) {
      sketch.windowResized(); // A real window tells the sketch itself.
    }
  }

  private void askForFrame() {
    if (launch.blank()) {
      simulation.later(this::applyChanges); // Its steps run in no frame.
    } else if (!sketch.isLooping()) {
      sketch.redraw();
    }
  }

  private boolean isReplaying() {
    return simulation.replays.playing() != null;
  }
}
