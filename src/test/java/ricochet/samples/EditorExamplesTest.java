package ricochet.samples;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;
import ricochet.Figure;
import ricochet.actor.Actor;
import ricochet.cli.internal.compile.SketchCompiler;
import ricochet.cli.internal.compile.SketchSources;
import ricochet.ecs.internal.WorldContext;
import ricochet.input.Keys;
import ricochet.testing.TestGame;

/** Plays the examples of {@code sketches/pde} through the launcher's compiler. */
class EditorExamplesTest {
  private static final Path EXAMPLES = Path.of("sketches", "pde");

  static List<Path> examples() throws IOException {
    try (Stream<Path> folders = Files.list(EXAMPLES)) {
      return folders.sorted().toList();
    }
  }

  private static TestGame start(Path folder) throws Throwable {
    return TestGame.start(SketchCompiler.compile(SketchSources.of(folder)).newInstance(), folder);
  }

  @ParameterizedTest
  @MethodSource("examples")
  void noExampleEarnsAWarning(Path folder) throws Throwable {
    try (TestGame test = start(folder)) {
      test.pointAt(200, 150).tap(Keys.MOUSE_LEFT);
      RandomPlayer player = new RandomPlayer(test.game(), 1, RandomPlayer.PLAYING);
      for (int step = 0; step < 180; step++) {
        player.act();
        test.game().step(1);
      }
      assertThat(WorldContext.of(test.world()).engine().warnings.shown()).isEmpty();
    }
  }

  @Test
  void flappyScoresEndsAndRestartsIn33LinesWithNoLambda() throws Throwable {
    Path folder = EXAMPLES.resolve("Ex0_Flappy");
    String code = Files.readString(folder.resolve("Ex0_Flappy.pde"));
    assertThat(code).doesNotContain("->", "::");
    assertThat(code.lines()).hasSizeLessThanOrEqualTo(33);
    assertThat(Files.readString(Path.of("docs", "first-game.md"))).contains(code);

    TestGame test = start(folder).tap(Keys.MOUSE_LEFT).step(2);
    Figure bird = (Figure) test.only("Bird");
    while (test.state().score() < 2 && !test.game().isPaused()) {
      List<Actor> pipes = test.all("Pipe");
      if (!pipes.isEmpty() && bird.y() > pipes.get(0).y() + 360 && bird.velocity().y() > -250) {
        test.tap(Keys.SPACE);
      } else {
        test.game().step(1);
      }
    }
    assertThat(test.state().score()).isEqualTo(2);
    test.stepUntil(test.game()::isPaused, 120);
    test.tap(Keys.MOUSE_LEFT).step();
    assertThat(test.game().isPaused()).isFalse();
    assertThat(test.state().score()).isZero();
    assertThat(test.count("Bird")).isEqualTo(1);
  }

  @Test
  void thePinPopsABalloon() throws Throwable {
    TestGame test = start(EXAMPLES.resolve("Ex21_PictureAndSound")).step();
    Actor balloon = test.all("Balloon").get(0);
    test.pointAt((int) balloon.x(), (int) balloon.y()).step(2);
    assertThat(balloon.isAlive()).isFalse();
    assertThat(test.state().score()).isPositive();
  }
}
