package ricochet.data;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.awt.image.BufferedImage;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import javax.imageio.ImageIO;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import ricochet.Game;
import ricochet.GameOptions;
import ricochet.actor.Actor;
import ricochet.actor.ChildOf;
import ricochet.actor.EndReason;
import ricochet.actor.GameMode;
import ricochet.actor.Level;
import ricochet.actor.Pawn;
import ricochet.actor.Phase;
import ricochet.actor.PlayerController;
import ricochet.actor.PlayerState;
import ricochet.collision.ColliderComponent;
import ricochet.collision.TileLayer;
import ricochet.collision.TileLegend;
import ricochet.ecs.Countdown;
import ricochet.ecs.Entity;
import ricochet.effects.ParticleStream;
import ricochet.effects.Particles;
import ricochet.effects.Tween;
import ricochet.geometry.Shape;
import ricochet.geometry.Vec2;
import ricochet.maps.LevelMap;
import ricochet.maps.MapObject;
import ricochet.motion.ArcadeBody;
import ricochet.render.ShapeComponent;
import ricochet.render.TextComponent;
import ricochet.spatial.Transform;
import ricochet.spatial.Velocity;
import ricochet.ui.GameMenu;

class SlotsTest {
  private static final String MAP =
      """
      <map version="1.10" orientation="orthogonal" width="4" height="2" tilewidth="16" tileheight="16">
       <tileset firstgid="1" name="t" tilewidth="16" tileheight="16" tilecount="4" columns="2">
        <image source="t.png" width="32" height="32"/>
       </tileset>
       <layer id="1" name="walls" width="4" height="2">
        <properties><property name="solid" type="bool" value="true"/></properties>
        <data encoding="csv">0,0,0,0,1,2,1,1</data>
       </layer>
       <objectgroup id="2" name="things">
        <object id="1" name="first" type="Rock" x="10" y="-20"/>
        <object id="2" name="second" type="Rock" x="40" y="-20">
         <properties><property name="home" type="object" value="3"/></properties>
        </object>
        <object id="3" name="exit" x="0" y="0" width="8" height="8"/>
       </objectgroup>
      </map>
      """;

  enum Difficulty {
    EASY,
    HARD
  }

  class Rock extends Actor {
    int size = 2;
    MapObject home;
    final ShapeComponent look = attach(new ShapeComponent(Shape.circle(4)).rotation(1));

    Rock() {
      attach(new ColliderComponent(Shape.circle(4), "rock"));
    }

    @Override
    public void endPlay(EndReason reason) {
      if (reason == EndReason.DESTROYED) {
        deaths.add("rock");
        state().addScore(100);
      }
    }
  }

  static class Sword extends Actor {}

  static class Crate extends Actor {
    Crate() {
      attach(new ColliderComponent(Shape.rect(8, 8), "crate").blocks("default"));
      attach(new Velocity());
      attach(new ArcadeBody().gravity(300));
    }
  }

  static class Hero extends Pawn {
    int keys;
    Sword sword;
    Tween pulse;

    @Override
    public void beginPlay() {
      sword = spawn(new Sword());
      sword.attach(new ChildOf(this).offset(12, 0));
      pulse = attach(Tween.of(0, 1).repeatForever());
      attach(new Particles().stream(60));
      level().camera().follow(entity());
    }
  }

  static class Hud extends Actor {
    final Runnable unsavable = () -> {};
  }

  class Rules extends GameMode {
    int wave = 1;
    Hud hud;
    Countdown clock;
    Rock boss;

    @Override
    public void beginPlay() {
      state().setLives(5);
      addPlayer(new PlayerController(), Hero::new);
      hud = spawn(new Hud());
      world()
          .create("score")
          .add(new Transform())
          .add(new TextComponent(() -> "Score " + state().score()));
      clock = every(1, () -> wave++);
      if (autosaves) {
        Storage.of(world()).save("a", types);
      }
    }

    @Override
    public void pawnDied(PlayerState player, Pawn pawn) {
      deaths.add("pawn");
    }
  }

  @TempDir Path folder;
  private final List<String> deaths = new ArrayList<>();
  private final SceneTypes types =
      new SceneTypes()
          .add("Rock", Rock::new)
          .add("Hero", Hero::new)
          .add("Sword", Sword::new)
          .add("Crate", Crate::new);
  private boolean autosaves;
  private Game game;
  private Rock named;
  private final Level yard =
      Level.of(
              "yard",
              level -> {
                level.spawn(new Rock(), 1, 1);
                named = level.spawn(new Rock(), 2, 2);
                level.world().create("cloud").add(new Transform()).add(new Velocity(5, 0));
              })
          .withMode(Rules::new);

  @BeforeEach
  void startGame() {
    game = new Game(new GameOptions().withStorageFolder(folder));
  }

  private void saveAndLoadInANewGame(Level... levels) {
    assertThat(game.storage().save("a", types)).isTrue();
    startGame();
    deaths.clear();
    boolean loaded = game.storage().load("a", types, levels);
    assertThat(game.storage().problems()).isEmpty();
    assertThat(loaded).isTrue();
  }

