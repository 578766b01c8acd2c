package ricochet.collision;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.within;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import ricochet.Game;
import ricochet.data.SceneTypes;
import ricochet.ecs.Component;
import ricochet.geometry.Shape;
import ricochet.geometry.Vec2;
import ricochet.motion.CharacterMover;
import ricochet.render.TileDrawable;
import ricochet.spatial.Transform;

class TilesetTest {
  private final Game game = new Game();

  private TileLayer put(Tileset tileset, int columns, int... ids) {
    TileLayer layer = new TileLayer(16, "ground", tileset, columns, ids);
    game.world().create().add(new Transform()).add(layer);
    return layer;
  }

  private CastHit down(double x) {
    return game.collisions().raycast(Vec2.of(x, -100), Vec2.of(0, 1), 999);
  }

  @ParameterizedTest
  @CsvSource({
    "0, 6, 1",
    "4, 10, 1",
    "2, 6, 14",
    "6, 10, 14",
    "1, 1.5, 5",
    "5, 14.5, 5",
    "3, 1.5, 9",
    "7, 14.5, 9"
  })
  void shapesFlipWithTheTileAndTheDiagonalComesFirst(int flips, double x, double top) {
    put(new Tileset().shapes(9, Shape.rectFromCorner(-3, -7, 2, 1)), 1, 9 | flips << 29);
    CastHit hit = down(x);
    assertThat((double) hit.point().y()).isCloseTo(top, within(1e-6));
    assertThat(hit.tile()).hasToString("tile 9 at column 0, row 0");
  }

  @Test
  void theShapeOfALargeTileSticksOutOfTheLayerAsSoonAsItIsSet() {
    TileLayer layer =
        put(new Tileset().sheet(1, "trees.png", 64, 96).shapes(1, Shape.circle(10)), 1, 0);
    game.step(1);
    assertThat(down(32)).isNull();
    layer.setId(0, 0, 1);
    assertThat(down(32).point().y()).isCloseTo(16 - 48 - 10f, within(1e-4f));
    assertThat(down(38).point().y()).isCloseTo(16 - 48 - 8f, within(0.07f));
  }

  @Test
  void aMoverCrossesTheSeamsWithinAndBetweenShapedTiles() {
    Tileset halves =
        new Tileset()
            .shapes(1, Shape.rectFromCorner(-8, 0, 9, 8), Shape.rectFromCorner(0, 0, 8, 4));
    put(halves, 20, IntStream.range(0, 20).map(i -> i % 3 == 0 ? 1 | Tile.FLIP_X : 1).toArray());
    CharacterMover mover = new CharacterMover();
    Transform at = new Transform(8, 3);
    game.world()
        .create()
        .add(at)
        .add(new ColliderComponent(Shape.rect(10, 10), "hero").blocks("ground"))
        .add(mover);
    for (int i = 0; i < 100; i++) {
      mover.moveBy(3, 2);
      assertThat(mover.isOnWall()).isFalse();
    }
    assertThat(at.x()).isCloseTo(308, within(1e-3f));
    assertThat(at.y()).isCloseTo(3, within(1e-2f));
  }

  @Test
  void aOneWayShapeStopsOnlyWhatComesFromAbove() {
    put(new Tileset().shapes(1, Shape.rect(16, 4)).oneWay(1), 1, 1);
    assertThat(down(8).point().y()).isEqualTo(6);
    assertThat(game.collisions().raycast(Vec2.of(8, 99), Vec2.of(0, -1), 999)).isNull();
  }

  @Test
  void aLayerHoldsThousandsOfIdsAndItsCopyIsItsOwn() {
    TileLayer layer = put(new Tileset().solid(4999), 100, IntStream.range(0, 5000).toArray());
    TileLayer copy = Component.copyOf(layer).setId(99, 49, 70_000 | Tile.FLIP_Y);
    assertThat(down(99.5 * 16).tile().id()).isEqualTo(4999);
    assertThat(copy.id(99, 49)).isEqualTo(70_000);
    assertThat(copy.flips(99, 49)).isEqualTo(Tile.FLIP_Y);
    assertThat(layer.lines().get(0)).startsWith(" ##");
  }

  @Test
  void mistakesAreNamedAndChangeNothing() {
    TileLayer layer = put(new Tileset(), 2, 1, 2);
    assertThatThrownBy(() -> layer.loadIds(8, 8, new Tileset(), 2, 1, 2, 3))
        .hasMessageContaining("whole rows of 2");
    assertThatThrownBy(() -> layer.setSymbol(0, 0, '#')).hasMessageContaining("setId");
    assertThatThrownBy(() -> new Tileset().solid(0)).hasMessageContaining("from 1");
    assertThat(layer.id(1, 0)).isEqualTo(2);
    assertThat(layer.tileWidth()).isEqualTo(16);
  }

  @Test
  void aSceneKeepsIdsFlipsShapesAndLooks(@TempDir Path folder) throws IOException {
    Tileset tiles =
        new Tileset()
            .sheet(1, "a.png", 16, 16, 1, 2)
            .sheet(50, "b.png", 32, 32)
            .shapes(2, Shape.polygon(-8, 8, 8, -8, 8, 8))
            .oneWay(3)
            .animate(50, 0.25, 50, 1);
    put(tiles, 3, 2 | Tile.FLIP_X, 3, 50).entity().add(new TileDrawable().tint(0xFFFF8000));
    game.world().create().add(new TileDrawable().tile(tiles, 50, 9, 7).repeat(true, false));
    game.saveScene(folder + "/first.json", new SceneTypes());
    Game other = new Game();
    other.loadScene(folder + "/first.json", new SceneTypes());
    other.saveScene(folder + "/second.json", new SceneTypes());
    assertThat(Files.readString(folder.resolve("second.json")))
        .isEqualTo(Files.readString(folder.resolve("first.json")))
        .contains("2147483650 3 50", "#FF8000", "[[50, 0.25], [1, 0.25]]", "\"repeatX\": true");
    assertThat(other.collisions().raycast(Vec2.of(4, -9), Vec2.of(0, 1), 99).point().y())
        .isCloseTo(4, within(1e-4f));
    assertThat(other.stateHash()).isEqualTo(game.stateHash());
    other.world().all(TileLayer.class).get(0).setId(0, 0, 2);
    assertThat(other.stateHash()).isNotEqualTo(game.stateHash());
  }
}
