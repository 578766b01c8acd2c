package ricochet.cli;

import static org.assertj.core.api.Assertions.assertThat;

import java.awt.image.BufferedImage;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.PrintStream;
import java.lang.reflect.Field;
import java.net.URL;
import java.net.URLClassLoader;
import java.nio.charset.StandardCharsets;
import java.nio.file.FileSystem;
import java.nio.file.FileSystems;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Map;
import java.util.stream.Stream;
import javax.imageio.ImageIO;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import processing.core.PApplet;
import ricochet.cli.internal.compile.SketchCompiler;
import ricochet.cli.internal.compile.SketchSources;
import ricochet.testing.TestGame;

/** A game finds its files however others' tools have packed it. */
class PackedFilesTest {
  private static final Path RESOURCES = Path.of("src/test/resources/ricochet");
  private static final String MAP =
      """
      <map orientation="orthogonal" width="1" height="1" tilewidth="8" tileheight="8">
      <tileset firstgid="1" source="../art/set.tsx"/>
      <layer name="a" width="1" height="1"><data encoding="csv">1</data></layer></map>""";
  private static final String SKETCH =
      """
      public class Packed extends processing.core.PApplet {
        ricochet.Game game;
        public void setup() {
          game = new ricochet.Game(this);
          game.loadMap("maps/a.tmx", new ricochet.data.SceneTypes());
          game.loadChannels("channels.yaml");
          game.audio().music("theme.ogg");
          game.audio().define("hit", ricochet.audio.Sound.file("hit.mp3"));
          game.audio().play("hit");
        }
        public void draw() { background(0); game.frame(); }
      }""";

  @TempDir Path root;

  private static void writeData(Path data) throws IOException {
    Sketches.write(data.resolve("maps/a.tmx"), MAP);
    Sketches.write(
        data.resolve("art/set.tsx"),
        "<tileset name='a' tilewidth='8' tileheight='8' tilecount='1' columns='1'><image source='a.png'/></tileset>");
    Sketches.write(data.resolve("channels.yaml"), "channels:\n  rock:\n");
    BufferedImage red = new BufferedImage(8, 8, BufferedImage.TYPE_INT_RGB);
    red.setRGB(4, 4, 0xFF0000);
    try (var out = Files.newOutputStream(data.resolve("art/a.png"))) {
      ImageIO.write(red, "png", out);
    }
    Files.copy(RESOURCES.resolve("audio/stereo.ogg"), data.resolve("theme.ogg"));
    Files.copy(RESOURCES.resolve("audio/untagged.mp3"), data.resolve("hit.mp3"));
  }

  private PApplet compileInto(Path folder, Path location) throws Exception {
    Path source = Sketches.write(root.resolve("src/Packed.java"), SKETCH);
    SketchCompiler.compile(SketchSources.of(source)).classes().writeTo(folder);
    if (folder.getFileSystem() != FileSystems.getDefault()) {
      folder.getFileSystem().close();
    }
    ClassLoader loader =
        new URLClassLoader(new URL[] {location.toUri().toURL()}, getClass().getClassLoader());
    return loader.loadClass("Packed").asSubclass(PApplet.class).getConstructor().newInstance();
  }

  private void assertDrawsItsMap(PApplet sketch) throws IOException {
    try (TestGame test = TestGame.start(sketch, Files.createDirectories(root.resolve("sketch")))) {
      test.step(2);
      assertThat(sketch.get().pixels).containsOnlyOnce(0xFFFF0000);
    }
  }

  @ParameterizedTest
  @CsvSource({"/data", "/"})
  void insideAJar(String place) throws Exception {
    Path jar = root.resolve("a game.jar");
    FileSystem zip = FileSystems.newFileSystem(jar, Map.of("create", "true"));
    writeData(zip.getPath(place));
    assertDrawsItsMap(compileInto(zip.getPath("/"), jar));
  }

  @Test
  void inTheEditorsMacApplication() throws Exception {
    Path jar = root.resolve("Packed.app/Contents/Java/Packed.jar");
    writeData(jar.resolveSibling("data"));
    FileSystem zip = FileSystems.newFileSystem(jar, Map.of("create", "true"));
    assertDrawsItsMap(compileInto(zip.getPath("/"), jar));
  }

  @ParameterizedTest
  @CsvSource({"., true, true", "., false, false", "sketch/data, true, false"})
  void onlyTheEditorWarnsOfFilesThatItsExportWouldLose(
      String place, boolean inEditor, boolean warns) throws Exception {
    writeData(root.resolve(place));
    Path classes = Files.createDirectory(root.resolve("classes"));
    PApplet sketch = compileInto(classes, classes);
    Field external = PApplet.class.getDeclaredField("external");
    external.setAccessible(true);
    external.set(sketch, inEditor);
    PrintStream err = System.err;
    ByteArrayOutputStream printed = new ByteArrayOutputStream();
    System.setErr(new PrintStream(printed, true, StandardCharsets.UTF_8));
    try {
      assertDrawsItsMap(sketch);
    } finally {
      System.setErr(err);
    }

    String text = printed.toString(StandardCharsets.UTF_8);
    assertThat(Stream.of("a.tmx", "set.tsx", "a.png", "theme.ogg"))
        .allMatch(file -> text.contains(file + " is outside the sketch's data folder") == warns);
  }
}
