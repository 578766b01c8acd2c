package ricochet.soak;

import java.lang.reflect.Array;
import java.lang.reflect.Proxy;
import java.util.ArrayList;
import java.util.List;
import processing.core.PGraphics;
import processing.core.PImage;
import ricochet.Game;
import ricochet.actor.AiController;
import ricochet.actor.GameMode;
import ricochet.actor.Level;
import ricochet.actor.Pawn;
import ricochet.actor.PlayerController;
import ricochet.audio.Sound;
import ricochet.collision.ColliderComponent;
import ricochet.collision.Contact;
import ricochet.collision.Filter;
import ricochet.collision.TileLayer;
import ricochet.collision.TileLegend;
import ricochet.collision.Tileset;
import ricochet.data.SceneTypes;
import ricochet.ecs.Component;
import ricochet.ecs.Entity;
import ricochet.ecs.EntityHolder;
import ricochet.ecs.EntitySystem;
import ricochet.ecs.Query;
import ricochet.geometry.Bounds;
import ricochet.geometry.Shape;
import ricochet.geometry.Vec2;
import ricochet.input.Keys;
import ricochet.maps.MapOptions;
import ricochet.motion.CharacterMover;
import ricochet.render.CustomDrawable;
import ricochet.render.ShapeComponent;
import ricochet.render.SpriteComponent;
import ricochet.render.TextComponent;
import ricochet.render.TileDrawable;
import ricochet.spatial.ScreenWrap;
import ricochet.spatial.Transform;
import ricochet.spatial.Velocity;

/** A running game, one of each object that it hands out, and arguments for their methods. */
final class Specimens {
  private static final String NAME = "name";

  static final class Hero extends Pawn {}

  static final class Bot extends AiController {}

  static final class Idle extends EntitySystem {}

  static final class Novel extends Component {}

  final Game game = new Game();
  final List<Object> objects = new ArrayList<>();
  private final TileLegend legend = new TileLegend().solid('#');
  private final PImage image = new PImage(4, 4);
  private final Entity entity;

  Specimens() {
    GameMode mode = game.level().mode();
    PlayerController player = new PlayerController().bind(NAME, Keys.A);
    AiController bot = new Bot();
    mode.addPlayer(player, Hero::new);
    mode.addBot(bot, Hero::new);
    Pawn hero = player.pawn();
    entity = hero.entity().addTag(NAME);
    hero.attach(new ColliderComponent(Shape.circle(5)));
    hero.attach(new CharacterMover());
    hero.attach(new Velocity());
    hero.attach(new ScreenWrap());
    hero.attach(new ShapeComponent());
    hero.attach(new TextComponent());
    hero.attach(new CustomDrawable());
    hero.attach(new SpriteComponent(image).animation(NAME, 1, 0));
    hero.attach(new TileDrawable().sheet(image, 1, 1));
    hero.attach(new TileLayer(8, legend, "    ", "    ", "    ", "    "));
    game.input().bind(NAME, Keys.A);
    game.audio().define(NAME, Sound.tone(440, 0.01)).loop(NAME);
    game.camera().setLimits(Bounds.of(0, 0, 2000, 2000)).follow(bot.pawn().entity());
    EntitySystem system = game.world().addSystem(new Idle());
    objects.addAll(entity.all(Object.class));
    objects.addAll(List.of(game, game.level(), game.world(), entity));
    objects.addAll(List.of(game.camera(), game.input(), game.audio(), game.collisions()));
    objects.addAll(List.of(mode, mode.state(), player, player.player(), bot, game.rng()));
    objects.addAll(List.of(system, system.inbox(Object.class), system.every(9, () -> {})));
    objects.add(system.on(String.class, text -> {}));
    objects.add(game.world().entities(Query.of(Transform.class)));
    game.step(2);
  }

  /** Returns a value of a type. The two variants differ, so that one of them suits each method. */
  Object argument(Class<?> type, boolean variant) {
    if (type == boolean.class) {
      return variant;
    } else if (type == char.class) {
      return '#';
    } else if (type.isPrimitive()) {
      return variant ? (type == double.class ? 1 : 3) : 0;
    } else if (type.isArray()) {
      Object array = Array.newInstance(type.getComponentType(), 1);
      Array.set(array, 0, type == String[].class ? "#" : argument(type.getComponentType(), true));
      return array;
    } else if (type.isEnum()) {
      return type.getEnumConstants()[variant ? 1 : 0];
    } else if (type == Class.class) {
      return variant ? Transform.class : Hero.class;
    } else if (type == Object.class) {
      return variant ? new Transform() : new Troupe.Ear(() -> {});
    } else if (type == Entity.class || type == EntityHolder.class) {
      return variant ? entity : new Entity().add(new Novel());
    } else if (type == Component.class) {
      return variant ? entity.get(Velocity.class) : new Novel();
    } else if (type == List.class) {
      return List.of(1);
    } else if (type.isInterface()) {
      return Proxy.newProxyInstance(
          getClass().getClassLoader(), new Class<?>[] {type}, (self, method, values) -> new Hero());
    } else if (type == Contact.class || type == PGraphics.class) {
      return null; // Only hooks take these, and ours are empty.
    }
    return plainValues(variant).stream()
        .filter(type::isInstance)
        .findFirst()
        .orElseThrow(() -> new AssertionError("Add a specimen of " + type));
  }

  private List<Object> plainValues(boolean variant) {
    return List.of(
        variant ? NAME : "other",
        new Tileset(),
        new MapOptions(),
        Vec2.of(1, 2),
        Bounds.of(0, 0, 9, 9),
        Shape.circle(3),
        Filter.any(),
        Query.of(Novel.class),
        Level.of(level -> {}),
        Sound.tone(220, 0.01),
        new SceneTypes(),
        new Hero(),
        new Bot(),
        new PlayerController(),
        variant ? new Idle() : game.world().system(Idle.class),
        game.state().player(0),
        legend,
        image);
  }
}
