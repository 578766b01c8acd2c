package ricochet.internal.host;

import java.util.ArrayDeque;
import java.util.Queue;
import java.util.function.Consumer;
import processing.core.PApplet;
import processing.core.PConstants;
import processing.event.Event;
import processing.event.KeyEvent;
import processing.event.MouseEvent;
import ricochet.input.Keys;
import ricochet.input.internal.KeyCodes;
import ricochet.input.internal.PadFeed;
import ricochet.spatial.internal.Viewport;

/**
 * Works a sketch's keyboard and mouse through Processing's own events, so that the sketch's {@code
 * keyPressed} hears them just as its game does. They wait here until the next frame starts.
 */
public final class ScriptedPlayer {
  /** A mouse event's native object: the pixel that was meant, which a small window may lack. */
  record Aim(int x, int y) {}

  private final PApplet sketch;
  private final Launch launch;
  private final Queue<Event> waiting = new ArrayDeque<>();
  private int x;
  private int y;

  ScriptedPlayer(PApplet sketch, Launch launch) {
    this.launch = launch;
    this.sketch = sketch;
  }

  /** Presses a key or mouse button. */
  public void down(Keys key) {
    if (key.isMouseButton()) {
      mouse(MouseEvent.PRESS, code(key), 1);
      return;
    }
    key(KeyEvent.PRESS, key, code(key));
    if (KeyCodes.character(key) != PConstants.CODED) {
      key(KeyEvent.TYPE, key, 0);
    }
  }

  /** Releases a key or mouse button. */
  public void up(Keys key) {
    if (key.isMouseButton()) {
      mouse(MouseEvent.RELEASE, code(key), 1);
      mouse(MouseEvent.CLICK, code(key), 1);
    } else {
      key(KeyEvent.RELEASE, key, code(key));
    }
  }

  /** Moves the pointer, in pixels of the game's screen. */
  public void pointer(int x, int y) {
    this.x = x;
    this.y = y;
    mouse(sketch.mousePressed ? MouseEvent.DRAG : MouseEvent.MOVE, sketch.mouseButton, 0);
  }

  /** Turns the wheel. */
  public void wheel(int notches) {
    mouse(MouseEvent.WHEEL, sketch.mouseButton, notches);
  }

  /** Works a pad. Processing knows nothing of pads, so this goes straight to the game, if any. */
  public void pad(int number, Consumer<PadFeed> work) {
    GameWindow window = launch.window;
    if (window != null) {
      work.accept(window.feed().pad(number));
    }
  }

  /** Lets a sketch hear an event now. */
  public static void deliver(PApplet sketch, Event event) {
    sketch.postEvent(event);
    SketchInternals.deliverEvents(sketch);
  }

  void deliver() {
    for (Event event = waiting.poll(); event != null; event = waiting.poll()) {
      deliver(sketch, event instanceof MouseEvent mouse ? inWindow(mouse) : event);
    }
  }

  private MouseEvent inWindow(MouseEvent event) {
    GameWindow window = launch.window;
    Viewport view = window == null ? null : window.seen(/* replayed= */ false);
    return view == null
        ? event
        : new MouseEvent(
            new Aim(event.getX(), event.getY()),
            0,
            event.getAction(),
            0,
            view.windowX(event.getX()),
            view.windowY(event.getY()),
            event.getButton(),
            event.getCount());
  }

  private int code(Keys key) {
    return KeyCodes.code(key, sketch.g.isGL());
  }

  private void key(int action, Keys key, int code) {
    waiting.add(new KeyEvent(SketchLink.SCRIPTED, 0, action, 0, KeyCodes.character(key), code));
  }

  private void mouse(int action, int button, int count) {
    waiting.add(new MouseEvent(null, 0, action, 0, x, y, button, count));
  }
}
