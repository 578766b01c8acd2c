package ricochet.cli;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.File;
import java.io.IOException;
import java.io.PrintWriter;
import java.io.StringWriter;
import java.lang.reflect.Constructor;
import java.lang.reflect.Method;
import java.net.URL;
import java.net.URLClassLoader;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;
import javax.tools.ToolProvider;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.EnabledIfEnvironmentVariable;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class NewCommandTest {
  @TempDir Path home;
  private final StringWriter output = new StringWriter();

  @Test
  void theProjectCompilesAndItsOwnTestsPass() throws Exception {
    assertThat(create("space-rocks_2")).isZero();
    Path classes = compile(home.resolve("space-rocks_2"));

    try (URLClassLoader loader =
        new URLClassLoader(new URL[] {classes.toUri().toURL()}, getClass().getClassLoader())) {
      assertThat(runTests(loader.loadClass("spacerocks2.BallTest"))).isEqualTo(1);
      assertThat(runTests(loader.loadClass("spacerocks2.SpaceRocks2Test"))).isEqualTo(2);
    }
  }

  @Test
  @Tag("window")
  @EnabledIfEnvironmentVariable(named = "DISPLAY", matches = ".+")
  void theMainMethodFindsTheProjectFromAnyFolder() throws IOException {
    assertThat(create("Far")).isZero();
    Path main = home.resolve("Far/src/main/java/far/Far.java");
    String says = "println(loadStrings(dataFile(\"a.txt\"))[0]); game = new";
    Files.writeString(main, Files.readString(main).replace("game = new", says));
    Sketches.write(home.resolve("Far/data/a.txt"), "found it");
    Path target = Files.createDirectory(home.resolve("Far/target"));
    Path classes = Files.move(compile(home.resolve("Far")), target.resolve("classes"));
    String path = classes + File.pathSeparator + System.getProperty("java.class.path");

    try (Launcher game =
        new Launcher(
            new ProcessBuilder(Launcher.JAVA, "-cp", path, "far.Far").directory(home.toFile()))) {
      game.awaitOutput("found it");
    }
  }

  @Test
  void thePomNamesTheGameAndRealVersions() {
    assertThat(create("MyGame")).isZero();

    assertThat(home.resolve("MyGame/pom.xml"))
        .content()
        .contains("<argument>mygame.MyGame</argument>", "${java.home}")
        .containsPattern("<artifactId>ricochet</artifactId>\\s*<version>\\d")
        .doesNotContain("@", "__");
    assertThat(home.resolve("MyGame/.gitignore")).hasContent("target/");
    assertThat(output.toString()).contains("mvn test");
  }

  @ParameterizedTest
  @CsvSource({
    "2048, starts with a letter",
    "my game, starts with a letter",
    "épée, starts with a letter",
    "a.b, starts with a letter",
    "., starts with a letter",
    "Switch, reserved",
    "java, reserved",
    "Ricochet, reserved",
    "test, reserved",
    "Game, already uses the name Game",
    "paddle, already uses the name Paddle",
    "WALL, already uses the name WALL",
    "String, already uses the name String"
  })
  void aNameThatWouldNotWorkIsRefused(String name, String reason) {
    assertThatThrownBy(() -> new Starter(name))
        .hasMessageContainingAll(reason, "Try a name like MyGame");
  }

  @Test
  void aRefusedNameWritesNothing() {
    assertThat(create("Game")).isEqualTo(Main.FAILED);
    assertThat(home).isEmptyDirectory();
  }

  @Test
  void whatExistsIsLeftAsItIs() throws IOException {
    Path pom = Files.createDirectory(home.resolve("Folder")).resolve("pom.xml");
    Files.writeString(pom, "mine");
    Path file = Files.writeString(home.resolve("Notes"), "mine");

    assertThat(create("Folder")).isEqualTo(Main.FAILED);
    assertThat(create("Notes")).isEqualTo(Main.FAILED);

    assertThat(output.toString()).contains("Folder already exists", "Notes already exists");
    assertThat(pom).hasContent("mine");
    assertThat(file).hasContent("mine");
    assertThat(home.resolve("Folder/src")).doesNotExist();
  }

  @Test
  void aMissingParentIsNamed() {
    assertThat(create("nowhere/MyGame")).isEqualTo(Main.FAILED);
    assertThat(output.toString()).contains("There is no folder " + home.resolve("nowhere"));
  }

  private int create(String name) {
    PrintWriter writer = new PrintWriter(output, true);
    return Main.commandLine()
        .setOut(writer)
        .setErr(writer)
        .execute("new", home.resolve(name).toString());
  }

  private Path compile(Path project) throws IOException {
    Path classes = Files.createDirectory(home.resolve("classes"));
    List<String> arguments = new ArrayList<>(List.of("-proc:none", "-d", classes.toString()));
    arguments.addAll(List.of("-cp", System.getProperty("java.class.path")));
    try (Stream<Path> files = Files.walk(project)) {
      files.map(Path::toString).filter(file -> file.endsWith(".java")).forEach(arguments::add);
    }
    assertThat(
            ToolProvider.getSystemJavaCompiler()
                .run(null, null, null, arguments.toArray(String[]::new)))
        .isZero();
    return classes;
  }

  /** Runs a class's tests, and returns how many there were. */
  private static int runTests(Class<?> type) throws ReflectiveOperationException {
    Constructor<?> constructor = type.getDeclaredConstructor();
    constructor.setAccessible(true);
    int count = 0;
    for (Method method : type.getDeclaredMethods()) {
      if (method.isAnnotationPresent(Test.class)) {
        method.setAccessible(true);
        method.invoke(constructor.newInstance());
        count++;
      }
    }
    return count;
  }
}