  private Hero hero() {
    return (Hero) game.state().player(0).pawn();
  }

  @Test
  void keepsTheLevelTheMatchAndTheScene() {
    game.open(yard.withOption("depth", 3).withOption("rules", Difficulty.HARD));
    game.step(130);
    game.world().all(Rock.class).get(0).destroy();
    named.size = 7;
    named.look.rotation(0);
    game.level().mode(Rules.class).boss = game.spawn(new Rock(), 50, 60);
    game.world().find("cloud").require(Velocity.class).set(0, 0);
    hero().keys = 2;
    game.state().loseLife();
    game.camera().zoomTo(2);
    game.step(1);
    game.state().setPhase(Phase.OVER);
    float time = game.state().time();

    saveAndLoadInANewGame(
        Level.of("other", level -> {}), yard.withOption("rules", Difficulty.EASY));
    game.step(2);

    assertThat(game.level().name()).isEqualTo("yard");
    assertThat(game.level().option("depth", 0)).isEqualTo(3);
    assertThat(game.level().option("rules", Difficulty.EASY)).isEqualTo(Difficulty.HARD);
    assertThat(game.state()).hasToString("OVER [player 0 (score 100, lives 4)]");
    assertThat(game.state().time()).isEqualTo(time);
    Rules rules = game.level().mode(Rules.class);
    assertThat(rules.wave).isEqualTo(3);
    assertThat(game.world().all(Rock.class)).containsExactly(named, rules.boss);
    assertThat(rules.boss.position()).isEqualTo(Vec2.of(50, 60));
    assertThat(named.size).isEqualTo(7);
    assertThat(named.look.rotation()).isZero();
    assertThat(game.world().find("cloud").require(Velocity.class).vector().length()).isZero();
    assertThat(hero().keys).isEqualTo(2);
    assertThat(game.camera().zoom()).isEqualTo(2);
    assertThat(deaths).isEmpty();
  }

  @Test
  void theModesHudIsMadeOnceAndStillWorks() {
    game.open(yard);
    game.state().addScore(7);
    saveAndLoadInANewGame(yard);
    game.state().addScore(1);

    assertThat(game.world().all(Hud.class)).containsExactly(game.level().mode(Rules.class).hud);
    assertThat(game.world().find("score").require(TextComponent.class).text()).isEqualTo("Score 8");
    game.world().all(Rock.class).forEach(Rock::destroy);
    game.saveScene(folder.resolve("scene.json").toString(), types);
    assertThat(folder.resolve("scene.json")).content().contains("Hero").doesNotContain("score");
  }

  @Test
  void aRespawnedPawnComesBackWithItsPlayerChildAndCamera() {
    game.open(yard);
    game.level().mode().respawn(game.state().player(0)).transform().teleport(900, 40);
    game.step(5);
    saveAndLoadInANewGame(yard);
    saveAndLoadInANewGame(yard);
    hero().transform().moveBy(10, 0);
    game.step(2);

    assertThat(game.world().all(Hero.class)).containsExactly(hero());
    assertThat(game.world().all(Sword.class)).containsExactly(hero().sword);
    assertThat(hero().sword.position()).isEqualTo(Vec2.of(922, 40));
    assertThat(hero().pulse.isActive()).isTrue();
    assertThat(hero().entity().all(ParticleStream.class)).hasSize(1);
    assertThat(game.camera().position()).isEqualTo(Vec2.of(910, 40));
    assertThat(deaths).isEmpty();
  }

  @Test
  void aPlayerWhoWasWaitingToRespawnGetsAPawn() {
    game.open(yard);
    hero().destroy();
    game.step(1);
    saveAndLoadInANewGame(yard);
    assertThat(game.world().all(Hero.class)).containsExactly(hero());
  }

  @Test
  void aChildThatOutlivedItsParentSurvives() {
    game.open(yard);
    Entity sword = hero().sword.entity();
    sword.remove(sword.require(ChildOf.class));
    game.state().setLives(0);
    hero().destroy();
    game.step(1);
    saveAndLoadInANewGame(yard);
    game.step(1);
    assertThat(game.world().all(Hero.class)).isEmpty();
    assertThat(game.world().all(Sword.class)).hasSize(1);
  }

