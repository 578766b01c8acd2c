package ricochet.editor;

import static java.util.stream.Collectors.joining;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.IOException;
import java.io.Reader;
import java.lang.reflect.Modifier;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Properties;
import java.util.stream.Stream;
import java.util.zip.ZipEntry;
import java.util.zip.ZipFile;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.MethodSource;
import ricochet.Game;
import ricochet.collision.ColliderComponent;
import ricochet.data.SceneTypes;
import ricochet.docs.CodeBlock;
import ricochet.ecs.Entity;
import ricochet.geometry.Shape;
import ricochet.input.Keys;
import ricochet.spatial.Transform;
import ricochet.testing.TestGame;

/** The contributed library, as the Processing editor finds it. */
class LibraryIT {
  @Test
  void theseTestsRunOnTheJarFromTheZipAndNoneOfItsDependencies() throws Exception {
    assertThat(Editor.jarOf(Game.class)).isEqualTo(Editor.JAR);
    assertThat(System.getProperty("java.class.path"))
        .contains("junit")
        .doesNotContain("guava", "jbox2d", "snakeyaml", "jackson", "picocli");
  }

  @Test
  void theReleaseIsAZipItsTwinAndItsProperties() throws IOException {
    assertThat(Path.of("target/Ricochet.pdex"))
        .hasSameBinaryContentAs(Path.of("target/Ricochet.zip"));
    assertThat(Path.of("target/Ricochet.txt"))
        .hasSameBinaryContentAs(Editor.LIBRARY.resolve("library.properties"));
    assertThat(properties().getProperty("name")).isEqualTo("Ricochet");
    assertThat(properties().getProperty("version")).containsOnlyDigits();
    assertThat(properties().getProperty("prettyVersion")).matches("\\d+\\.\\d+\\.\\d+.*");
  }

  @Test
  void theZipHoldsReferenceSourceAndNotices() throws IOException {
    assertThat(entries(Path.of("target/Ricochet.zip")))
        .allMatch(name -> name.startsWith("Ricochet/"))
        .contains(
            "Ricochet/manual/README.md",
            "Ricochet/manual/docs/first-game.md",
            "Ricochet/manual/docs/images/debugger.gif",
            "Ricochet/examples/Ex21_PictureAndSound/data/balloon.png",
            "Ricochet/examples/Ex21_PictureAndSound/data/pop.wav",
            "Ricochet/gamepads/gamepads.jar",
            "Ricochet/reference/index.html",
            "Ricochet/reference/ricochet/actor/Actor.html",
            "Ricochet/src/ricochet/Game.java",
            "Ricochet/third-party/THIRD-PARTY.txt",
            "Ricochet/third-party/Apache-2.0.txt")
        .noneMatch(name -> name.matches("Ricochet/reference/.*internal.*|.*/cli/.*"));
  }

  @Test
  void theJarSharesNoPackageWithAnotherLibraryAndLeavesTheLauncherOut() throws IOException {
    assertThat(entries(Editor.JAR))
        .allMatch(name -> name.matches("ricochet/.*|META-INF/(third-party/)?[^/]*"))
        .noneMatch(name -> name.matches(".*(/cli/|picocli|processing/|jogamp).*"));
  }

  @Test
  void importsNamesEveryPublicPackageButTheTestKit() throws Exception {
    assertThat(publicTypes().stream().map(Class::getPackageName).distinct())
        .containsExactlyInAnyOrderElementsOf(
            Stream.concat(imports(), Stream.of("ricochet.testing")).toList());
  }

  @Test
  void theWholeApiCompilesAtLevel11BesideTheEditorsOwnImports() throws Exception {
    ApiCalls calls = new ApiCalls();
    publicTypes().forEach(calls::add);

    assertThat(calls.toString()).contains("self.raycast(", "new Game(", "Subscribe self");
    Editor.build("WholeApi", importLines() + "import ricochet.testing.*;\n" + calls);
  }

