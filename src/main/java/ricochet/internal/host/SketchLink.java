package ricochet.internal.host;

import java.util.List;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;
import processing.core.PApplet;
import processing.core.PConstants;
import processing.event.Event;
import processing.event.KeyEvent;
import processing.event.MouseEvent;
import ricochet.input.Keys;
import ricochet.input.internal.InputFeed;
import ricochet.input.internal.KeyCodes;
import ricochet.input.internal.sdl.PadPoller;
import ricochet.internal.host.keyboard.Keyboard;
import ricochet.internal.loop.DebugKeys;
import ricochet.spatial.internal.Viewport;

/**
 * Passes a sketch's keys, mouse, pads and focus to a game. Processing calls only a public class.
 */
public final class SketchLink {
  /** The game's side of the link. Keys may arrive on any thread. */
  public interface Listener extends Keyboard.Listener {
    /**
     * The sketch's {@code draw} is about to run, on this thread. Returns whether the window was
     * remade, which loses key releases.
     */
    boolean frameStarting();

    /** The sketch's {@code draw} has run, and the events that came during it. */
    void frameEnded();

    /** The sketch gets this key or mouse event, from the player or from a replay. */
    void heard(Event event);

    /** The sketch is ending. */
    void disposed();

    DebugKeys debugKeys();
  }

  /** The native object of a replay's events. They are for the sketch: its game has its own. */
  public static final Object REPLAYED = new Object();

  /** The native object of a script's keys, which need no focus and have no layout. */
  static final Object SCRIPTED = new Object();

  private static final List<String> HOOKS =
      List.of("pre", "post", "keyEvent", "mouseEvent", "dispose");

  private final PApplet sketch;
  private final InputFeed feed;
  private final GameWindow window;
  private final Listener listener;
  private final Keyboard keyboard;
  private @Nullable PadPoller pads;
  private volatile boolean escapeQuits = true;

  private SketchLink(PApplet sketch, InputFeed feed, GameWindow window, Listener listener) {
    this.window = window;
    this.sketch = sketch;
    this.feed = feed;
    this.listener = listener;
    keyboard = new Keyboard(sketch, listener);
  }

  /** Starts to listen. The pointer and wheel go straight to {@code feed}. */
  static SketchLink connect(PApplet sketch, InputFeed feed, GameWindow window, Listener listener) {
    SketchLink link = new SketchLink(sketch, feed, window, listener);
    // Processing says (0, 0) until the pointer has entered the window, and so does the game.
    if (sketch.mouseX != 0 || sketch.mouseY != 0) {
      link.point(sketch.mouseX, sketch.mouseY, window.seen(/* replayed= */ false));
    }
    HOOKS.forEach(hook -> sketch.registerMethod(hook, link));
    if (sketch.getSurface() != null && !Launch.of(sketch).headless()) {
      link.openDevices();
    }
    return link;
  }

  /**
   * An exception that leaves {@code setup}, {@code draw} or {@code keyPressed} kills the default
   * renderer's thread and leaves a window that cannot be closed. Call this on that thread to print
   * it and exit instead, unless the sketch has a handler of its own.
   *
   * @param crashed hears of it after it is printed
   */
  @SuppressWarnings("SystemExitOutsideMain") // Closing a sketch's window ends the JVM too.
  public static void exitOnCrash(Consumer<Throwable> crashed) {
    Thread thread = Thread.currentThread();
    if (thread.getName().equals("Animation Thread")
        && thread.getUncaughtExceptionHandler() instanceof ThreadGroup group) {
      thread.setUncaughtExceptionHandler(
          (dying, error) -> {
            try {
              group.uncaughtException(dying, error);
              crashed.accept(error);
            } finally {
              System.exit(1);
            }
          });
    }
  }

  /** Listens to what only a real window has: its focus, and pads once the game asks for them. */
  private void openDevices() {
    keyboard.watchWindow();
    pads = new PadPoller(feed, keyboard::isAway);
  }

  /** Stops listening. */
  public void disconnect() {
    keyboard.close();
    closePads();
    HOOKS.forEach(hook -> sketch.unregisterMethod(hook, this));
  }

  public void setEscapeQuits(boolean quits) {
    escapeQuits = quits;
  }

  /** Processing's hook before {@code draw}. */
  public void pre() {
    if (listener.frameStarting()) {
      keyboard.releaseAll();
    }
    keyboard.frameStarting();
    if (pads != null) {
      pads.startIfWanted();
    }
  }

  /** Processing's hook at the end of a frame. */
  public void post() {
    keyboard.frameEnded();
    listener.frameEnded();
    if (listener.debugKeys().isOpen()) {
      DebuggerInput.install(sketch, listener.debugKeys());
    }
  }

  /** Processing's hook for keys. */
  public void keyEvent(KeyEvent event) {
    // An Escape that ends the sketch would end it in the replay too.
    if (sketch.key != PConstants.ESC || !escapeQuits) {
      listener.heard(event);
    }
    if (event.getAction() == KeyEvent.TYPE) {
      return;
    }
    if (event.getNative() == SCRIPTED) {
      Keys key = KeyCodes.key(event.getKeyCode(), event.getKey(), sketch.g.isGL());
      listener.key(key, key, event.getAction() == KeyEvent.PRESS);
    } else if (event.getNative() != REPLAYED) {
      keyboard.heard(event);
    }
    if (sketch.key == PConstants.ESC && !escapeQuits) {
      sketch.key = 0; // Processing quits if this is still ESC after the hooks.
    }
  }

  /** Processing's hook for the mouse. */
  public void mouseEvent(MouseEvent event) {
    listener.heard(event);
    int action = event.getAction();
    if (action == MouseEvent.ENTER || action == MouseEvent.EXIT) {
      return; // Their places differ by renderer, and Processing's mouseX ignores them too.
    }
    boolean replayed = event.getNative() == REPLAYED;
    Viewport view = window.seen(replayed);
    if (view != null) {
      sketch.rmouseX = view.screenX(event.getX());
      sketch.rmouseY = view.screenY(event.getY());
    }
    if (replayed) {
      return;
    }
    if (event.getNative() instanceof ScriptedPlayer.Aim aim) {
      feed.pointer(aim.x(), aim.y());
    } else {
      point(event.getX(), event.getY(), view);
    }
    if (action == MouseEvent.WHEEL) {
      feed.wheel(event.getCount());
    } else if (action == MouseEvent.PRESS || action == MouseEvent.RELEASE) {
      Keys button = KeyCodes.button(event.getButton());
      if (button != null) {
        listener.key(button, button, action == MouseEvent.PRESS);
      }
    }
  }

  /** Processing's hook for the end of the sketch. */
  public void dispose() {
    keyboard.close();
    closePads();
    listener.disposed();
  }

  private void closePads() {
    if (pads != null) {
      pads.close();
    }
  }

  private void point(int x, int y, @Nullable Viewport view) {
    feed.pointer(view == null ? x : view.screenX(x), view == null ? y : view.screenY(y));
  }
}
