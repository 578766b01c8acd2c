package ricochet;

import static org.assertj.core.api.Assertions.assertThat;

import com.google.common.io.Resources;
import java.awt.image.BufferedImage;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import javax.imageio.ImageIO;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import ricochet.cli.SketchWindow;

/** Runs the Letterbox sketch, whose screen lies at (15, 25) in its window, three times enlarged. */
@Tag("window")
class FullScreenWindowTest {
  @TempDir Path folder;

  @ParameterizedTest
  @ValueSource(strings = {"JAVA2D", "P2D"})
  void aClickFindsItsDesignPixelAndTheWindowComesBackFromFullScreen(String renderer)
      throws Exception {
    String source =
        Resources.toString(getClass().getResource("Letterbox.java"), StandardCharsets.UTF_8)
            .replace("$RENDERER", renderer);
    try (SketchWindow window =
        SketchWindow.open(Files.writeString(folder.resolve("Letterbox.java"), source))) {
      window.click(15 + 3 * 10, 25 + 3 * 20);
      window.launcher().awaitOutput("back from full screen, with bounds 100.0");
    }
    BufferedImage picture = ImageIO.read(folder.resolve("window.png").toFile());
    assertThat(new int[] {picture.getRGB(15, 25), picture.getRGB(314, 174)})
        .containsOnly(0xFFFF0000);
    assertThat(
            new int[] {
              picture.getRGB(14, 25),
              picture.getRGB(15, 24),
              picture.getRGB(315, 174),
              picture.getRGB(314, 175)
            })
        .containsOnly(0xFF000000);
  }
}
