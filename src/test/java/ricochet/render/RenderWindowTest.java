package ricochet.render;

import static org.assertj.core.api.Assertions.assertThat;
import static ricochet.render.Easel.*;

import com.google.common.io.Resources;
import java.awt.image.BufferedImage;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.Set;
import java.util.TreeSet;
import javax.imageio.ImageIO;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import ricochet.cli.SketchWindow;

/** Runs the Gallery sketch, whose camera shows the world's origin in the middle at zoom 2. */
@Tag("window")
class RenderWindowTest {
  @TempDir Path folder;
  private BufferedImage picture;
  private int density;

  @ParameterizedTest
  @CsvSource({"JAVA2D, 1", "JAVA2D, 2", "P2D, 1", "P2D, 2"})
  void everyDrawableIsInPlaceBeforeAndAfterAResize(String renderer, int density) throws Exception {
    this.density = density;
    SpriteComponentTest.writeSheet(folder);
    String source =
        Resources.toString(getClass().getResource("Gallery.java"), StandardCharsets.UTF_8)
            .replace("$RENDERER", renderer)
            .replace("$DENSITY", String.valueOf(density));
    try (SketchWindow window =
        SketchWindow.open(Files.writeString(folder.resolve("Gallery.java"), source))) {
      look(window, "width480");
      assertThat(picture.getWidth()).isEqualTo(480 * density);
      assertDrawables();

      // OpenGL's window is measured in the device's pixels.
      int scale = renderer.equals("P2D") ? density : 1;
      resize(600 * scale, 400 * scale);
      look(window, "width600");
      assertThat(picture.getWidth()).isEqualTo(600 * density);
      assertDrawables();

      window.tap("F1", "F2");
      look(window, "debug");
      assertThat(colorsIn(-84, -52, 18, 4)).as("the contact").contains(0xFFFFE14D);
      assertThat(picture.getRGB(589 * density, 11 * density)).as("the panel").isNotEqualTo(BLACK);
    }
  }

  private void assertDrawables() {
    assertThat(colorsIn(-95, -55, 10, 10)).as("circle").containsOnly(RED);
    assertThat(colorsIn(-75, -65, 10, 30)).as("capsule").containsOnly(GREEN);
    assertThat(colorsIn(-37, -62, 4, 4)).as("notch").containsOnly(BLACK);
    assertThat(colorsIn(-45, -42, 20, 4)).as("polygon").containsOnly(BLUE);
    assertThat(colorsIn(-102, -12, 24, 24)).as("pixel art").containsOnly(RED, GREEN, BLUE, WHITE);
    assertThat(colorsIn(-72, -12, 24, 24)).as("smooth sprite").hasSizeGreaterThan(8);
    assertThat(colorsIn(-42, -12, 24, 24)).as("tinted frame").isSubsetOf(0xFF656500, 0xFF666600);
    assertThat(colorsIn(-10, -58, 50, 16))
        .as("text")
        .contains(BLACK)
        .anyMatch(color -> (color & 255) > 240);
    assertThat(colorsIn(31, -4, 8, 8)).as("paint").containsOnly(0xFFFF00FF);
    assertThat(colorsIn(-98, 40, 126, 22)).as("tiles").containsOnly(BLUE);
    assertThat(colorsIn(-14, 35, 40, 8)).as("the slope's seams").doesNotContain(BLACK);
    assertThat(picture.getRGB(6 * density, picture.getHeight() - 14 * density))
        .as("the sketch's own rectangle")
        .isEqualTo(0xFF00FFFF);
  }

  /** Returns the colours in a box of the world. */
  private Set<Integer> colorsIn(int left, int top, int width, int height) {
    int scale = 2 * density;
    int x = picture.getWidth() / 2 + left * scale;
    int y = picture.getHeight() / 2 + top * scale;
    Set<Integer> colors = new TreeSet<>();
    Arrays.stream(picture.getRGB(x, y, width * scale, height * scale, null, 0, width * scale))
        .forEach(colors::add);
    return colors;
  }

  private void look(SketchWindow window, String name) throws IOException {
    window.launcher().awaitOutput("saved " + name);
    picture = ImageIO.read(folder.resolve(name + ".png").toFile());
  }

  private static void resize(int width, int height) throws IOException, InterruptedException {
    String command =
        "xdotool search --onlyvisible --name ^Gallery$ windowsize " + width + " " + height;
    assertThat(new ProcessBuilder(command.split(" ", -1)).start().waitFor()).isZero();
  }
}
