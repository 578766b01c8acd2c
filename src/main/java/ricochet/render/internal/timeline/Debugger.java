package ricochet.render.internal.timeline;

import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;
import processing.core.PImage;
import ricochet.ecs.World;
import ricochet.ecs.internal.WorldContext;
import ricochet.render.internal.debug.Overlay;
import ricochet.render.internal.history.Breakpoints;
import ricochet.render.internal.history.ContactRecord;
import ricochet.render.internal.history.Recorder;
import ricochet.render.internal.history.StepRecord;
import ricochet.render.internal.raster.Canvas;
import ricochet.spatial.internal.Viewport;

/** Decides when to record, and is the window that a frozen game shows while the overlay is on. */
public final class Debugger {
  private static final double PANEL_SHARE = 0.36;
  private static final int WIDEST_PANEL = 340;

  /** A press that moves farther, in pixels, is a drag and no click. */
  private static final int CLICK_SLACK = 4;

  private enum Drag {
    NONE,
    TRACK,
    /** In the scene, and still a click. */
    UNDECIDED,
    SCENE
  }

  public final Recorder recorder = new Recorder();
  public final Breakpoints breakpoints = new Breakpoints(recorder);

  /** What each key does, in the order shown. */
  public final Map<String, String> hints = new LinkedHashMap<>();

  final Selection selection = new Selection(recorder.history);
  private final Buttons buttons = new Buttons();
  final Scene scene = new Scene(selection);
  private final InspectorPanel panel = new InspectorPanel(buttons);
  private final TimelineBar bar = new TimelineBar(selection, buttons);
  private @Nullable World world;
  private boolean overlay;
  private boolean keepsRecording;
  private boolean open;
  private @Nullable StepRecord newest;
  private @Nullable PImage picture;
  private Breakpoints.@Nullable Stop reached;
  private Drag drag = Drag.NONE;

  /** What the inspector said in the last frame. */
  List<Row> rows = List.of();

  /** Takes on a new world in place of the last, after the overlay has. */
  public void install(World installed) {
    world = installed;
    update();
  }

  /** Call it after the overlay has set its tracer. */
  public void setOverlay(boolean on) {
    overlay = on;
    update();
  }

  /** Records even with the overlay off. */
  public void keepRecording(boolean on) {
    keepsRecording = on;
    update();
  }

  /** Starts or stops recording, after a change to the breakpoints. */
  public void update() {
    if (world != null) {
      recorder.record(world, overlay || keepsRecording || breakpoints.isWaiting());
    }
  }

  public boolean isOpen() {
    return open;
  }

  /** Opens it if the overlay is on too. After a step has run, it shows that one. */
  public void setFrozen(boolean frozen) {
    recorder.frozen = frozen;
    open = frozen && overlay;
    if (!frozen && newest != null) {
      newest = null;
      picture = null;
      reached = null;
      rows = List.of();
      drag = Drag.NONE;
      selection.clear();
      scene.fit();
    } else if (open) {
      recorder.catchUp();
      StepRecord last = recorder.history.newest();
      if (last != null && !last.equals(newest)) {
        bar.channels.clear();
        recorder.history.steps().forEach(step -> bar.channels.addAll(step.channels));
        newest = last;
        picture = null;
        selection.goTo(last.number);
      }
    }
  }

  /** Returns the step that is shown, as the game counted steps once it had ended. */
  public long step() {
    return selection.step;
  }

  public @Nullable ContactRecord contact() {
    return selection.contact;
  }

  /** Shows the nearest step that is kept. */
  public void goTo(long step) {
    selection.goTo(step);
  }

  public void show(Breakpoints.Stop stop) {
    reached = stop;
    selection.contact = stop.contact();
    selection.goTo(stop.step());
  }

  /** Selects the next (1) or previous (-1) contact. */
  public void seekContact(int direction) {
    selection.seekContact(direction);
    panel.scrollToTop();
  }

  // The pointer, in window pixels.

  public void pointerMoved(int x, int y) {
    if (drag == Drag.UNDECIDED) {
      if (Math.abs(x - buttons.x) + Math.abs(y - buttons.y) <= CLICK_SLACK) {
        return;
      }
      drag = Drag.SCENE;
    }
    if (drag == Drag.SCENE) {
      scene.pan(x - buttons.x, y - buttons.y);
    } else if (drag == Drag.TRACK && x != buttons.x) {
      bar.scrub(x, /* snap= */ false);
    }
    buttons.x = x;
    buttons.y = y;
  }

  /** The left button acts; any other fits the scene to the window again. */
  public void pointerPressed(boolean left) {
    if (!left) {
      scene.fit();
    } else if (scene.holds(buttons.x, buttons.y)) {
      drag = Drag.UNDECIDED;
    } else if (bar.isOnTrack(buttons.y)) {
      drag = Drag.TRACK;
      bar.scrub(buttons.x, /* snap= */ true);
    } else {
      buttons.click();
      panel.scrollToTop();
    }
  }

  public void pointerReleased() {
    StepRecord step = recorder.history.get(selection.step);
    if (drag == Drag.UNDECIDED && step != null) {
      scene.click(step, buttons.x, buttons.y);
      panel.scrollToTop();
    }
    drag = Drag.NONE;
  }

  public void wheelTurned(int notches) {
    if (scene.holds(buttons.x, buttons.y)) {
      scene.zoom(notches, buttons.x, buttons.y);
    } else if (bar.isOnTrack(buttons.y)) {
      goTo(step() + notches);
    } else {
      panel.scroll(notches);
    }
  }

  /** Covers the window, on which the game has just drawn itself at {@code screen}. */
  public void draw(Canvas canvas, World running, Viewport screen, Overlay live) {
    StepRecord step = recorder.history.get(selection.step);
    if (step == null) {
      return;
    }
    boolean present = recorder.isPresent(step);
    if (present
        && (picture == null
            || picture.width != canvas.g.pixelWidth
            || picture.height != canvas.g.pixelHeight)) {
      picture = canvas.g.get();
    }
    buttons.clear();
    canvas.useFont(Theme.TEXT_SIZE, Theme.TEXT);
    int right = canvas.g.width - (int) Math.min(WIDEST_PANEL, canvas.g.width * PANEL_SHARE);
    int bottom = Math.max(1, canvas.g.height - bar.height(canvas, hints));
    scene.draw(canvas, step, screen, present ? picture : null, right, bottom);
    if (present) {
      live.drawWays(canvas);
    }
    rows = new Inspector(selection, step, running, present).rows();
    if (reached != null && reached.step() == step.number) {
      rows.add(0, Row.text(reached.reason(), Theme.LABEL));
    }
    panel.draw(canvas, rows, right, bottom);
    bar.draw(canvas, bottom, hints, WorldContext.of(running).engine().stepsPerSecond);
    if (drag == Drag.NONE && scene.holds(buttons.x, buttons.y)) {
      scene.caption(canvas, step, buttons.x, buttons.y);
    }
  }
}
