package ricochet.samples;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.File;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import processing.core.PApplet;
import ricochet.testing.TestGame;

/** A sample game: a folder under {@code sketches} with Java sources, and a sketch named like it. */
record Sample(Path folder) {
  static List<Sample> all() {
    List<Sample> samples =
        Arrays.stream(new File("sketches").listFiles(File::isDirectory))
            .filter(folder -> folder.list((parent, name) -> name.endsWith(".java")).length > 0)
            .sorted()
            .map(folder -> new Sample(folder.toPath()))
            .toList();
    assertThat(samples).isNotEmpty();
    return samples;
  }

  String name() {
    return folder.getFileName().toString();
  }

  Path playthrough() {
    return folder.resolve("test").resolve("playthrough.replay");
  }

  PApplet newSketch() {
    String type = name() + "." + Character.toUpperCase(name().charAt(0)) + name().substring(1);
    try {
      return Class.forName(type).asSubclass(PApplet.class).getConstructor().newInstance();
    } catch (ReflectiveOperationException e) {
      throw new LinkageError(folder + " needs a public sketch named " + type + ".", e);
    }
  }

  TestGame start(long seed) {
    return TestGame.start(newSketch(), folder, seed);
  }

  @Override
  public String toString() {
    return name();
  }
}
