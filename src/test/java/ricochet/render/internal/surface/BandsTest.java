package ricochet.render.internal.surface;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Path;
import java.util.Arrays;
import java.util.Random;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import processing.core.PImage;
import ricochet.geometry.Shape;
import ricochet.render.Easel;
import ricochet.render.ShapeComponent;
import ricochet.render.SpriteComponent;
import ricochet.render.TextComponent;

/** What is drawn band by band, on several cores, against the same drawn one thing at a time. */
class BandsTest {
  private static final int WIDTH = 1000;
  private static final int HEIGHT = 600;

  @ParameterizedTest
  @ValueSource(booleans = {true, false})
  void stampsGiveTheSamePixels(boolean opaqueGround) {
    int[] alone = draw(opaqueGround, /* queuing= */ false);

    assertThat(Arrays.stream(alone).distinct().count()).isGreaterThan(10_000);
    assertThat(Arrays.mismatch(draw(opaqueGround, /* queuing= */ true), alone)).isEqualTo(-1);
  }

  @Test
  void whatProcessingDrawsCoversTheSpritesThatWaited() {
    PImage red = new PImage(1, 1);
    red.set(0, 0, Easel.RED);
    Easel easel = new Easel();
    easel.put(25, 50, new SpriteComponent(red).size(50, 100));
    easel.put(25, 50, new TextComponent("M").size(40).fill(Easel.GREEN).rotation(0.5));
    easel.put(75, 50, new SpriteComponent(red).size(50, 100));
    easel.put(3070, 50, new ShapeComponent(Shape.circle(3000)).fill(Easel.BLUE));

    easel.draw().draw().draw(); // Until the sprites have stamps.

    assertThat(easel.count(Easel.GREEN)).isPositive();
    assertThat(easel.at(60, 50)).isEqualTo(Easel.RED);
    assertThat(easel.at(90, 50)).isEqualTo(Easel.BLUE);
  }

  private static int[] draw(boolean opaqueGround, boolean queuing) {
    Easel easel = new Easel(WIDTH, HEIGHT, 1, Path.of("target"));
    easel.g.background(20, 40, 60, opaqueGround ? 255 : 100);
    easel.g.clip(7, 9, WIDTH - 20, HEIGHT - 20);
    Surface surface = new Surface();
    surface.begin(easel.g);
    Random random = new Random(1);
    Stamp[] stamps = new Stamp[20];
    Arrays.setAll(stamps, i -> stamp(random, 2 + 2 * i, i % 4 == 0));
    surface.setQueuing(queuing);
    for (int i = 0; i < 40_000; i++) {
      int tint = i % 2 == 0 ? Surface.NO_TINT : random.nextInt();
      int x = random.nextInt(-40, WIDTH);
      surface.stamp(stamps[i % 20], x, random.nextInt(-40, HEIGHT), 12, 30, tint);
    }
    surface.setQueuing(false);
    return surface.pixels;
  }

  private static Stamp stamp(Random random, int side, boolean opaque) {
    int[] pixels = new int[side * side];
    Arrays.setAll(pixels, i -> Pixels.premultiply(random.nextInt() | (opaque ? 0xFF000000 : 0)));
    return new Stamp(pixels, side, side);
  }
}
