package ricochet.render;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static ricochet.render.Easel.*;

import java.io.IOException;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.Random;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import ricochet.collision.TileLayer;
import ricochet.collision.TileLegend;
import ricochet.ecs.Entity;
import ricochet.geometry.Bounds;
import ricochet.spatial.Transform;

class TileDrawableTest {
  @TempDir Path folder;
  private final TileLegend legend =
      new TileLegend().solid('#').solid('X').oneWay('-').slope('/', 0, 1).empty('*');

  @Test
  void aColourFillsWhatCollides() {
    Easel easel = new Easel();
    TileLayer layer = new TileLayer(20, legend, "#-/", "X*.");
    easel.put(
        10, 10, layer, new TileDrawable().fill('#', RED).fill('-', GREEN).fill('/', 0, 0, 255));
    assertThat(easel.draw().count(RED)).isEqualTo(400);
    assertThat(easel.count(GREEN)).isEqualTo(100);
    assertThat(easel.at(40, 10)).isEqualTo(GREEN);
    assertThat(List.of(easel.at(55, 15), easel.at(65, 25))).containsExactly(BLACK, BLUE);
    assertThat(easel.at(20, 40)).as("solid, with no look").isNotEqualTo(BLACK);
    assertThat(easel.at(40, 40)).as("empty, with no look").isEqualTo(BLACK);
    layer.setSymbol(1, 1, '#');
    assertThat(easel.draw().at(40, 40)).isEqualTo(RED);
  }

  @Test
  void likeItsLayerItFollowsTheOffsetButDoesNotTurnOrScale() throws IOException {
    SpriteComponentTest.writeSheet(folder);
    Easel easel = new Easel(100, 100, 1, folder);
    TileDrawable tiles = new TileDrawable().sheet("sheet.png", 4, 4).frame('#', 1).frame('*', 2);
    Entity level = easel.put(10, 10, new TileLayer(20, legend, "#*").offset(5, 0), tiles);
    level.require(Transform.class).rotateTo(1).scaleTo(3);
    assertThat(easel.draw().inked()).isEqualTo(Bounds.of(15, 10, 40, 20));
    assertThat(List.of(easel.count(GREEN), easel.count(BLUE))).containsOnly(400L);
  }

  @ParameterizedTest
  @CsvSource({"1, false", "2, false", "1, true", "2, true"})
  void thereAreNoSeamsOrOverlapsUnderAnyCamera(int density, boolean turned) throws IOException {
    SpriteComponentTest.writeSheet(folder);
    Easel easel = new Easel(60, 60, density, folder);
    String[] rows = new String[1000];
    Arrays.fill(rows, "##X".repeat(333));
    TileDrawable tiles = new TileDrawable().fill('#', BLUE).fill('X', BLUE).opacity(0.4);
    easel.put(0.3, 0.7, new TileLayer(7.3, legend, rows), tiles);
    Random random = new Random(density);
    for (int i = 0; i < 40; i++) {
      if (i == 20) {
        tiles.sheet("sheet.png", 4, 4).frame('#', 2).frame('X', 2);
      }
      easel.camera.teleport(random.nextDouble(500, 6000), random.nextDouble(500, 6000));
      easel.camera.zoomTo(random.nextDouble(0.3, 4)).rotateTo(turned ? random.nextDouble(7) : 0);
      long wrong = easel.draw().pixels().length - easel.count(0xFF000066);
      // Under rotation a pixel's centre can lie on a border, to within a float's rounding.
      assertThat(wrong).as("frame %s", i).isLessThanOrEqualTo(turned ? 2 : 0);
    }
  }

  @Test
  void mistakesAreNamed() {
    Easel easel = new Easel();
    assertThatThrownBy(() -> new TileDrawable().frame('#', 1)).hasMessageContaining("sheet(...)");
    easel.put(0, 0, new TileDrawable());
    assertThatThrownBy(easel::draw).hasMessageContaining("has no TileLayer");
  }
}
