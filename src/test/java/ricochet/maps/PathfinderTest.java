package ricochet.maps;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.within;

import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.Test;
import ricochet.Game;
import ricochet.collision.ColliderComponent;
import ricochet.collision.Filter;
import ricochet.collision.TileLayer;
import ricochet.collision.TileLegend;
import ricochet.ecs.Entity;
import ricochet.geometry.Shape;
import ricochet.geometry.Vec2;
import ricochet.spatial.Transform;

class PathfinderTest {
  private static final TileLegend LEGEND = new TileLegend().solid('#').oneWay('-');
  private static final Filter DOORS = Filter.any().blocks("door");
  private static final Vec2 WEST = Vec2.of(24, 24);
  private static final Vec2 EAST = Vec2.of(120, 24);

  private final Game game = new Game();
  private final TileLayer walls =
      layer("wall", "#########", "#   #   #", "#   #   #", "#       #", "#########");

  private TileLayer layer(String channel, String... rows) {
    TileLayer layer = new TileLayer(16, channel, LEGEND, rows);
    game.world().create().add(new Transform()).add(layer);
    return layer;
  }

  private Entity door(Shape shape, double x) {
    return game.world()
        .create()
        .add(new Transform(x, 56))
        .add(new ColliderComponent(shape, "door"));
  }

  @Test
  void aClearWayIsOneStraightLine() {
    assertThat(new Pathfinder(walls, 6).path(WEST, Vec2.of(50, 55)))
        .containsExactly(Vec2.of(50, 55));
  }

  @Test
  void aPathKeepsOnlyItsCorners() {
    assertThat(new Pathfinder(walls, 6).path(WEST, EAST))
        .containsExactly(Vec2.of(56, 56), Vec2.of(88, 56), EAST);
  }

  @Test
  void aBodyFitsAPassageOfExactlyItsWidthAndNoLess() {
    assertThat(new Pathfinder(walls, 8).path(WEST, EAST)).isNotEmpty();
    assertThat(new Pathfinder(walls, 8.1).path(Vec2.of(32, 32), Vec2.of(112, 32))).isEmpty();
    walls.setSymbol(4, 2, ' ');
    assertThat(new Pathfinder(walls, 16).path(Vec2.of(32, 32), Vec2.of(112, 32))).isNotEmpty();
  }

  @Test
  void aChangedTileClosesAndOpensTheWay() {
    Pathfinder paths = new Pathfinder(walls, 6);
    assertThat(paths.distanceTo(EAST, WEST))
        .isCloseTo(32 + 64 * (float) Math.sqrt(2), within(0.01f));
    for (char symbol : new char[] {'#', '-'}) {
      walls.setSymbol(4, 3, symbol);
      assertThat(paths.path(WEST, EAST)).isEmpty();
      assertThat(paths.directionTo(EAST, WEST)).isEqualTo(Vec2.ZERO);
      assertThat(paths.distanceTo(EAST, WEST)).isInfinite();
    }
    walls.setSymbol(4, 1, ' ');
    assertThat(paths.directionTo(EAST, WEST)).isEqualTo(Vec2.of(1, 0));
  }

  @Test
  void aThinDoorBetweenTileCentresBlocksUntilItIsDisabledMovedOrGone() {
    Pathfinder paths = new Pathfinder(walls, 3, DOORS);
    Entity door = door(Shape.rect(1, 16), 64);
    ColliderComponent collider = door.require(ColliderComponent.class);
    assertThat(paths.path(WEST, EAST)).isEmpty();
    assertThat(new Pathfinder(walls, 3).path(WEST, EAST)).isNotEmpty();
    collider.setEnabled(false);
    assertThat(paths.distanceTo(EAST, WEST)).isFinite();
    collider.setEnabled(true);
    assertThat(paths.distanceTo(EAST, WEST)).isInfinite();
    door.require(Transform.class).moveBy(0, -16);
    assertThat(paths.distanceTo(EAST, WEST)).isFinite();
    door.require(Transform.class).moveBy(0, 16);
    assertThat(paths.distanceTo(EAST, WEST)).isInfinite();
    door.destroy();
    assertThat(paths.distanceTo(EAST, WEST)).isFinite();
  }

  @Test
  void aDoorThatOpensInAStepIsOpenForTheFieldInTheNext() {
    Pathfinder paths = new Pathfinder(walls, 6, DOORS);
    Entity door = door(Shape.rect(16, 16), 72);
    List<Boolean> open = new ArrayList<>();
    game.world()
        .addSystem(
            dt -> {
              open.add(Float.isFinite(paths.distanceTo(EAST, WEST)));
              door.destroy();
            });
    game.step(2);
    assertThat(open).containsExactly(false, true);
  }

  @Test
  void aTriggerIsNotInTheWayButASecondLayerIs() {
    door(Shape.rect(16, 16), 72);
    Pathfinder paths = new Pathfinder(walls, 6, Filter.any().overlaps("door").blocks("water"));
    assertThat(paths.path(WEST, EAST)).isNotEmpty();
    TileLayer water = layer("water", "", "", "", "    #");
    assertThat(paths.path(WEST, EAST)).isEmpty();
    water.setSymbol(4, 3, ' ');
    assertThat(paths.path(WEST, EAST)).isNotEmpty();
  }

  @Test
  void aGoalAgainstAWallIsApproachedAndOneInsideItHasNoWay() {
    Pathfinder paths = new Pathfinder(walls, 7);
    assertThat(paths.path(WEST, Vec2.of(126, 18))).endsWith(EAST);
    assertThat(paths.directionTo(Vec2.of(126, 24), EAST)).isEqualTo(Vec2.of(1, 0));
    assertThat(paths.path(WEST, Vec2.of(72, 24))).isEmpty();
    assertThat(paths.path(WEST, Vec2.of(1e12, -1e12))).isEmpty();
    assertThat(paths.directionTo(WEST, WEST)).isEqualTo(Vec2.ZERO);
  }

  @Test
  void aLayerThatMovesOrIsLoadedAgainIsFollowed() {
    Pathfinder paths = new Pathfinder(walls, 6);
    assertThat(paths.path(WEST, EAST)).hasSize(3);
    walls.entity().require(Transform.class).moveBy(0, 1000);
    Vec2 down = Vec2.of(0, 1000);
    assertThat(paths.path(WEST.plus(down), EAST.plus(down))).startsWith(Vec2.of(56, 1056));
    walls.load(16, 16, LEGEND, "    #    ", "    #    ");
    assertThat(paths.path(WEST.plus(down), EAST.plus(down))).isEmpty();
  }

  @Test
  void aLayerOutsideALevelOrPastTheLimitIsRefused() {
    assertThatThrownBy(() -> new Pathfinder(new TileLayer(), 6).path(WEST, EAST))
        .hasMessageContaining("Spawn it first");
    walls.load(16, 16, LEGEND, "#".repeat(4096) + "\n ".repeat(1024));
    assertThatThrownBy(() -> new Pathfinder(walls, 6).path(WEST, EAST))
        .hasMessageContaining("limit");
  }
}
