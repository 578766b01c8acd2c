package ricochet.cli;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static ricochet.cli.Sketches.launch;
import static ricochet.cli.Sketches.write;

import com.google.common.io.MoreFiles;
import com.google.common.io.RecursiveDeleteOption;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.zip.ZipFile;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.EnabledIfEnvironmentVariable;
import org.junit.jupiter.api.io.TempDir;
import ricochet.cli.internal.export.Notices;

class ExportTest {
  private static final Path RESOURCES = Path.of("src/test/resources/ricochet");

  @TempDir Path sources;
  @TempDir Path player;

  private Path jar() {
    return player.resolve("my game.jar");
  }

  private Launcher start(String... flags) {
    List<String> command =
        new ArrayList<>(List.of(Launcher.JAVA, "-XX:TieredStopAtLevel=1", "-Duser.home=" + player));
    command.addAll(List.of("-jar", jar().toString()));
    command.addAll(List.of(flags));
    ProcessBuilder builder = new ProcessBuilder(command).directory(player.toFile());
    builder.environment().keySet().removeAll(List.of("XDG_DATA_HOME", "APPDATA"));
    return new Launcher(builder);
  }

  private String play(int status, String... flags) {
    try (Launcher game = start(flags)) {
      assertThat(game.awaitExit()).as(game.output()).isEqualTo(status);
      return game.output();
    }
  }

  private void copy(String resource, String place) throws IOException {
    MoreFiles.createParentDirectories(sources.resolve(place));
    Files.copy(RESOURCES.resolve(resource), sources.resolve(place));
  }

  private String notices() throws IOException {
    try (ZipFile zip = new ZipFile(jar().toFile())) {
      return new String(
          zip.getInputStream(zip.getEntry("META-INF/third-party/THIRD-PARTY.txt")).readAllBytes(),
          UTF_8);
    }
  }

  @Test
  void aPdeSketchPlaysWithItsSourcesGoneAndItsCrashPlaysAgain() throws IOException {
    copy("maps/cave.png", "art/tiles.png");
    copy("maps/cave.png", "Cave/data/hero.png");
    copy("audio/stereo.ogg", "theme.ogg");
    write(sources.resolve("Cave/data/words.txt"), "hello");
    write(
        sources.resolve("art/set.tsx"),
        """
        <tileset name="a" tilewidth="8" tileheight="8" tilecount="1" columns="1">
        <image source="tiles.png"/></tileset>""");
    write(
        sources.resolve("Cave/maps/level1.tmx"),
        """
        <map orientation="orthogonal" width="1" height="1" tilewidth="8" tileheight="8">
        <tileset firstgid="1" source="../../art/set.tsx"/>
        <layer name="a" width="1" height="1"><data encoding="csv">1</data></layer></map>""");
    write(
        sources.resolve("Cave/Cave.pde"),
        """
        import ricochet.*;
        Game game;
        int level = 1;
        void setup() {
          game = new Game(this);
          game.loadMap("maps/level" + level + ".tmx", new ricochet.data.SceneTypes());
          game.audio().music("theme.ogg");
          println(loadImage("hero.png").width > 0, loadStrings(dataFile("words.txt"))[0],
            new File(dataPath("hero.png")).isFile());
        }
        void draw() { game.frame(); check(); }
        """);
    write(
        sources.resolve("Cave/Other.pde"),
        "void check() {\n  if (game.input().held(ricochet.input.Keys.X)) throw new Error(\"boom\");\n}");

    assertThat(launch("export", sources.resolve("Cave"), "--jar", jar()).out())
        .contains("Packed ../art/tiles.png", "Packed ../theme.ogg", "Wrote " + jar());
    MoreFiles.deleteDirectoryContents(sources, RecursiveDeleteOption.ALLOW_INSECURE);

    String[] crash = {"true hello true", "crashed in step 5", "(Other.pde:2)"};
    assertThat(play(1, "--headless", "--keys", "5:X")).contains(crash);
    assertThat(play(1, "--headless", "--replay", "cave-crash.replay")).contains(crash);
    assertThat(player.toFile().list()).containsOnly("my game.jar", "cave-crash.replay");
    assertThat(notices()).contains("JOrbis").doesNotContain("JLayer", "JOGL");
  }

