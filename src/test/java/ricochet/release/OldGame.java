package ricochet.release;

import static org.assertj.core.api.Assertions.assertThat;

import com.google.common.base.Splitter;
import java.io.ByteArrayOutputStream;
import java.io.File;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import javax.tools.ToolProvider;
import processing.core.PApplet;
import ricochet.Game;
import ricochet.testing.TestGame;

/** Compiles a game that was written for a release, and plays its replay on today's code. */
final class OldGame {
  /** Drawing is slow, but some of it shows that it works and changes nothing. */
  private static final int STEPS_BETWEEN_FRAMES = 500;

  private OldGame() {}

  /**
   * Fails unless the game compiles and its replay plays to the end with the recorded hashes.
   *
   * @param name the replay's name in {@link UncheckedReplays}
   * @param type the sketch's class, whose sources lie in {@code folder}
   * @param scratch an empty folder
   */
  static void play(String name, Path folder, String type, Path replay, Path scratch)
      throws IOException, ReflectiveOperationException {
    compile(folder, scratch);
    List<String> lines = UncheckedReplays.listed().apply(name, Files.readAllLines(replay));
    Path played = Files.write(scratch.resolve(replay.getFileName()), lines);
    // "end STEPS HASH", read here so that an engine that stopped comparing could not pass.
    List<String> end = Splitter.on(' ').splitToList(lines.get(lines.size() - 1));
    long steps = Long.parseLong(end.get(1));
    try (OldClasses classes = new OldClasses(scratch);
        TestGame test = TestGame.startReplay(newSketch(classes, type), folder, played)) {
      Game game = test.game();
      for (long step = 0; step < steps; step++) {
        if (step % STEPS_BETWEEN_FRAMES == 0) {
          test.step();
        } else {
          game.step(1);
        }
      }
      test.finishReplay();
      assertThat(game.stepCount()).as("steps of " + name).isEqualTo(steps);
      if (!end.get(2).equals(UncheckedReplays.NO_HASH)) {
        assertThat("%016x".formatted(game.stateHash())).as("hash of " + name).isEqualTo(end.get(2));
      }
    }
  }

  private static PApplet newSketch(ClassLoader classes, String type)
      throws ReflectiveOperationException {
    return classes.loadClass(type).asSubclass(PApplet.class).getConstructor().newInstance();
  }

  private static void compile(Path folder, Path classes) {
    List<String> arguments =
        new ArrayList<>(List.of("-proc:none", "-encoding", "UTF-8", "-d", classes.toString()));
    for (File source : folder.toFile().listFiles((parent, file) -> file.endsWith(".java"))) {
      arguments.add(source.getPath());
    }
    ByteArrayOutputStream messages = new ByteArrayOutputStream();
    int status =
        ToolProvider.getSystemJavaCompiler()
            .run(null, messages, messages, arguments.toArray(String[]::new));
    assertThat(status)
        .withFailMessage(
            "%s no longer compiles:%n%s", folder, messages.toString(StandardCharsets.UTF_8))
        .isZero();
  }
}
