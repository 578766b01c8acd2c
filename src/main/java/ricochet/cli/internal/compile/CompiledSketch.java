package ricochet.cli.internal.compile;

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
public record CompiledSketch(
    Constructor<? extends PApplet> constructor, Path folder, SketchClasses classes, LineMap lines) {
  public String name() {
    return constructor.getDeclaringClass().getSimpleName();
  }

  /** Makes the sketch, throwing whatever its own code throws. */
  public PApplet newInstance() throws Throwable {
    try {
      return constructor.newInstance();
    } catch (InvocationTargetException e) {
      throw e.getCause() == null ? e : e.getCause();
    }
  }
}