  @Test
  void aTiledLevelKeepsItsMapItsEditedTilesAndItsBodies() throws IOException {
    Path map = Files.writeString(folder.resolve("cave.tmx"), MAP);
    ImageIO.write(
        new BufferedImage(32, 32, BufferedImage.TYPE_INT_ARGB),
        "png",
        folder.resolve("t.png").toFile());
    Level cave = Level.of("cave", l -> game.loadMap(map.toString(), types)).withMode(Rules::new);
    game.open(cave);
    LevelMap.of(game.world()).layer("walls").setId(3, 1, 0);
    game.world().find("first").destroy();
    hero().transform().teleport(30, 5);
    Crate crate = game.spawn(new Crate(), 8, -10);
    game.step(10);
    float height = crate.y();
    int entities = game.world().all(Transform.class).size();
    saveAndLoadInANewGame(cave);

    LevelMap loaded = LevelMap.of(game.world());
    assertThat(loaded.layer("walls").id(3, 1)).isZero();
    assertThat(loaded.layer("walls").id(1, 1)).isEqualTo(2);
    assertThat(loaded.object("first").entity().isAlive()).isFalse();
    assertThat(loaded.object("second").entity().require(Rock.class).home.name()).isEqualTo("exit");
    assertThat(game.level().bounds()).isEqualTo(loaded.bounds());
    assertThat(game.world().all(Transform.class)).hasSize(entities);
    assertThat(hero().sword.position()).isEqualTo(Vec2.of(42, 5));
    crate = game.world().all(Crate.class).get(0);
    assertThat(crate.y()).isEqualTo(height);
    game.step(120);
    assertThat(crate.y()).isBetween(11.5f, 12.5f);
    assertThat(deaths).isEmpty();
  }

  @Test
  void whatTilesSpawnedIsNotSpawnedAgain() {
    TileLegend legend = new TileLegend().solid('#').spawn('r', at -> game.spawn(new Rock(), at));
    Level tiles =
        Level.of(
            "tiles",
            l ->
                l.world().create().add(new Transform()).add(new TileLayer(16, legend, "rr", "##")));
    game.open(tiles);
    game.world().all(Rock.class).get(0).destroy();
    game.step(1);
    saveAndLoadInANewGame(tiles);
    game.step(1);
    assertThat(game.world().all(Rock.class)).extracting(Rock::x).containsExactly(24f);
  }

  @Test
  void aLevelThatSavesAsItOpensDoesNotOverwriteTheSlotItIsLoadedFrom() {
    autosaves = true;
    game.open(yard);
    assertThat(game.storage().levelOf("a")).isEqualTo("yard");
    named.size = 9;
    saveAndLoadInANewGame(yard);
    game.storage().load("a", types, yard);
    assertThat(named.size).isEqualTo(9);
    game.restart();
    assertThat(named.size).isEqualTo(2);
  }

  @Test
  void menusAreLeftOutAndOneThatWasClosedHoldsNoPause() {
    Level intro = Level.of("intro", level -> level.spawn(new GameMenu("Ready?").setPauses(true)));
    game.open(intro);
    game.world().all(GameMenu.class).get(0).destroy();
    game.step(1);
    game.spawn(new GameMenu("Paused").setPauses(true));
    game.step(1);
    saveAndLoadInANewGame(intro);
    game.step(1);
    assertThat(game.world().all(GameMenu.class)).isEmpty();
    assertThat(game.isPaused()).isFalse();
  }

  @Test
  void aHandlerCanSaveAndLoad() {
    game.open(yard);
    game.after(0.1, () -> game.storage().save("A", types));
    game.after(0.2, () -> game.state().addScore(5));
    game.after(0.3, () -> game.storage().load("a", types, yard));
    game.step(15);
    assertThat(game.state().score()).isEqualTo(5);
    game.step(5);
    assertThat(game.state().score()).isZero();
    assertThat(game.storage().slots()).containsExactly("a");
  }

  @Test
  void anActorThatTheTypesLackIsRefusedByName() {
    game.open(yard);
    assertThatThrownBy(() -> game.storage().save("a", new SceneTypes()))
        .hasMessageContaining("add(\"Rock\", Rock::new)");
    assertThat(folder).isEmptyDirectory();
  }

  @Test
  void aSlotThatDoesNotFitChangesNothingAndIsNotOverwritten() throws IOException {
    game.open(yard);
    game.storage().save("a", types);
    String saved = Files.readString(folder.resolve("slot-a.json"));
    startGame();

    assertThat(game.storage().load("a", new SceneTypes(), yard)).isFalse();
    assertThat(game.storage().load("a", types, Level.of(level -> {}))).isFalse();
    assertThat(game.level().name()).isEqualTo("empty");
    assertThat(String.join("\n", game.storage().problems()))
        .contains("There is no type \"Rock\"", "of the level \"yard\"");
    game.storage().save("a", types);
    assertThat(folder.resolve("slot-a.json.damaged-1")).hasContent(saved);
  }

  @Test
  void aSlotOfVersionOneOpens() throws IOException {
    Files.copy(
        Path.of("src/test/resources/ricochet/data/slot-v1.json"), folder.resolve("slot-a.json"));
    assertThat(game.storage().load("a", types, yard.withOption("rules", Difficulty.EASY))).isTrue();

    assertThat(game.level().option("rules", Difficulty.EASY)).isEqualTo(Difficulty.HARD);
    assertThat(game.state()).hasToString("OVER [player 0 (score 100, lives 4)]");
    assertThat(game.world().all(Rock.class)).extracting(rock -> rock.size).containsExactly(7, 2);
    assertThat(game.level().mode(Rules.class).wave).isEqualTo(3);
    assertThat(hero().keys).isEqualTo(2);
    assertThat(game.camera().zoom()).isEqualTo(2);
  }
}
