package ricochet.maps;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static ricochet.maps.Cave.TYPES;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.function.BooleanSupplier;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import processing.core.PApplet;
import ricochet.Game;
import ricochet.actor.Level;
import ricochet.collision.CastHit;
import ricochet.collision.ColliderComponent;
import ricochet.collision.Tile;
import ricochet.ecs.World;
import ricochet.geometry.Bounds;
import ricochet.geometry.Vec2;
import ricochet.maps.Cave.Bat;
import ricochet.maps.Cave.Door;
import ricochet.render.TileDrawable;
import ricochet.testing.TestGame;

class LevelMapTest {
  @TempDir Path folder;
  private final Game game = new Game();
  private Cave cave;

  @BeforeEach
  void copy() throws IOException {
    cave = new Cave(folder);
  }

  private LevelMap load(String file) {
    return game.loadMap(cave.path(file), TYPES);
  }

  private String met(double x, double y, double direction) {
    CastHit hit = game.collisions().raycast(Vec2.of(x, y), Vec2.of(0, direction), 999);
    return hit == null
        ? "nothing"
        : hit.collider().channel() + " at " + Math.round(hit.point().y());
  }

  @ParameterizedTest
  @ValueSource(strings = {"cave.tmx", "cave.json"})
  void classesBecomeActorsAndPropertiesFillTheirFields(String file) {
    LevelMap map = load(file);
    Bat bat = game.world().all(Bat.class).get(0);
    assertThat(bat.position()).isEqualTo(Vec2.of(14, 7));
    assertThat(bat.speed).isEqualTo(2.5f);
    assertThat(bat.width).isEqualTo(8);
    assertThat(bat.mood).isEqualTo(Cave.Mood.ANGRY);
    assertThat(bat.home).isEqualTo(Vec2.of(40, 20));
    assertThat(bat.route).containsExactly(Vec2.of(8, 8), Vec2.of(8, 18), Vec2.of(28, 18));
    assertThat(bat.sawDoor).isTrue();
    assertThat(bat.door.keys).as("the object's over its template's and tile's").isEqualTo(3);
    assertThat(bat.door.glow).isEqualTo(0x80FF0000);
    assertThat(bat.door.position()).as("hung by its top").isEqualTo(Vec2.of(88, 12));
    assertThat(bat.door.entity().get(ColliderComponent.class).bounds())
        .isEqualTo(Bounds.of(82, 12, 6, 10));
    assertThat(map.objectOf(bat.door.entity()).name()).isEqualTo("gate");
    assertThat(map.warnings()).isEmpty();
  }

  @Test
  void objectsLayersAndPropertiesCanBeLookedUp() {
    LevelMap map = load("cave.tmx");
    MapObject pond = map.objectsOf("water").get(0);
    assertThat(pond.bounds()).isEqualTo(Bounds.of(60, 0, 20, 10));
    assertThat(pond.contains(Vec2.of(78, 5))).isTrue();
    assertThat(pond.contains(Vec2.of(78, 1))).isFalse();
    assertThat(map.object("bat").properties().getObject("home")).isSameAs(map.object("start"));
    assertThat(map.properties().getString("story", "")).isEqualTo("Dark\nand damp");
    assertThat(map.tileProperties(4).getInt("damage", 0)).isEqualTo(2);
    assertThat(map.tileType(4)).isEqualTo("Spikes");
    assertThat(map.background()).isEqualTo(0xFF102030);
    assertThat(map.layer("Rock").flips(2, 2)).isEqualTo(Tile.FLIP_X);
    assertThat(map.layerNames().stream().map(map::drawLayer)).containsExactly(-20, -10, 0, 10, 20);
    assertThat(game.world().find("Sky").get(TileDrawable.class).parallax())
        .isEqualTo(Vec2.of(0.5, 1));
    assertThatThrownBy(() -> map.object("strat")).hasMessageContaining("Did you mean \"start\"?");
  }

  @Test
  void classAndListPropertiesReadAlikeInBothFormats() {
    cave.map(
        "width='1' height='1'",
        """
        <properties><property name="stats" type="class"><properties>
        <property name="hp" type="int" value="7"/></properties></property>
        <property name="loot" type="list"><item value="gem"/><item type="int" value="3"/></property>
        </properties>""");
    cave.write(
        "small.tmj",
        """
        {"orientation": "orthogonal", "width": 1, "height": 1, "tilewidth": 8, "tileheight": 8,
         "properties": [{"name": "stats", "type": "class", "value": {"hp": 7}}, {"name": "loot",
         "type": "list", "value": [{"type": "string", "value": "gem"}, {"type": "int", "value": 3}]}]}
        """);
    for (String file : new String[] {"small.tmx", "small.tmj"}) {
      MapProperties read = load(file).properties();
      assertThat(read.getMembers("stats").getInt("hp", 0)).isEqualTo(7);
      assertThat(read.getList("loot")).containsExactly("gem", "3");
    }
  }

  @Test
  void aMapOfAnOldTiledMayNameItsSchema() {
    cave.map(
        """
        width="2" height="1" xmlns:xsi="http://www.w3.org/2001/XMLSchema-instance"
        xsi:schemaLocation="map.xsd"
        """,
        "");
    assertThat(load("small.tmx").bounds()).isEqualTo(Bounds.of(0, 0, 32, 16));
  }

