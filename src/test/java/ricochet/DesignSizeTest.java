package ricochet;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.awt.Rectangle;
import java.awt.image.BufferedImage;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;
import processing.core.PApplet;
import processing.event.MouseEvent;
import ricochet.collision.ColliderComponent;
import ricochet.geometry.Bounds;
import ricochet.geometry.Shape;
import ricochet.geometry.Vec2;
import ricochet.input.Keys;
import ricochet.render.ShapeComponent;
import ricochet.spatial.Transform;
import ricochet.spatial.internal.Viewport;
import ricochet.testing.TestGame;

class DesignSizeTest {
  private static final int SKY = 0xFF203040;
  private static final int RED = 0xFFFF0000;
  private static final int GREEN = 0xFF00FF00;
  private static final int BLUE = 0xFF0000FF;
  private static final GameOptions DESIGN = new GameOptions().withDesignSize(80, 40);

  @TempDir Path folder;

  /** Red is in the world, green in screen space, and blue is the sketch's own drawing. */
  public static class Stage extends PApplet {
    final List<Vec2> clicks = new ArrayList<>();
    final int[] window;
    GameOptions options = DESIGN;
    boolean ratio;
    int density = 1;
    int resizes;
    Game game;

    Stage(int... window) {
      this.window = window;
    }

    @Override
    public void settings() {
      size(window[0], window[1]);
      if (density > 1) {
        pixelDensity(density);
      }
    }

    @Override
    public void setup() {
      if (ratio) {
        windowRatio(80, 40);
      }
      game = new Game(this, ratio ? new GameOptions() : options);
      game.camera().setLimits(Bounds.of(1000, 0, 500, 500)).teleport(0, 0);
      game.world()
          .create()
          .add(new Transform(1020, 20))
          .add(new ShapeComponent(Shape.rect(8, 8)).fill(RED))
          .add(new ColliderComponent(Shape.rect(8, 8), "box"));
      game.world()
          .create()
          .add(new Transform(80, 40))
          .add(new ShapeComponent(Shape.rect(16, 16)).fill(GREEN).setScreenSpace(true));
    }

    @Override
    public void draw() {
      background(SKY);
      game.frame();
      noStroke();
      fill(BLUE);
      rect(40, 0, 4, 4);
    }

    @Override
    public void mousePressed() {
      clicks.add(Vec2.of(rmouseX, rmouseY));
      game.world().create().add(new Transform(rmouseX, rmouseY));
    }

    @Override
    public void windowResized() {
      resizes++;
    }
  }

  @ParameterizedTest(name = "{0} in {2} by {3}, density {1}")
  @CsvSource({
    "design, 1, 300, 80, 2, 70, 0",
    "design, 2, 200, 200, 2.5, 0, 50",
    "design, 1, 40, 40, 0.5, 0, 10",
    "whole, 1, 231, 111, 2, 35, 15",
    "whole, 2, 231, 111, 2, 35, 15",
    "whole, 1, 40, 40, 0.5, 0, 10",
    "ratio, 1, 300, 80, 2, 70, 0",
    "ratio, 2, 200, 200, 2.5, 0, 50"
  })
  void allAgreeOnWhereTheScreenIs(
      String kind, int density, int width, int height, double scale, int left, int top) {
    Stage stage = new Stage(width, height);
    stage.options = kind.equals("whole") ? DESIGN.withWholeNumberScale() : DESIGN;
    stage.ratio = kind.equals("ratio");
    stage.density = density;
    TestGame test = TestGame.start(stage).step();
    BufferedImage picture = test.screenshot();
    int[][] expected = {
      {SKY, 0, 0, 80, 40}, {RED, 16, 16, 8, 8}, {GREEN, 72, 32, 8, 8}, {BLUE, 40, 0, 4, 4}
    };
    for (int[] box : expected) {
      assertThat(extent(picture, box[0]))
          .isEqualTo(
              new Rectangle(
                  (int) (density * (left + box[1] * scale)),
                  (int) (density * (top + box[2] * scale)),
                  (int) (density * box[3] * scale),
                  (int) (density * box[4] * scale)));
    }
    assertThat(test.level().bounds()).isEqualTo(Bounds.of(0, 0, 80, 40));
    assertThat(stage.game.camera().visible()).isEqualTo(Bounds.of(1000, 0, 80, 40));

    int x = (int) (left + 20 * scale);
    int y = (int) (top + 10 * scale);
    stage.postEvent(new MouseEvent(null, 0, MouseEvent.PRESS, 0, x, y, PApplet.LEFT, 1));
    test.step(2);
    assertThat(test.input().pointer()).isEqualTo(Vec2.of(1020, 10));
    assertThat(stage.clicks).containsExactly(Vec2.of(20, 10));
    assertThat(test.pointAt(33, 7).step().input().screenPointer()).isEqualTo(Vec2.of(33, 7));
  }

  @Test
  void parallaxIsMeasuredFromTheScreenAndNotTheWindow() {
    TestGame test = TestGame.start(DESIGN.withScreen(200, 80));
    test.world()
        .create()
        .add(new Transform(40, 20))
        .add(new ShapeComponent(Shape.rect(10, 10)).fill(RED).parallax(0.5, 0.5));
    assertThat(extent(test.screenshot(), RED)).isEqualTo(new Rectangle(90, 30, 20, 20));
  }

  @Test
  void theOverlayOutlinesWhatIsDrawn() {
    TestGame test = TestGame.start(new Stage(900, 400));
    test.game().setCollisionOverlay(true);
    BufferedImage picture = test.step().screenshot();
    int edge = 50 + 16 * 10;
    assertThat(picture.getRGB(edge - 1, 200) & 0xFF)
        .isGreaterThan((picture.getRGB(edge - 5, 200) & 0xFF) + 20);
    assertThat(picture.getRGB(10, 200)).isEqualTo(0xFF000000);
  }

