package ricochet.cli.internal.compile;

import java.lang.reflect.Constructor;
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
  public Playable playable() {
    return new Playable(constructor, folder, lines);
  }

  /** Returns the same code with static fields of its own. */
  public CompiledSketch fresh() {
    try {
      Class<?> main = classes.loadAfresh(constructor.getDeclaringClass().getName());
      return new CompiledSketch(
          SketchCompiler.constructor(main), folder, (SketchClasses) main.getClassLoader(), lines);
    } catch (ClassNotFoundException e) {
      throw new LinkageError("The sketch's class was loaded once already.", e);
    }
  }

  public String name() {
    return playable().name();
  }

  /** Makes the sketch, throwing whatever its own code throws. */
  public PApplet newInstance() throws Throwable {
    return playable().newInstance();
  }
}
