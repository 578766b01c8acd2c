package ricochet.cli;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.File;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** For the long form, add {@code -Dreloads=100}. */
@Tag("window")
class ReloadLeakTest {
  private static final int RELOADS = Integer.getInteger("reloads", 2);

  /** Once there is a file named "count", it tells what is left of all the copies before it. */
  private static final String SKETCH =
      """
      import java.lang.ref.WeakReference;
      import java.util.*;
      import ricochet.*;
      import ricochet.audio.Sound;

      public class Tiny extends processing.core.PApplet {
        record Ping() {}
        class Ear { @com.google.common.eventbus.Subscribe void hear(Ping ping) {} }
        List<WeakReference<Object>> loaders = shared("loaders");
        List<WeakReference<Object>> windows = shared("windows");
        Game game;
        public void settings() { size(200, 150, %s); }
        public void setup() {
          loaders.add(new WeakReference<>(getClass().getClassLoader()));
          windows.add(new WeakReference<>(surface.getNative()));
          game = new Game(this);
          game.listen(new Ear());
          game.post(new Ping());
          game.audio().define("hum", Sound.tone(220, 0.1)).loop("hum");
          game.spawn(new Figure(ricochet.geometry.Shape.circle(9), 0xFFFF0000) {}, 50, 50);
          println("version %d");
        }
        public void draw() {
          game.frame();
          if (sketchFile("count").exists()) {
            System.gc();
            println("copies=" + loaders.size() + " loaders=" + alive(loaders) + " windows="
                + alive(windows) + " lines=" + ricochet.cli.CountedLines.OPEN + " threads="
                + Thread.getAllStackTraces().size());
          }
        }
        static long alive(List<WeakReference<Object>> all) {
          return all.stream().map(WeakReference::get).filter(Objects::nonNull).distinct().count();
        }
        static List<WeakReference<Object>> shared(String name) {
          return (List) System.getProperties().computeIfAbsent(name, key -> new Vector<>());
        }
      }
      """;

  @TempDir Path folder;

  @ParameterizedTest
  @ValueSource(strings = {"JAVA2D", "P2D"})
  void onlyTheLastCopyKeepsALoaderAWindowAndASoundLine(String renderer) {
    SketchWindow.requireDisplay();
    Path sketch = Sketches.write(folder.resolve("Tiny.java"), SKETCH.formatted(renderer, 0));
    try (Launcher launcher = withCountedLines("run", sketch.toString(), "--watch")) {
      launcher.awaitOutput("version 0");
      for (int i = 1; i <= RELOADS; i++) {
        int reloads = i;
        if (i % 3 == 1) {
          Sketches.write(sketch, SKETCH.formatted(renderer, i));
        } else {
          Sketches.write(folder.resolve("data/level.txt"), "level " + i);
        }
        launcher.await(
            "reload " + i, () -> launcher.output().split("Reloaded", -1).length > reloads);
      }
      Sketches.write(folder.resolve("count"), "");
      launcher.awaitOutput("copies=" + (RELOADS + 1) + " loaders=1 windows=1 lines=1 ");
      assertThat(launcher.output()).doesNotContain("Exception");
      String last = launcher.output().replaceAll("(?s).* threads=(\\d+)\\R.*", "$1");
      assertThat(Integer.parseInt(last)).as("threads").isLessThan(50);
    }
  }

  private Launcher withCountedLines(String... arguments) {
    Path services = folder.resolve(".services");
    Sketches.write(
        services.resolve("META-INF/services/javax.sound.sampled.spi.MixerProvider"),
        CountedLines.class.getName());
    ProcessBuilder java = Launcher.java(Main.class, List.of(arguments));
    int classPath = java.command().indexOf("-cp") + 1;
    java.command().set(classPath, java.command().get(classPath) + File.pathSeparator + services);
    java.command().add(1, "-Djavax.sound.sampled.SourceDataLine=" + CountedLines.class.getName());
    // Caches that the collector may empty are no leak.
    java.command().add(1, "-XX:SoftRefLRUPolicyMSPerMB=0");
    return new Launcher(java);
  }
}
