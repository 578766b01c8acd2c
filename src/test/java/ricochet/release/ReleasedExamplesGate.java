package ricochet.release;

import static org.assertj.core.api.Assertions.assertThat;

import java.awt.image.BufferedImage;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.stream.Stream;
import org.junit.jupiter.api.Named;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;
import ricochet.editor.Editor;
import ricochet.input.Keys;
import ricochet.testing.TestGame;

/** Part of {@code .ci/gate}: each release's examples, unedited, run on today's editor library. */
class ReleasedExamplesGate {
  static Stream<Named<Path>> examples() {
    return Release.all().stream()
        .flatMap(
            release ->
                release.examples().stream()
                    .map(folder -> Named.of(release + "/" + Release.name(folder), folder)));
  }

  @ParameterizedTest(name = "{0}")
  @MethodSource("examples")
  void compilesAndPlays(Path folder) throws Exception {
    String name = Release.name(folder);
    String pde = Files.readString(folder.resolve(name + ".pde"));
    try (TestGame test = TestGame.start(Editor.build(name, pde), folder)) {
      int[] before = pixels(test.step().screenshot());

      // Between them, the examples read these keys and the pointer.
      test.pointAt(322, 150).press(Keys.MOUSE_LEFT, Keys.RIGHT).step(60);
      test.release(Keys.MOUSE_LEFT, Keys.RIGHT).press(Keys.LEFT, Keys.UP).step(30).tap(Keys.SPACE);

      assertThat(test.world().entityCount()).isPositive();
      assertThat(Arrays.equals(before, pixels(test.screenshot()))).as("a still picture").isFalse();
    }
  }

  private static int[] pixels(BufferedImage image) {
    return image.getRGB(0, 0, image.getWidth(), image.getHeight(), null, 0, image.getWidth());
  }
}
