package ricochet.internal.replay;

import static org.assertj.core.api.Assertions.assertThat;
import static ricochet.data.internal.replay.Replay.Topic.CHANCE;
import static ricochet.data.internal.replay.Replay.Topic.COLLIDERS;
import static ricochet.data.internal.replay.Replay.Topic.EVENTS;
import static ricochet.data.internal.replay.Replay.Topic.OBJECTS;
import static ricochet.data.internal.replay.Replay.Topic.POSITIONS;
import static ricochet.data.internal.replay.Replay.Topic.SCORE;
import static ricochet.data.internal.replay.Replay.Topic.TIMERS;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Consumer;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.Arguments;
import org.junit.jupiter.params.provider.MethodSource;
import processing.core.PVector;
import processing.data.IntList;
import ricochet.Game;
import ricochet.actor.Actor;
import ricochet.actor.AiController;
import ricochet.actor.ChildOf;
import ricochet.actor.GameMode;
import ricochet.actor.Level;
import ricochet.actor.Pawn;
import ricochet.actor.Phase;
import ricochet.audio.Sound;
import ricochet.collision.ColliderComponent;
import ricochet.collision.Response;
import ricochet.collision.Tile;
import ricochet.collision.TileLayer;
import ricochet.collision.TileLegend;
import ricochet.collision.Tileset;
import ricochet.collision.internal.Channels;
import ricochet.data.internal.replay.Replay;
import ricochet.data.internal.replay.Replay.Topic;
import ricochet.ecs.Component;
import ricochet.ecs.Countdown;
import ricochet.ecs.Entity;
import ricochet.ecs.EntitySystem;
import ricochet.effects.Tween;
import ricochet.geometry.Bounds;
import ricochet.geometry.Shape;
import ricochet.motion.ArcadeBody;
import ricochet.motion.CharacterMover;
import ricochet.render.ShapeComponent;
import ricochet.spatial.ScreenWrap;
import ricochet.spatial.Transform;
import ricochet.spatial.Velocity;

@SuppressWarnings("UnusedVariable") // The hash reads the fields.
class GameplayHashTest {
  private static final TileLegend LEGEND = new TileLegend().solid('#').slope('/', 0, 1);

  private static final class Link {
    int value;
    Link next;
  }

  private static final class Hero extends Pawn {
    int health;
    String word = "a";
    int[][] board = new int[2][2];
    List<Integer> list = new ArrayList<>(List.of(1, 2));
    Set<Link> set = new HashSet<>();
    Map<String, int[]> map = new HashMap<>(Map.of("a", new int[1]));
    PVector vector = new PVector();
    IntList ints = new IntList();
    Link link = new Link();
    Actor target;
    transient int flash;
    Sound sound;
    List<ShapeComponent> looks = new ArrayList<>();
  }

  private static final class Bot extends AiController {
    int plan;
  }

  private static final class Rules extends GameMode {
    int wave;
  }

  private static final class Wind extends EntitySystem {
    int gust;
  }

  private static final class Frozen extends Component {}

  private static final class Fuse extends Component {
    final Countdown timer;

    Fuse(Countdown timer) {
      this.timer = timer;
    }
  }

  private record Scored() {}

  private record Renamed() {}

  /** A game with one of everything. */
  private static final class Rig {
    final Game game = new Game();
    final Rules rules = new Rules();
    final Hero hero = new Hero();
    final Bot bot = new Bot();
    final Wind wind = new Wind();
    final Link service = new Link();
    final ColliderComponent collider = new ColliderComponent(Shape.circle(5), "a").blocks("b");
    final TileLayer tiles = new TileLayer(8, "b", LEGEND, "#/");
    final CharacterMover mover = new CharacterMover();
    final Velocity velocity = new Velocity();
    final Entity other;
    Channels channels;

    Rig() {
      game.open(Level.of(level -> {}).withMode(() -> rules));
      game.spawn(hero, 100, 100);
      hero.attach(collider);
      hero.attach(velocity);
      hero.attach(mover);
      other = game.world().create();
      other.add(tiles);
      bot.possess(hero);
      game.world().addSystem(wind);
      game.world().provide(Link.class, service);
    }

    void post(Object event) {
      game.post(event);
      game.step(1);
    }
  }

  private static Replay.Hash hash(Consumer<Rig> change) {
    Rig rig = new Rig();
    change.accept(rig);
    return GameplayHash.of(rig.game.level(), rig.channels);
  }

  private static Arguments of(String name, Topic topic, Consumer<Rig> change) {
    return of(name, topic, rig -> {}, change);
  }

  private static Arguments of(String name, Topic topic, Consumer<Rig> one, Consumer<Rig> other) {
    return Arguments.of(name, topic, one, other);
  }

