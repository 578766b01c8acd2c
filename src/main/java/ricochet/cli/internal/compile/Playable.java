package ricochet.cli.internal.compile;

import java.lang.reflect.Constructor;
import java.lang.reflect.InvocationTargetException;
import java.nio.file.Path;
import processing.core.PApplet;

/**
 * What a run needs of a sketch, whether it was just compiled or comes out of an export.
 *
 * @param constructor the one with no arguments, made accessible
 * @param folder the folder that holds its {@code data}
 */
public record Playable(Constructor<? extends PApplet> constructor, Path folder, LineMap lines) {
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
