package ricochet.internal.host;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.awt.image.BufferedImage;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import processing.core.PApplet;
import ricochet.input.Keys;

class HeadlessSketchTest {
  @TempDir Path folder;
  private final List<String> log = new ArrayList<>();
  private final Launch launch = new Launch();

  private class Logging extends PApplet {
    @Override
    public void settings() {
      size(40, 30, P2D);
    }

    @Override
    public void setup() {
      log.add("setup");
    }

    @Override
    public void draw() {
      log.add("draw");
      noStroke();
      fill(255, 0, 0);
      rect(0, 0, 10, 10);
    }

    @Override
    public void keyPressed() {
      log.add("key " + key);
    }

    @Override
    public void mousePressed() {
      log.add("click " + mouseX + " " + mouseY);
    }
  }

  private HeadlessSketch start(PApplet sketch) {
    return HeadlessSketch.start(sketch, folder, launch);
  }

  @Test
  void inputArrivesBeforeTheNextDraw() {
    HeadlessSketch run = start(new Logging());
    run.player().down(Keys.A);
    run.player().pointer(3, 4);
    run.player().down(Keys.MOUSE_LEFT);
    run.frame();
    assertThat(log).containsExactly("setup", "key a", "click 3 4", "draw");
  }

  @Test
  void aScreenshotShowsTheCanvasAndLoadsFromTheDataFolder() {
    HeadlessSketch run = start(new Logging());
    run.frame();
    Screenshot.of(run.sketch()).save(folder.resolve("data/shot.png"));
    var image = run.sketch().loadImage("shot.png");
    assertThat(List.of(image.width, image.height, run.sketch().pixelWidth))
        .containsExactly(40, 30, 40);
    assertThat(image.get(5, 5)).isEqualTo(0xFFFF0000);
    assertThat(image.get(15, 15)).isEqualTo(0xFFCCCCCC);
  }

  @Test
  void densityTwoDoublesThePixels() {
    HeadlessSketch run =
        start(
            new Logging() {
              @Override
              public void settings() {
                size(40, 30);
                pixelDensity(2);
              }
            });
    run.frame();
    BufferedImage image = Screenshot.of(run.sketch()).image();
    assertThat(image.getWidth()).isEqualTo(80);
    assertThat(image.getRGB(15, 15)).isEqualTo(0xFFFF0000);
  }

  @Test
  void fullScreenNeedsNoScreen() {
    PApplet sketch =
        new Logging() {
          @Override
          public void settings() {
            pixelDensity(displayDensity());
            fullScreen();
          }
        };
    assertThat(Screenshot.of(start(sketch).sketch()).image().getWidth()).isEqualTo(1920);
  }

  @Test
  void anErrorReachesTheCallerAndTheSketchCanGoOn() {
    HeadlessSketch run =
        start(
            new Logging() {
              @Override
              public void draw() {
                assertThat(log).contains("key a");
                log.add("passed");
              }
            });
    assertThatThrownBy(run::frame).isInstanceOf(AssertionError.class);
    run.player().down(Keys.A);
    run.frame();
    assertThat(log).endsWith("passed");
  }

  @Test
  void escapeEndsTheSketchButNotTheJvmLoopingOrNot() {
    for (boolean looping : new boolean[] {true, false}) {
      try (HeadlessSketch run = start(new Logging())) {
        if (!looping) {
          run.sketch().noLoop();
        }
        run.player().down(Keys.ESCAPE);
        run.frame();
        assertThat(run.exited()).isTrue();
      }
    }
  }

  @Test
  void aGameFindsItsLaunchAndIsFoundThroughIt() {
    launch.setSeed(7);
    start(
        new Logging() {
          @Override
          public void setup() {
            Launch found = Launch.of(this);
            found.started("seed " + found.seed().getAsLong() + " lockstep " + found.lockstep());
          }
        });
    assertThat(launch.game()).isEqualTo("seed 7 lockstep true");
  }

  @Test
  void aSketchFromTheEditorGetsTheDefaults() {
    Launch defaults = Launch.of(new PApplet());
    assertThat(defaults.seed()).isEmpty();
    assertThat(List.of(defaults.headless(), defaults.lockstep(), defaults.hosted()))
        .containsOnly(false);
  }
}
