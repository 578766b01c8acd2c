package ricochet.maps;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;
import ricochet.actor.Actor;
import ricochet.data.SceneTypes;
import ricochet.geometry.Vec2;

/** A copy of the test map and its parts, to edit. */
public final class Cave {
  public static final Path FOLDER = Path.of("src/test/resources/ricochet/maps").toAbsolutePath();
  static final SceneTypes TYPES = new SceneTypes().add("Bat", Bat::new).add("Door", Door::new);

  enum Mood {
    CALM,
    ANGRY
  }

  static class Bat extends Actor {
    float speed = 1;
    int width;
    Mood mood = Mood.CALM;
    Door door;
    Vec2 home;
    List<Vec2> route = List.of();
    transient boolean sawDoor;

    @Override
    public void beginPlay() {
      sawDoor = world().find("gate") != null;
    }
  }

  static class Door extends Actor {
    int keys;
    int glow;
  }

  private final Path folder;

  Cave(Path folder) throws IOException {
    this.folder = folder;
    Files.createDirectories(folder.resolve("parts"));
    try (Stream<Path> files = Files.walk(FOLDER)) {
      for (Path file : files.filter(Files::isRegularFile).toList()) {
        Files.copy(file, folder.resolve(FOLDER.relativize(file)));
      }
    }
  }

  String path(String file) {
    return folder.resolve(file).toString();
  }

  String write(String file, String text) {
    try {
      return Files.writeString(folder.resolve(file), text).toString();
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }

  void edit(String file, String old, String replacement) throws IOException {
    String text = Files.readString(folder.resolve(file));
    assertThat(text).contains(old);
    write(file, text.replace(old, replacement));
  }

  /** Writes a map with the rock tileset. Its content starts on line 3. */
  String map(String attributes, String content) {
    return write(
        "small.tmx",
        """
        <map orientation="orthogonal" tilewidth="16" tileheight="16" %s>
        <tileset firstgid="1" source="parts/rock.tsx"/>
        %s</map>
        """
            .formatted(attributes, content));
  }
}
