package ricochet.cli;

import static org.assertj.core.api.Assertions.assertThat;

import java.awt.image.BufferedImage;
import java.nio.file.Path;
import java.util.Arrays;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;

class AsteroidsWindowTest {
  private static final Path FOLDER = Path.of("sketches/asteroids");

  @Test
  @Tag("window")
  void realKeysPlayItInAWindow() {
    try (SketchWindow window = SketchWindow.open(FOLDER, "--seed", "1")) {
      window.tap("Return");
      window.down("Left");
      window.down("space");
      window.down("x");
      // The second digit of the score is lit only once a rock has been shot.
      Path picture = Path.of("target/asteroids-window.png");
      window.launcher().await("a score", () -> hasCyan(window.screenshot(picture)));
      window.tap("Escape");
      assertThat(window.launcher().awaitExit()).isZero();
      assertThat(window.launcher().output()).containsPattern("phase=playing score=[1-9]");
    }
  }

  private static boolean hasCyan(BufferedImage screen) {
    int[] digit = screen.getRGB(50, 24, 22, 30, null, 0, 22);
    // More pixels than a passing bullet would light.
    return Arrays.stream(digit).filter(c -> (c >> 8 & 0xFF) > 220).count() > 70;
  }
}