  private static Consumer<Rig> opens(Level level) {
    return r -> r.game.open(level);
  }

  /** Moves the hero, and puts it back, so that only what the mover has found differs. */
  private static Consumer<Rig> bumps(double x, double y, double dx, double dy) {
    return r -> {
      r.tiles.load(50, 50, LEGEND, "###", "# #", "###");
      r.hero.transform().teleport(x, y);
      r.mover.moveBy(dx, dy);
      r.hero.transform().teleport(75, 75);
    };
  }

  /** The parent has no transform, so only the link itself differs. */
  private static Consumer<Rig> child(Consumer<ChildOf> change) {
    return r -> change.accept(r.hero.attach(new ChildOf(r.other)));
  }

  private static Consumer<Rig> body(Consumer<ArcadeBody> change) {
    return r ->
        change.accept(r.game.world().create().add(new ArcadeBody()).require(ArcadeBody.class));
  }

  private static void standOnLedge(Rig r) {
    r.tiles.load(50, 50, new TileLegend().oneWay('-'), "   ", "   ", "---");
    r.hero.transform().teleport(75, 75);
    r.mover.moveBy(0, 40);
  }

  /** Stands the hero between two walls, of which one closes in at some pixels a second. */
  private static Consumer<Rig> squeezedAt(double speed) {
    return r -> {
      for (int x : new int[] {106, 70}) {
        r.game
            .world()
            .create()
            .add(new Transform(x, 100))
            .add(new Velocity(x < 100 ? speed : 0, 0))
            .add(new ColliderComponent(Shape.rect(2, 100), "b"));
      }
      r.game.step(1);
      assertThat(r.mover.isCrushed()).isEqualTo(speed > 0);
    };
  }

