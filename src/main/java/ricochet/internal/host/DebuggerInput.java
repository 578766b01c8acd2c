package ricochet.internal.host;

import java.lang.reflect.Field;
import java.util.EnumSet;
import java.util.Queue;
import java.util.Set;
import java.util.concurrent.LinkedBlockingQueue;
import org.jspecify.annotations.Nullable;
import processing.core.PApplet;
import processing.core.PConstants;
import processing.event.Event;
import processing.event.KeyEvent;
import processing.event.MouseEvent;
import ricochet.input.Keys;
import ricochet.input.internal.KeyCodes;
import ricochet.internal.loop.DebugKeys;

/**
 * Takes the place of a sketch's event queue once the debugger has opened, and keeps back what is
 * meant for that. No hook of Processing's can hide a click from the sketch's {@code mousePressed}.
 */
@SuppressWarnings("serial") // A sketch is not serializable.
final class DebuggerInput extends LinkedBlockingQueue<Event> {
  private final boolean openGl;
  private final Set<Keys> taken = EnumSet.noneOf(Keys.class);
  private volatile DebugKeys debugKeys;
  private boolean tookLastKey;
  private boolean tookButton;

  private DebuggerInput(boolean openGl, DebugKeys debugKeys) {
    this.openGl = openGl;
    this.debugKeys = debugKeys;
  }

  static void install(PApplet sketch, DebugKeys debugKeys) {
    try {
      Field field = PApplet.class.getDeclaredField("eventQueue");
      field.setAccessible(true);
      Object queue = field.get(sketch);
      if (queue instanceof DebuggerInput installed) {
        installed.debugKeys = debugKeys;
      } else if (queue instanceof Queue<?> old) {
        DebuggerInput input = new DebuggerInput(sketch.g.isGL(), debugKeys);
        field.set(sketch, input);
        for (Object event = old.poll(); event != null; event = old.poll()) {
          input.add((Event) event);
        }
      }
    } catch (ReflectiveOperationException e) {
      throw new LinkageError("The debugger needs Processing's core 4.3.1 to 4.5.7.", e);
    }
  }

  @Override
  public boolean add(Event event) {
    return takes(event) || super.add(event);
  }

  private synchronized boolean takes(Event event) {
    if (event.getNative() == SketchLink.REPLAYED) {
      return false;
    }
    return event instanceof KeyEvent key
        ? takes(key, KeyCodes.key(key.getKeyCode(), key.getKey(), openGl))
        : event instanceof MouseEvent mouse && takes(mouse);
  }

  private boolean takes(KeyEvent event, @Nullable Keys key) {
    if (event.getAction() == KeyEvent.TYPE) {
      return tookLastKey;
    } else if (event.getAction() == KeyEvent.PRESS) {
      tookLastKey = key != null && debugKeys.takesWhileOpen(key, taken.contains(key));
      if (tookLastKey && key != null) {
        taken.add(key);
      } else {
        taken.remove(key);
      }
      return tookLastKey;
    }
    return event.isAutoRepeat() ? taken.contains(key) : taken.remove(key);
  }

  private boolean takes(MouseEvent event) {
    int action = event.getAction();
    if (action == MouseEvent.ENTER || action == MouseEvent.EXIT) {
      return false;
    }
    boolean open =
        debugKeys.takesPointer(
            debugger -> {
              debugger.pointerMoved(event.getX(), event.getY());
              switch (action) {
                case MouseEvent.PRESS ->
                    debugger.pointerPressed(event.getButton() == PConstants.LEFT);
                case MouseEvent.RELEASE -> debugger.pointerReleased();
                case MouseEvent.WHEEL -> debugger.wheelTurned(event.getCount());
                default -> {}
              }
            });
    if (action == MouseEvent.PRESS) {
      tookButton = open;
    }
    // A release goes to whoever had the press.
    return (action == MouseEvent.RELEASE || action == MouseEvent.CLICK) ? tookButton : open;
  }
}
