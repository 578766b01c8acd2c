package ricochet.render;

import static org.assertj.core.api.Assertions.assertThat;
import static ricochet.render.Easel.BLACK;
import static ricochet.render.Easel.BLUE;
import static ricochet.render.Easel.GREEN;
import static ricochet.render.Easel.RED;
import static ricochet.render.Easel.WHITE;

import org.junit.jupiter.api.Test;
import processing.core.PImage;

class FlashTest {
  private final Easel easel = new Easel();
  private final PImage sheet = new PImage(4, 1, PImage.ARGB);

  /** Shows a blue half and a clear half, the second of two frames. */
  private final SpriteComponent sprite =
      new SpriteComponent(sheet).sheet(2, 1).frame(1).size(20, 10).setPixelArt(true);

  FlashTest() {
    sheet.pixels[1] = RED;
    sheet.pixels[2] = BLUE;
    easel.put(50, 50, sprite);
  }

  @Test
  void itIsSolidWithinItsOutlineForItsTime() {
    easel.step(7);
    sprite.tint(BLUE).flash(GREEN, 0.05);
    assertThat(easel.step(2).draw().count(GREEN)).isEqualTo(100);
    assertThat(easel.at(55, 50)).isEqualTo(BLACK);
    assertThat(sprite.isFlashing()).isTrue();
    assertThat(easel.step(1).draw().count(BLUE)).isEqualTo(100);
    assertThat(sprite.isFlashing()).isFalse();
  }

  @Test
  void itFollowsChangesToTheImage() {
    sprite.flash(255, 1);
    assertThat(easel.draw().count(WHITE)).isEqualTo(100);
    sheet.pixels[3] = RED;
    assertThat(easel.draw().count(WHITE)).isEqualTo(200);
  }
}
