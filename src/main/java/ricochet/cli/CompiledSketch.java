package ricochet.cli;

import java.lang.reflect.Constructor;
import java.lang.reflect.InvocationTargetException;
import java.nio.file.Path;
import processing.core.PApplet;

/**
 * A sketch that is ready to run. None of its code has run yet.
 *
 * @param constructor the one with no arguments, made accessible
 * @param folder the folder that holds its {@code data}
 */
record CompiledSketch(Constructor<? extends PApplet> constructor, Path folder) {
  String name() {
    return constructor.getDeclaringClass().getSimpleName();
  }

  /** Makes the sketch, throwing whatever its own code throws. */
  PApplet newInstance() throws Throwable {
    try {
      return constructor.newInstance();
    } catch (InvocationTargetException e) {
      throw e.getCause() == null ? e : e.getCause();
    }
  }
}
