package ricochet.testing.internal;

import java.lang.reflect.Constructor;
import java.lang.reflect.InvocationTargetException;
import java.lang.reflect.Method;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.Comparator;
import java.util.List;
import processing.core.PApplet;
import ricochet.testing.TestGame;

/** Finds and runs a sketch's functions that are named {@code test...}. */
public final class TestFunctions {
  private TestFunctions() {}

  /** Returns those that take a {@link TestGame} or nothing, in order of name. */
  public static List<Method> of(Class<?> sketch) {
    return Arrays.stream(sketch.getDeclaredMethods())
        .filter(method -> method.getName().matches("test[\\p{Lu}\\d_].*") && !method.isSynthetic())
        .filter(method -> method.getReturnType() == void.class)
        .filter(
            method ->
                method.getParameterCount() == 0
                    || List.of(method.getParameterTypes()).equals(List.of(TestGame.class)))
        .sorted(Comparator.comparing(Method::getName).thenComparing(Method::getParameterCount))
        .toList();
  }

  /**
   * Runs one on a new copy of its sketch, so the globals that it and the handlers see are the
   * copy's. Throws whatever the sketch or the test throws.
   */
  public static void run(Method function, Path folder) throws Throwable {
    Constructor<? extends PApplet> constructor =
        function.getDeclaringClass().asSubclass(PApplet.class).getDeclaredConstructor();
    constructor.setAccessible(true);
    function.setAccessible(true);
    try {
      PApplet copy = constructor.newInstance();
      try (TestGame test = TestGame.start(copy, folder)) {
        function.invoke(
            copy, function.getParameterCount() == 0 ? new Object[0] : new Object[] {test});
      }
    } catch (InvocationTargetException e) {
      throw e.getCause() == null ? e : e.getCause();
    }
  }
}