  @Test
  void theGamePlaysTheSameAtEverySizeAndThroughResizes() {
    TestGame plain = play(TestGame.start(new Stage(80, 40)), false);
    Stage stage = new Stage(333, 211);
    TestGame resized = play(TestGame.start(stage), true);
    assertThat(resized.game().stateHash()).isEqualTo(plain.game().stateHash());
    assertThat(stage.resizes).isEqualTo(6);
  }

  @ParameterizedTest
  @ValueSource(booleans = {false, true})
  void aReplayBringsItsWindowAndItsResizes(boolean ratio) throws IOException {
    Stage first = new Stage(333, 211);
    first.ratio = ratio;
    Path file = folder.resolve("run.replay");
    play(TestGame.start(first), true).saveReplay(file);
    assertThat(Files.readAllLines(file)).contains("screen 80 40 in 333 211");

    Stage second = new Stage(100, 100);
    second.ratio = ratio;
    TestGame.startReplay(second, folder, file).finishReplay();
    assertThat(second.clicks).hasSize(6).isEqualTo(first.clicks);
    assertThat(second.resizes).isEqualTo(first.resizes);

    Files.writeString(file, Files.readString(file).replace("in 333 211", "in 333"));
    assertThatThrownBy(() -> TestGame.startReplay(new Stage(9, 9), folder, file))
        .hasMessageContaining("the window's height");
  }

  @Test
  void aStoredReplayOfALetterboxedFadeStillPlays() throws Exception {
    Path file = Path.of(getClass().getResource("data/letterbox-v2.replay").toURI());
    TestGame test = TestGame.start(DESIGN.withReplay(file.toString()));
    test.game().fade(2, test.game()::restart);
    test.finishReplay();
    assertThat(test.game().stepCount()).isEqualTo(70);
    assertThat(test.input().screenPointer()).isEqualTo(Vec2.of(33, 7));
  }

  @Test
  void withNoWindowFullScreenIsThePretendDisplay() {
    TestGame test = TestGame.start(new Stage(160, 80));
    test.game().setFullScreen(true);
    assertThat(test.game().isFullScreen()).isTrue();
    assertThat(extent(test.step().screenshot(), SKY)).isEqualTo(new Rectangle(0, 60, 1920, 960));
    test.game().setFullScreen(false);
    assertThat(extent(test.step().screenshot(), SKY)).isEqualTo(new Rectangle(0, 0, 160, 80));
  }

  @Test
  void aTestGameWithNoSketchHasAWindowToo() {
    assertThat(TestGame.start(DESIGN).screenshot().getWidth()).isEqualTo(80);
    TestGame test = TestGame.start(DESIGN.withScreen(200, 80));
    test.world()
        .create()
        .add(new Transform(0, 0))
        .add(new ShapeComponent(Shape.rect(20, 20)).fill(RED));
    assertThat(extent(test.screenshot(), RED)).isEqualTo(new Rectangle(20, 0, 20, 20));
    assertThat(extent(test.resizeWindow(80, 80).screenshot(), RED))
        .isEqualTo(new Rectangle(0, 20, 10, 10));
    assertThat(test.step().level().bounds()).isEqualTo(Bounds.of(0, 0, 80, 40));
    assertThat(new Game(DESIGN).level().bounds()).isEqualTo(Bounds.of(0, 0, 80, 40));
    assertThat(TestGame.start().resizeWindow(90, 70).step().level().bounds())
        .isEqualTo(Bounds.of(0, 0, 90, 70));
  }

  @Test
  void everyScreenPixelHasAFirstWindowPixel() {
    Random random = new Random(1);
    for (int i = 0; i < 2000; i++) {
      int width = 1 + random.nextInt(500);
      Viewport view =
          Viewport.fitting(
              width, 100, width + random.nextInt(3000), 100 + random.nextInt(2000), i % 2 == 0);
      int x = random.nextInt(width);
      assertThat(view.screenX(view.windowX(x))).isEqualTo(x);
      assertThat(view.screenX(view.windowX(x) - 1)).isEqualTo(x - 1);
    }
  }

  @Test
  void badSizesAreRefused() {
    assertThatThrownBy(() -> DESIGN.withDesignSize(0, 9))
        .hasMessage("The design size is 0 by 9, but each must be from 1 to 8192 pixels.");
    assertThatThrownBy(() -> TestGame.start().resizeWindow(9, 9000))
        .hasMessageContaining("The window's size");
    assertThatThrownBy(() -> new Game(new GameOptions().withWholeNumberScale()))
        .hasMessageContaining("Add withDesignSize");
  }

  private static TestGame play(TestGame test, boolean resizing) {
    for (int i = 0; i < 6; i++) {
      test.pointAt(7 + 13 * i, 3 + 7 * i).tap(Keys.MOUSE_LEFT);
      if (resizing) {
        test.resizeWindow(90 + 37 * i, 250 - 31 * i);
      }
      test.step(2);
    }
    return test;
  }

  private static Rectangle extent(BufferedImage picture, int color) {
    Rectangle found = new Rectangle(0, 0, -1, -1);
    int width = picture.getWidth();
    int[] pixels = picture.getRGB(0, 0, width, picture.getHeight(), null, 0, width);
    for (int i = 0; i < pixels.length; i++) {
      if (pixels[i] == color) {
        found.add(i % width, i / width);
        found.add(i % width + 1, i / width + 1);
      }
    }
    return found;
  }
}