  static Stream<Arguments> state() {
    Level empty = Level.of("a", level -> {});
    return Stream.of(
        of("hit-stop", OBJECTS, r -> r.game.hitStop(0.1)),
        of(
            "a tween's end",
            TIMERS,
            r -> Tween.of(0, 1).start(r.game),
            r -> Tween.of(0, 2).start(r.game)),
        of(
            "a timer that runs when paused",
            TIMERS,
            r -> r.game.after(1, () -> {}),
            r -> r.game.world().runWhenPaused(r.game.after(1, () -> {}))),
        of("position", POSITIONS, r -> r.hero.moveBy(1e-9, 0)),
        of("rotation", POSITIONS, r -> r.hero.transform().rotateTo(1)),
        of("width scale", POSITIONS, r -> r.hero.transform().scaleTo(2, 1)),
        of("height scale", POSITIONS, r -> r.hero.transform().scaleTo(1, 2)),
        of("velocity", POSITIONS, r -> r.velocity.set(0, 1)),
        of("drag", POSITIONS, r -> r.velocity.drag(1)),
        of("spin", POSITIONS, r -> r.velocity.spin(1)),
        of("score", SCORE, r -> r.game.state().addScore(0.5)),
        of("lives", SCORE, r -> r.game.state().loseLife()),
        of("phase", SCORE, r -> r.game.state().setPhase(Phase.OVER)),
        of("a draw", CHANCE, r -> r.game.rng().below(4)),
        of("an event", EVENTS, r -> r.game.step(1), r -> r.post(new Scored())),
        of("delay", TIMERS, r -> r.game.after(1, () -> {}), r -> r.game.after(2, () -> {})),
        of("repeats", TIMERS, r -> r.game.after(1, () -> {}), r -> r.game.every(1, () -> {})),
        of("kind of shape", COLLIDERS, r -> r.collider.shape(Shape.rect(10, 10))),
        of("size", COLLIDERS, r -> r.collider.shape(Shape.circle(6))),
        of(
            "corners",
            COLLIDERS,
            r -> r.collider.shape(Shape.polygon(0, 0, 9, 0, 0, 9)),
            r -> r.collider.shape(Shape.polygon(0, 0, 9, 0, 9, 9))),
        of("offset", COLLIDERS, r -> r.collider.offset(1, 0)),
        of("enabled", COLLIDERS, r -> r.collider.setEnabled(false)),
        of("channel", COLLIDERS, r -> r.collider.channel("c")),
        of("response", COLLIDERS, r -> r.collider.ignores("b")),
        of("ignored entity", COLLIDERS, r -> r.collider.ignore(r.other)),
        of("swept turns", COLLIDERS, r -> r.collider.setSweepsTurns(true)),
        of("parent", OBJECTS, child(link -> {}), r -> r.hero.attach(new ChildOf(new Entity()))),
        of("child's offset", OBJECTS, child(link -> {}), child(link -> link.offset(1, 0))),
        of("child's turn", OBJECTS, child(link -> {}), child(link -> link.rotation(1))),
        of("meets parent", OBJECTS, child(link -> {}), child(l -> l.setCollidesWithParent(true))),
        of(
            "dormant",
            OBJECTS,
            child(link -> link.parent().setActive(false)),
            child(link -> List.of(link.parent(), link.entity()).forEach(e -> e.setActive(false)))),
        of(
            "seamless",
            OBJECTS,
            r -> r.hero.attach(new ScreenWrap()),
            r -> r.hero.attach(new ScreenWrap().setSeamless(true))),
        of(
            "waits",
            OBJECTS,
            r -> r.hero.attach(new ScreenWrap()),
            r -> r.hero.attach(new ScreenWrap().setWaitsForShape(true))),
        of("continuous", COLLIDERS, r -> r.collider.setContinuous(true)),
        of("one-way", COLLIDERS, r -> r.collider.setOneWay(true)),
        of(
            "channels file",
            COLLIDERS,
            r -> r.channels = Channels.of(Map.of("a", Map.of("a", Response.BLOCK))),
            r -> r.channels = Channels.of(Map.of("a", Map.of("a", Response.OVERLAP)))),
        of("tile", COLLIDERS, r -> r.tiles.setSymbol(1, 0, '#')),
        of(
            "tile flips",
            COLLIDERS,
            r -> r.tiles.loadIds(8, 8, new Tileset(), 1, 300),
            r -> r.tiles.loadIds(8, 8, new Tileset(), 1, 300 | Tile.FLIP_X)),
        of(
            "tile shapes",
            COLLIDERS,
            r -> r.tiles.loadIds(8, 8, new Tileset().shapes(1, Shape.circle(2)), 1, 1),
            r -> r.tiles.loadIds(8, 8, new Tileset().shapes(1, Shape.circle(3)), 1, 1)),
        of("tile width", COLLIDERS, r -> r.tiles.load(9, 8, LEGEND, "#/")),
        of("tile height", COLLIDERS, r -> r.tiles.load(8, 9, LEGEND, "#/")),
        of(
            "legend",
            COLLIDERS,
            r -> r.tiles.load(8, 8, new TileLegend().oneWay('#').slope('/', 0, 1), "#/")),
        of(
            "slope",
            COLLIDERS,
            r -> r.tiles.load(8, 8, new TileLegend().solid('#').slope('/', 1, 0), "#/")),
        of("top-down", OBJECTS, r -> r.mover.setTopDown(true)),
        of("slope limit", OBJECTS, r -> r.mover.slopeLimit(0.1)),
        of("floor snap", OBJECTS, r -> r.mover.floorSnap(1)),
        of("push mass", OBJECTS, r -> r.mover.pushMass(1)),
        of("mass", OBJECTS, body(b -> {}), body(b -> b.mass(2))),
        of("bounce", OBJECTS, body(b -> {}), body(b -> b.bounce(1))),
        of("friction", OBJECTS, body(b -> {}), body(b -> b.friction(1))),
        of("gravity", OBJECTS, body(b -> {}), body(b -> b.gravity(1))),
        of("corner nudge", OBJECTS, r -> r.mover.cornerNudge(1)),
        of("step height", OBJECTS, r -> r.mover.stepHeight(1)),
        of("ground", OBJECTS, bumps(75, 75, 0, 1), bumps(75, 75, 0, 40)),
        of("wall", OBJECTS, bumps(75, 75, 1, 0), bumps(75, 75, 40, 0)),
        of("ceiling", OBJECTS, bumps(75, 75, 0, -1), bumps(75, 75, 0, -40)),
        of(
            "wrap",
            OBJECTS,
            r -> r.hero.attach(new ScreenWrap(1)),
            r -> r.hero.attach(new ScreenWrap(2))),
        of(
            "dropping",
            OBJECTS,
            GameplayHashTest::standOnLedge,
            r -> {
              standOnLedge(r);
              r.mover.dropThrough();
            }),
        of(
            "timer in a field",
            OBJECTS,
            r -> r.other.add(new Fuse(r.game.after(1, () -> {}))),
            r -> r.other.add(new Fuse(r.game.after(2, () -> {})))),
        of("crushed", OBJECTS, squeezedAt(0), squeezedAt(3000)),
        of("seat", OBJECTS, r -> r.rules.addBot(r.bot)),
        of("entity", OBJECTS, r -> r.game.world().create()),
        of("name", OBJECTS, r -> r.other.setName("floor")),
        of("tag", OBJECTS, r -> r.other.addTag("floor")),
        of("active", OBJECTS, r -> r.other.setActive(false)),
        of("marker", OBJECTS, r -> r.other.add(new Frozen())),
        of("primitive", OBJECTS, r -> r.hero.health++),
        of("string", OBJECTS, r -> r.hero.word = "b"),
        of("array", OBJECTS, r -> r.hero.board[1][1]++),
        of("list order", OBJECTS, r -> r.hero.list = List.of(2, 1)),
        of("set", OBJECTS, r -> r.hero.set.add(new Link())),
        of("map", OBJECTS, r -> r.hero.map.get("a")[0]++),
        of("PVector", OBJECTS, r -> r.hero.vector.y++),
        of("IntList", OBJECTS, r -> r.hero.ints.append(1)),
        of("plain object", OBJECTS, r -> r.hero.link.value++),
        of("reference", OBJECTS, r -> r.hero.target = r.hero),
        of("actor in a pause", OBJECTS, r -> r.hero.tickWhenPaused(true)),
        of("mode", OBJECTS, r -> r.rules.wave++),
        of("mode in a pause", OBJECTS, r -> r.rules.tickWhenPaused(true)),
        of("controller", OBJECTS, r -> r.bot.plan++),
        of("controller in a pause", OBJECTS, r -> r.bot.tickWhenPaused(true)),
        of("possession", OBJECTS, r -> r.bot.unpossess()),
        of("bot's button", OBJECTS, r -> r.bot.hold("a", false), r -> r.bot.hold("a", true)),
        of("system", OBJECTS, r -> r.game.world().addSystem(dt -> {})),
        of("system's field", OBJECTS, r -> r.wind.gust++),
        of("priority", OBJECTS, r -> r.wind.setPriority(3)),
        of("system enabled", OBJECTS, r -> r.wind.setEnabled(false)),
        of("pauseable", OBJECTS, r -> r.wind.setPauseable(false)),
        of("after collision", OBJECTS, r -> r.wind.setAfterCollision(true)),
        of("service", OBJECTS, r -> r.service.value++),
        of("fade", OBJECTS, r -> r.game.fade(1, () -> {})),
        of("paused", OBJECTS, r -> r.game.setPaused(true)),
        of("time", OBJECTS, r -> r.game.step(1)),
        of("level", OBJECTS, opens(empty), opens(Level.of("b", level -> {}))),
        of("bounds", OBJECTS, opens(empty), opens(empty.withBounds(Bounds.of(0, 0, 9, 9)))),
        of("option", OBJECTS, opens(empty.withOption("a", 1)), opens(empty.withOption("a", 2))));
  }

