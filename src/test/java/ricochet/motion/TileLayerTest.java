package ricochet.motion;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.util.Arrays;
import org.junit.jupiter.api.Test;
import ricochet.collision.ColliderComponent;
import ricochet.collision.OverlapBegin;
import ricochet.collision.OverlapEnd;
import ricochet.collision.TileLayer;
import ricochet.collision.TileLegend;
import ricochet.collision.internal.CollisionWorld;
import ricochet.ecs.Component;
import ricochet.geometry.Bounds;
import ricochet.geometry.Shape;
import ricochet.geometry.Vec2;

class TileLayerTest extends Stage {
  @Test
  void rowsMayBeRaggedOrComeAsOneText() {
    TileLayer layer = new TileLayer(16, LEGEND, "#\r\n.=/\n", "", "##");
    assertThat(layer.lines()).containsExactly("#  ", ".=/", "   ", "## ");
    assertThat(layer.columns()).isEqualTo(3);
    assertThat(layer.symbol(2, 1)).isEqualTo('/');
    assertThat(layer.symbol(-1, 9)).isEqualTo(' ');
    assertThat(layer.bounds()).isEqualTo(Bounds.of(0, 0, 48, 64));
  }

  @Test
  void anUnknownSymbolIsNamedWithItsPlaceAndChangesNothing() {
    TileLayer layer = tiles(0, 0, "##");
    assertThatThrownBy(() -> layer.load(8, 8, LEGEND, "...", "..x"))
        .hasMessageContainingAll("'x' at column 2, row 1", "Add it with solid");
    assertThatThrownBy(() -> layer.setSymbol(0, 0, '\t')).hasMessageContaining("tabs");
    assertThatThrownBy(() -> layer.setSymbol(2, 0, '#')).hasMessageContaining("column 2, row 0");
    assertThat(layer.lines()).containsExactly("##");
    assertThat(layer.tileWidth()).isEqualTo(16);
  }

  @Test
  void aLegendRefusesARepeatASpaceAndAWildSlope() {
    assertThatThrownBy(() -> LEGEND.empty('#')).hasMessageContaining("twice");
    assertThatThrownBy(() -> LEGEND.solid(' ')).hasMessageContaining("visible");
    assertThatThrownBy(() -> LEGEND.slope('s', 0, 16)).hasMessageContaining("0 to 1");
    assertThat(LEGEND.solid('.').kind('.')).isEqualTo(TileLegend.Kind.SOLID);
    assertThat(LEGEND.kind('.')).isEqualTo(TileLegend.Kind.EMPTY);
    assertThat(LEGEND.rightHeight('a')).isEqualTo(0.5f);
  }

  @Test
  void tooManyTilesAreRefused() {
    String[] rows = new String[4097];
    Arrays.fill(rows, "#".repeat(4096));
    assertThatThrownBy(() -> new TileLayer(16, LEGEND, rows)).hasMessageContaining("16,777,216");
  }

  @Test
  void pointsAndTilesConvertThroughPositionAndOffset() {
    TileLayer layer = tiles(100, 200, "#.", ".=");
    layer.offset(-4, 0);
    assertThat(layer.centerOf(1, 1)).isEqualTo(Vec2.of(120, 224));
    assertThat(layer.tileAt(Vec2.of(112, 216))).hasToString("'=' at column 1, row 1");
    assertThat(layer.tileAt(Vec2.of(95.5, 200))).isNull();
    assertThat(layer.tileAt(Vec2.of(128, 200))).isNull();
  }

  @Test
  void aChangedTileCountsAtOnceAndWakesWhatRestsThere() {
    TileLayer layer = tiles(0, 0, "...");
    add(24, 8, new ColliderComponent(Shape.circle(4)).overlaps("wall"));
    world.on(OverlapBegin.class, begin -> log.add("begin " + begin.tile()));
    world.on(OverlapEnd.class, end -> log.add("end"));
    step(5);
    layer.setSymbol(1, 0, '#');
    assertThat(collisions.at(Vec2.of(17, 1))).containsExactly(layer);
    step(5);
    layer.setSymbol(1, 0, ' ');
    step(5);
    assertThat(log).containsExactly("begin '#' at column 1, row 0", "end");
  }

  @Test
  void loadingAgainMayChangeItsSize() {
    TileLayer layer = add(0, 0, new TileLayer()).require(TileLayer.class);
    step();
    layer.load(100, 10, LEGEND, "....#");
    assertThat(collisions.raycast(Vec2.of(450, -50), Vec2.of(0, 1), 99).tile())
        .hasToString("'#' at column 4, row 0");
  }

  @Test
  void marksSpawnOnceInReadingOrderWhenTheLayerEntersAWorld() {
    TileLayer layer = new TileLayer(16, LEGEND.spawn('o', at -> log.add("" + at)), ".o", "o#");
    assertThat(log).isEmpty();
    add(100, 0, layer);
    add(0, 0, Component.copyOf(layer));
    layer.setSymbol(1, 1, 'o');
    assertThat(log).containsExactly("(124.0, 8.0)", "(108.0, 24.0)", "(124.0, 24.0)");
    assertThat(layer.lines()).containsExactly(". ", "  ");
  }

  @Test
  void aCopyHasItsOwnTiles() {
    TileLayer layer = tiles(0, 0, "##");
    TileLayer copy = Component.copyOf(layer).setSymbol(0, 0, ' ');
    add(0, 0, copy);
    assertThat(collisions.at(Vec2.of(8, 8))).containsExactly(layer);
    assertThat(collisions.at(Vec2.of(24, 8))).containsExactly(layer, copy);
    assertThat(layer.symbol(0, 0)).isEqualTo('#');
  }

  @Test
  void aMillionTilesAreOneCollider() {
    String[] rows = new String[1000];
    Arrays.setAll(rows, row -> (row == 999 ? "#" : ".").repeat(1000));
    tiles(0, 0, rows);
    CharacterMover mover = mover(15_000, 0);
    mover.moveBy(0, 1e6);
    assertAt(mover, 15_000, 999 * 16 - 8);
    assertThat(CollisionWorld.of(world).colliderCount()).isEqualTo(2);
  }
}
