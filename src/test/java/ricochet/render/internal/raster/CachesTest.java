package ricochet.render.internal.raster;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Path;
import java.util.HashSet;
import java.util.Set;
import org.junit.jupiter.api.Test;
import processing.core.PFont;
import processing.core.PImage;
import ricochet.geometry.Bounds;
import ricochet.internal.util.AssetFinder;

class CachesTest {
  private final AssetFinder files = new AssetFinder(Path.of("target"));

  @Test
  void framesInUseStayCutWhileAScrollingRegionPushesOthersOut() {
    Images images = new Images(files);
    ImageRegion sheet = ImageRegion.whole(new PImage(1000, 200), "sheet.png");
    ImageRegion hero = images.isolate(sheet.frame(0, 16, 16));
    ImageRegion stale = images.isolate(sheet.frame(1, 16, 16));
    for (int x = 0; x * 200L * 200 <= Images.MOST_CUT_PIXELS; x++) {
      images.isolate(sheet.region(Bounds.of(x, 0, 200, 200)));
      assertThat(images.isolate(sheet.frame(0, 16, 16))).isSameAs(hero);
    }
    assertThat(images.isolate(sheet.frame(1, 16, 16))).isNotSameAs(stale);
  }

  @Test
  void textThatGrowsUsesFewFonts() {
    Fonts fonts = new Fonts(files);
    Set<PFont> used = new HashSet<>();
    for (double size = 0.1; size < 2000; size += 0.1) {
      used.add(fonts.get(null, size));
    }
    assertThat(used).hasSize(57);
  }
}