  @ParameterizedTest(name = "{0}")
  @MethodSource("state")
  void whatTheFutureDependsOnCounts(
      String name, Topic topic, Consumer<Rig> one, Consumer<Rig> other) {
    int place = List.of(Topic.values()).indexOf(topic);
    Replay.Hash before = hash(one);
    Replay.Hash after = hash(other);
    assertThat(hash(other)).isEqualTo(after);
    assertThat(after.value()).isNotEqualTo(before.value());
    assertThat(after.topics().get(place)).isNotEqualTo(before.topics().get(place));
  }

  /** Stored replays hold such hashes, so this value must never change. */
  @Test
  void aGameWithOneOfEverythingKeepsItsHash() {
    Consumer<Rig> played =
        r -> {
          r.hero.set.add(new Link());
          r.hero.target = r.hero;
          r.hero.attach(new ScreenWrap(1));
          r.bot.hold("a", true);
          r.game.every(1, () -> {});
          r.game.rng().below(4);
          r.post(new Scored());
          r.channels = Channels.of(Map.of("a", Map.of("a", Response.BLOCK)));
        };
    assertThat(hash(played).value()).isEqualTo(5525790781528791859L);
  }

  @Test
  void looksAndSoundDoNotCount() {
    Consumer<Rig> dressed =
        r -> {
          r.hero.looks.add(r.hero.attach(new ShapeComponent(Shape.circle(3))));
          r.hero.flash++;
          r.hero.sound = Sound.tone(440, 0.1);
          r.game.audio().define("beep", r.hero.sound);
          r.game.audio().play("beep");
          r.game.audio().setMuted(true);
          r.game.camera().zoomTo(2);
          r.game.after(1, () -> {}).cancel();
          r.game.step(1);
        };
    assertThat(hash(dressed)).isEqualTo(hash(r -> r.game.step(1)));
  }

  @Test
  void theNameOfAnEventsClassDoesNotCount() {
    assertThat(hash(r -> r.post(new Renamed()))).isEqualTo(hash(r -> r.post(new Scored())));
  }

  @Test
  void hashOrderCyclesAndLongChainsDoNoHarm() {
    Consumer<Rig> tangle =
        r -> {
          Link last = r.hero.link;
          for (int i = 0; i < 20_000; i++) {
            last.next = new Link();
            last = last.next;
            last.value = i;
            if (i < 50) {
              r.hero.set.add(last);
            }
          }
          last.next = r.hero.link;
        };
    assertThat(hash(tangle)).isEqualTo(hash(tangle));
  }
}