  @Test
  void itHoldsOnlyWhatTheGameNeeds() throws IOException {
    Sketches.tiny(
        sources.resolve("tiny"),
        "String[] names = {\"notes\", \"test\", \"levels\", \"Tiny.java\", frameCount + \".txt\"};");
    for (String file :
        List.of(
            "notes",
            "diary.txt",
            "tiny/art.xcf",
            "tiny/data/.hidden",
            "tiny/test/a.replay",
            "tiny/1.txt",
            "tiny/levels/a",
            "tiny/data/deep/b",
            "extra.bin")) {
      write(sources.resolve(file), "");
    }

    launch(
        "export",
        sources.resolve("tiny"),
        "--jar",
        jar(),
        "--include",
        sources.resolve("extra.bin"));

    List<String> entries = Notices.entries(jar());
    assertThat(entries)
        .filteredOn(name -> name.startsWith("ricochet-game/files/"))
        .map(name -> name.substring("ricochet-game/files/".length()))
        .containsOnly("tiny/1.txt", "tiny/levels/a", "tiny/data/deep/b", "extra.bin");
    assertThat(entries)
        .contains("ricochet/ecs/RowLoop.class", "META-INF/third-party/LGPL-2.1.txt")
        .noneMatch(
            name -> name.matches(".*(jogamp|junit|antlr|lwjgl|snakeyaml|/testing/|/grade/).*"));
    assertThat(notices().lines().filter(line -> line.startsWith("  Licence"))).hasSize(5);
    assertThat(notices()).contains("Processing core", "JBox2D", "Guava");
  }

  @Test
  void debugKeysAndWarningsAreOffUnlessAsked() {
    Path sketch =
        Sketches.tiny(
            sources,
            """
            ricochet.Game game;
            public void setup() { game = new ricochet.Game(this); }
            public void draw() {
              game.frame();
              ricochet.internal.GameAccess.GET.parts(game).simulation.engine.warnings.raise("odd");
              if (game.input().pressed(ricochet.input.Keys.F1)) println("the game has F1");
            }""");
    launch("export", sketch, "--jar", jar());
    assertThat(play(0, "--headless", "--steps", "5", "--keys", "2:F1"))
        .contains("the game has F1")
        .doesNotContain("Warning");

    launch("export", sketch, "--jar", jar(), "--debug");
    assertThat(play(0, "--headless", "--steps", "5", "--keys", "2:F1"))
        .contains("Warning: odd")
        .doesNotContain("the game has F1");
  }

  @Test
  @Tag("window")
  @EnabledIfEnvironmentVariable(named = "DISPLAY", matches = ".+")
  void whatAPlayedGameWritesOutlastsANewExportAndItsCrashLiesBesideItsSaves() throws IOException {
    Path sketch =
        Sketches.tiny(
            sources,
            """
            public void setup() {
              new ricochet.Game(this);
              println(loadStrings("best.txt")[0], loadStrings("news.txt")[0], dataFile("old").exists());
              saveStrings(dataFile("best.txt"), new String[] {"99"});
            }
            public void draw() { throw new IllegalStateException("boom"); }""");
    write(sources.resolve("data/best.txt"), "0");
    write(sources.resolve("data/news.txt"), "first");
    Path old = write(sources.resolve("data/old"), "");
    launch("export", sketch, "--jar", jar());
    assertThat(play(1, "--seed", "1")).contains("0 first true", "Ricochet/Tiny/tiny-crash.replay");

    write(sources.resolve("data/news.txt"), "second");
    Files.delete(old);
    launch("export", sketch, "--jar", jar());
    assertThat(play(1, "--seed", "1")).contains("99 second false");
  }

  @Test
  @Tag("window")
  @EnabledIfEnvironmentVariable(named = "DISPLAY", matches = ".+")
  void aP2dGameFindsItsNatives() throws IOException {
    launch("export", Sketches.game(sources, "P2D"), "--jar", jar());

    assertThat(play(0, "--steps", "3", "--keys", "1-3:RIGHT")).contains("score=3");
    assertThat(notices()).contains("JOGL");
  }

  @Test
  void aBadRequestIsRefusedAndNothingIsLost() {
    Path sketch = Sketches.tiny(sources, "");
    Path mine = write(player.resolve("mine.jar"), "mine");

    assertThat(launch("export", sketch).err()).contains("--jar FILE, --app FOLDER");
    assertThat(launch("export", sketch, "--jar", sketch).err()).contains("ends in .jar");
    assertThat(launch("export", sketch, "--app", player).err()).contains("new or empty folder");
    assertThat(launch("export", sketch, "--jar", mine, "--include", "none.png").err())
        .contains("none.png to include");
    assertThat(launch("export", sketch, "--jar", mine.resolve("a.jar")).err())
        .contains("Cannot export to");
    assertThat(launch("export", Sketches.tiny(sources, "oops"), "--jar", mine).status()).isOne();
    assertThat(mine).hasContent("mine");
    assertThat(player.toFile().list()).containsOnly("mine.jar");
  }
}