  @Test
  void collisionComesFromShapesLayersAndProperties() {
    load("cave.tmx");
    assertThat(met(8, 0, 1)).as("a plain tile of a solid layer").isEqualTo("ground at 48");
    assertThat(met(20, 0, 1)).as("a slope").isEqualTo("ground at 44");
    assertThat(met(36, 0, 1)).as("a flipped slope").isEqualTo("ground at 36");
    assertThat(met(56, 0, 1)).as("one-way, from above").isEqualTo("ground at 32");
    assertThat(met(56, 99, -1)).as("one-way, from below").isEqualTo("nothing");
    assertThat(met(72, 0, 1)).as("a tile with its own channel").isEqualTo("hurt at 48");
  }

  @Test
  void codeCanSayWhatCollides() {
    MapOptions options =
        new MapOptions()
            .withoutCollision("Rock")
            .withSolid("Water", "water")
            .withOneWay("Hidden", "ledge")
            .withSolid("Route", "rail")
            .withChannel("Tress", "wood");
    LevelMap map = game.loadMap(cave.path("cave.tmx"), TYPES, options);
    assertThat(met(40, -9, 1)).isEqualTo("ledge at -2");
    assertThat(met(40, 99, -1)).isEqualTo("nothing");
    assertThat(met(70, 99, -1)).isEqualTo("water at 10");
    assertThat(met(20, 99, -1)).isEqualTo("rail at 19");
    assertThat(map.warnings()).singleElement().asString().contains("Did you mean \"Trees\"?");
  }

  @Test
  void aNearlyKnownClassOrFieldGetsAWarning() throws IOException {
    cave.edit("cave.tmx", "type=\"Water\"", "type=\"Dorr\"");
    cave.edit("cave.tmx", "\"speed\"", "\"sped\"");
    assertThat(load("cave.tmx").warnings())
        .satisfiesExactly(
            first -> assertThat(first).contains("cave.tmx, line 37", "\"Dorr\"", "\"Door\"?"),
            second -> assertThat(second).contains("line 29", "\"sped\"", "\"speed\"?"));
  }

  @Test
  void oneLineMakesALevelWithBoundsAndCameraLimits() {
    String file = cave.map("width='200' height='100'", "");
    game.open(Level.of(level -> game.loadMap(file, TYPES)));
    game.camera().teleport(9999, -50);
    game.step(1);
    assertThat(game.level().bounds()).isEqualTo(Bounds.of(0, 0, 3200, 1600));
    assertThat(game.camera().visible().right()).isEqualTo(3200);
    assertThat(game.camera().visible().top()).isZero();
  }

  @Test
  void aLoadedMapIsSavedInAScene() throws IOException {
    load("cave.tmx").layer("Rock").setId(0, 0, 2);
    game.saveScene(cave.path("first.json"), TYPES);
    Game other = new Game();
    other.loadScene(cave.path("first.json"), TYPES);
    other.saveScene(cave.path("second.json"), TYPES);
    assertThat(folder.resolve("second.json")).hasSameTextualContentAs(folder.resolve("first.json"));
    assertThat(other.stateHash()).isEqualTo(game.stateHash());
    assertThat(other.world().all(Bat.class).get(0).door)
        .isSameAs(other.world().all(Door.class).get(0));
  }

  public static class Viewer extends PApplet {
    Game game;

    @Override
    public void settings() {
      size(96, 64);
    }

    @Override
    public void setup() {
      game = new Game(this);
      game.open(Level.of(level -> game.loadMap("cave.tmx", TYPES)));
    }

    @Override
    public void draw() {
      background(0);
      game.frame();
    }
  }

  @Test
  void inASketchTilesAnimateAndImagesKeepRelativeNames() throws IOException {
    try (TestGame test = TestGame.start(new Viewer(), folder)) {
      assertThat(test.step().screenshot().getRGB(88, 56) & 255).as("tile 1's blue").isZero();
      assertThat(test.step(10).screenshot().getRGB(88, 56) & 255).as("tile 6's").isEqualTo(250);
      assertThat(test.step(21).screenshot().getRGB(88, 56) & 255).isZero();
      test.game().saveScene(cave.path("saved.json"), TYPES);
      assertThat(Files.readString(folder.resolve("saved.json"))).contains("\"parts/rock.png\"");
    }
  }

  @ParameterizedTest
  @ValueSource(booleans = {true, false})
  void aWatchedMapReloadsWhenItOrAPartIsSavedAndSurvivesABadEdit(boolean inBuilder)
      throws Exception {
    Runnable watch = () -> game.watchMap(cave.path("cave.tmx"), TYPES);
    if (inBuilder) {
      game.open(Level.of(level -> watch.run()));
    } else {
      watch.run();
    }
    World first = game.world();
    Door door = first.all(Door.class).get(0);
    cave.edit("cave.tmx", "1,1,1,0", "1,1,1,x");
    playUntil(() -> !door.isAlive(), 14);
    assertThat(door.isAlive()).isTrue();
    cave.edit("cave.tmx", "1,1,1,x", "1,1,1,6");
    playUntil(() -> !door.isAlive(), 600);
    assertThat(LevelMap.of(game.world()).layer("Rock").id(3, 3)).isEqualTo(6);
    assertThat(game.world() != first).isEqualTo(inBuilder);
    cave.edit("parts/door.tx", "#80ff0000", "#00ff00");
    playUntil(() -> game.world().all(Door.class).get(0).glow == 0xFF00FF00, 600);
    assertThat(game.world().all(Door.class)).extracting(d -> d.glow).containsExactly(0xFF00FF00);
  }

  private void playUntil(BooleanSupplier done, int frames) throws InterruptedException {
    for (int i = 0; i < frames && !done.getAsBoolean(); i++) {
      Thread.sleep(40);
      game.frame(0);
    }
  }
}
