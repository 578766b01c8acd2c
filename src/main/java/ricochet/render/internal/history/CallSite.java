package ricochet.render.internal.history;

import java.lang.StackWalker.StackFrame;
import java.util.Iterator;
import java.util.Set;
import org.jspecify.annotations.Nullable;
import processing.core.PApplet;
import ricochet.internal.util.Names;

/**
 * A place in the game's own code that called the library.
 *
 * @param called the library's method, such as {@code moveTo}
 */
public record CallSite(Class<?> type, String method, int line, String called) {
  private static final StackWalker WALKER =
      StackWalker.getInstance(StackWalker.Option.RETAIN_CLASS_REFERENCE);

  /** Below one of these, the game's code is only what runs the step. */
  private static final Set<String> CALLERS =
      Set.of("Guard", "Schedule", "TickList", "Audience", "ContactDispatcher");

  /** Returns the game's innermost call on this thread, or null if the engine acts by itself. */
  static @Nullable CallSite find() {
    return WALKER.walk(frames -> first(frames.iterator()));
  }

  private static @Nullable CallSite first(Iterator<StackFrame> frames) {
    String called = "";
    while (frames.hasNext()) {
      StackFrame frame = frames.next();
      Class<?> type = frame.getDeclaringClass();
      if (!FieldValues.isLibrarys(type)) {
        if (type.getClassLoader() != null) {
          return new CallSite(type, frame.getMethodName(), frame.getLineNumber(), called);
        }
      } else if (CALLERS.contains(type.getSimpleName())) {
        break;
      } else {
        called = frame.getMethodName();
      }
    }
    return null;
  }

  boolean setsPosition() {
    return called.equals("moveTo") || called.equals("teleport");
  }

  /** Leaves out a line inside a sketch, where it may be a generated file's and not the tab's. */
  @Override
  public String toString() {
    String written = method.replaceFirst("^lambda\\$(\\w+)\\$.*", "$1");
    boolean hasLine = line > 0 && !PApplet.class.isAssignableFrom(type.getNestHost());
    return "%s in %s.%s%s"
        .formatted(called, Names.of(type), written, hasLine ? ", line " + line : "");
  }
}
