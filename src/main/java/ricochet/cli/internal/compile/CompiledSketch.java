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

  public String name() {
    return playable().name();
  }

  /** Makes the sketch, throwing whatever its own code throws. */
  public PApplet newInstance() throws Throwable {
    return playable().newInstance();
  }
}
