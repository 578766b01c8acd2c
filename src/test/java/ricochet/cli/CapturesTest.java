package ricochet.cli;

import static org.assertj.core.api.Assertions.assertThat;
import static ricochet.cli.Sketches.launch;
import static ricochet.cli.Sketches.write;

import java.awt.image.BufferedImage;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import javax.imageio.ImageIO;
import javax.imageio.ImageReader;
import javax.imageio.metadata.IIOMetadataNode;
import javax.imageio.stream.ImageInputStream;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import ricochet.cli.Sketches.Result;

class CapturesTest {
  private static final int BLUE = 0xFF0000FF;
  private static final int RED = 0xFFFF0000;

  @TempDir Path folder;
  private Path sketch;

  /** A square goes right by 2 px a step, through a coin and into a wall. Step 40 crashes. */
  @BeforeEach
  void writeTheSketch() {
    sketch =
        write(
            folder.resolve("slide/Slide.java"),
            """
            import ricochet.*; import ricochet.actor.*; import ricochet.collision.*;
            import ricochet.geometry.*; import ricochet.render.*;
            public class Slide extends processing.core.PApplet {
              Game game;
              class Box extends Actor {
                Box(String channel) { attach(new ColliderComponent(Shape.rect(10, 10), channel)); }
              }
              class Hero extends Actor {
                Hero() {
                  attach(new ColliderComponent(Shape.rect(10, 10), "hero").overlaps("=coin").blocks("wall"));
                  attach(new ShapeComponent(Shape.rect(10, 10)).fill(255, 0, 0));
                }
                public void tick(float dt) { moveBy(2, 0); }
              }
              public void settings() { size(100, 40); }
              public void setup() {
                game = new Game(this, 1);
                game.spawn(new Hero(), 10, 20);
                game.spawn(new Box("=coin"), 25, 20).entity().setName("a \\"b\\", c");
                game.spawn(new Box("wall"), 59, 20);
              }
              public void draw() {
                background(0, 0, 255);
                game.frame();
                if (game.stepCount() == 40) throw new IllegalStateException("planted");
              }
            }
            """);
  }

  @Test
  void everyContactIsARowAndTheGamePlaysTheSame() throws IOException {
    Path csv = folder.resolve("out/contacts.csv");
    Result result = launch("run", sketch, "--headless", "--steps", 20, "--contacts", csv);
    assertThat(Files.readAllLines(csv))
        .containsExactly(
            "step,kind,a,b,channel_a,channel_b,normal_x,normal_y,depth",
            "3,begin,\"Hero #1\",\"a \"\"b\"\", c #2\",\"hero\",\"'=coin\",1.0,0.0,1.0",
            "13,end,\"Hero #1\",\"a \"\"b\"\", c #2\",\"hero\",\"'=coin\",,,",
            "20,hit,\"Hero #1\",\"Box #3\",\"hero\",\"wall\",1.0,0.0,1.0");
    assertThat(result.lastLine())
        .isEqualTo(launch("run", sketch, "--headless", "--steps", 20).lastLine());
    assertThat(csv.getParent().toFile().list()).containsExactly("contacts.csv");
  }

  @Test
  void aGifShowsEveryThirdStepOfAPartOfAReplay() throws IOException {
    Path replay = folder.resolve("a.replay");
    Path gif = folder.resolve("a.gif");
    launch("run", sketch, "--headless", "--steps", 30, "--record", replay);
    Result result =
        launch(
            "run",
            sketch,
            "--headless",
            "--replay",
            replay,
            "--from",
            4,
            "--steps",
            15,
            "--gif",
            gif);
    assertThat(result.status()).as(result.err()).isZero();
    List<BufferedImage> frames = play(gif);
    assertThat(frames).hasSize(4);
    for (int i = 0; i < frames.size(); i++) {
      int middle = 18 + 6 * i;
      for (int x = 0; x < 100; x++) {
        assertThat(frames.get(i).getRGB(x, 20))
            .as("frame %s at %s", i, x)
            .isEqualTo(x >= middle - 5 && x < middle + 5 ? RED : BLUE);
      }
    }
  }

  @Test
  void aCrashKeepsWhatLedUpToIt() throws IOException {
    Path csv = folder.resolve("contacts.csv");
    Path gif = folder.resolve("a.gif");
    Result result =
        launch(
            "run",
            sketch,
            "--headless",
            "--contacts",
            csv,
            "--gif",
            gif,
            "--record",
            folder.resolve("a.replay"));
    assertThat(result.err()).contains("planted");
    assertThat(Files.readString(csv)).contains("20,hit");
    assertThat(play(gif)).hasSize(13);
  }

  @Test
  void aBadPlaceIsRefusedBeforeTheRun() {
    Result result = launch("run", sketch, "--headless", "--gif", folder);
    assertThat(result.err()).contains("Cannot write", "folder").doesNotContain("planted");
    assertThat(result.status()).isEqualTo(1);
  }

  /** Returns what a viewer shows after each frame, and checks that each lasts 0.05 seconds. */
  private static List<BufferedImage> play(Path gif) throws IOException {
    List<BufferedImage> shown = new ArrayList<>();
    try (ImageInputStream in = ImageIO.createImageInputStream(gif.toFile())) {
      ImageReader reader = ImageIO.getImageReaders(in).next();
      reader.setInput(in);
      for (int i = 0; i < reader.getNumImages(true); i++) {
        var tree =
            (IIOMetadataNode) reader.getImageMetadata(i).getAsTree("javax_imageio_gif_image_1.0");
        assertThat(number(tree, "GraphicControlExtension", "delayTime")).isEqualTo(5);
        BufferedImage frame = new BufferedImage(100, 40, BufferedImage.TYPE_INT_ARGB);
        if (i > 0) {
          frame.setData(shown.get(i - 1).getData());
        }
        frame
            .getGraphics()
            .drawImage(
                reader.read(i),
                number(tree, "ImageDescriptor", "imageLeftPosition"),
                number(tree, "ImageDescriptor", "imageTopPosition"),
                null);
        shown.add(frame);
      }
    }
    return shown;
  }

  private static int number(IIOMetadataNode tree, String node, String attribute) {
    return Integer.parseInt(
        ((IIOMetadataNode) tree.getElementsByTagName(node).item(0)).getAttribute(attribute));
  }
}
