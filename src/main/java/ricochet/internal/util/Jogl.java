package ricochet.internal.util;

import java.beans.Expression;
import java.lang.reflect.Proxy;
import java.util.function.BiConsumer;
import org.jspecify.annotations.Nullable;

/** Calls JOGL and its window toolkit, NEWT, by name: Processing brings them only at run time. */
public final class Jogl {
  private Jogl() {}

  /** Calls a method of an object, or a static one of a class. */
  public static Object call(Object target, String method, @Nullable Object... arguments) {
    try {
      return new Expression(target, method, arguments).getValue();
    } catch (Exception e) {
      throw new IllegalStateException("P2D's window refused " + method + ".", e);
    }
  }

  /**
   * Implements an interface whose methods take arguments, and return nothing or true.
   *
   * @param called gets the method's name and its first argument
   */
  public static Object callback(String name, BiConsumer<String, Object> called) {
    Class<?> type = type(name);
    return Proxy.newProxyInstance(
        type.getClassLoader(),
        new Class<?>[] {type},
        (self, method, arguments) ->
            switch (method.getName()) {
              case "equals" -> self == arguments[0];
              case "hashCode" -> System.identityHashCode(self);
              case "toString" -> name;
              default -> {
                called.accept(method.getName(), arguments[0]);
                yield true;
              }
            });
  }

  private static Class<?> type(String name) {
    try {
      return Class.forName(name);
    } catch (ClassNotFoundException e) {
      throw new LinkageError("An OpenGL window is open, so JOGL must be there.", e);
    }
  }
}