  @Test
  void aClashOrNewerJavaWouldBeRefused() {
    assertThatThrownBy(
            () -> Editor.build("Clash", importLines() + "import java.awt.*;\nShape shape;\n"))
        .hasMessageContaining("Shape is ambiguous");
    assertThatThrownBy(() -> Editor.build("Newer", "record Pair(int a) {}\nvoid setup() {}\n"))
        .isInstanceOf(IllegalArgumentException.class);
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      value = {
        "game.input().held(LEFT);|not applicable for the arguments (int)",
        "float f = new Coin().position().x;|is not visible",
        "Contact c = null; boolean b = c.other() instanceof Coin;|Incompatible conditional operand",
        "game.spawn(new Level(), 0, 0);|spawn(ActorType, double, double)",
        "Level.of(null);|of(null) is undefined"
      })
  void beginnersErrorsReadAsTroubleshootingSays(String line, String error) {
    String sketch =
        "Game game;\nclass Coin extends Actor {}\nclass Level {}\nvoid setup() { %s }\n";
    assertThatThrownBy(() -> Editor.build("Beginner", importLines() + sketch.formatted(line)))
        .hasMessageContaining(error);
  }

  @Test
  void subscribeWorksUnderTheImportsThatTheEditorWrites() throws Exception {
    String sketch =
        """
        Game game;
        void setup() {
          game = new Game(this);
          game.listen(new Bank());
        }
        void draw() { game.frame(); }
        class Bank {
          @Subscribe void pay(KeyPress press) { game.state().addScore(5); }
        }
        """;
    TestGame test = TestGame.start(Editor.build("Listening", importLines() + sketch));

    assertThat(test.tap(Keys.A).state().score()).isEqualTo(5);
    assertThatThrownBy(() -> test.game().listen(new Object()))
        .hasMessageContaining("Mark each handler with ricochet.event.Subscribe,");
  }

  @Test
  void theRelocatedLibrariesReadFilesAndMeasureGaps(@TempDir Path folder) throws IOException {
    Path channels = Files.writeString(folder.resolve("channels.yaml"), "channels:\n  rock:\n");
    String scene = folder.resolve("scene.json").toString();
    Game game = new Game();
    game.loadChannels(channels.toString());
    for (int x : new int[] {0, 50}) {
      game.world()
          .create()
          .add(new Transform(x, 0))
          .add(new ColliderComponent(Shape.rect(20, 20), "rock"));
    }
    game.saveScene(scene, new SceneTypes());
    game.restart();

    List<Entity> rocks = game.loadScene(scene, new SceneTypes());

    assertThat(game.collisions().distance(rocks.get(0), rocks.get(1)).distance()).isEqualTo(30);
  }

  @ParameterizedTest
  @MethodSource
  void everySketchInTheManualRuns(CodeBlock block) throws Exception {
    TestGame test = TestGame.start(Editor.build(block.identifier(), block.code()));

    assertThat(test.step(60).game().stepCount()).isEqualTo(60);
  }

  static List<CodeBlock> everySketchInTheManualRuns() throws IOException {
    return CodeBlock.inManual("processing");
  }

  private static Properties properties() throws IOException {
    Properties properties = new Properties();
    try (Reader reader = Files.newBufferedReader(Editor.LIBRARY.resolve("library.properties"))) {
      properties.load(reader);
    }
    return properties;
  }

  private static Stream<String> imports() throws IOException {
    return Stream.of(properties().getProperty("imports").split(","));
  }

  /** Returns what Sketch > Import Library writes. */
  private static String importLines() throws IOException {
    return imports().map(name -> "import " + name + ".*;\n").collect(joining());
  }

  private static List<String> entries(Path zip) throws IOException {
    try (ZipFile file = new ZipFile(zip.toFile())) {
      return file.stream().filter(entry -> !entry.isDirectory()).map(ZipEntry::getName).toList();
    }
  }

  private static List<Class<?>> publicTypes() throws IOException, ClassNotFoundException {
    List<Class<?>> types = new ArrayList<>();
    for (String entry : entries(Editor.JAR)) {
      if (entry.matches("[\\w/]+\\.class") && !entry.contains("/internal/")) {
        String name = entry.replace(".class", "").replace('/', '.');
        Class<?> type = Class.forName(name, false, Game.class.getClassLoader());
        if (Modifier.isPublic(type.getModifiers())) {
          types.add(type);
        }
      }
    }
    return types;
  }
}
