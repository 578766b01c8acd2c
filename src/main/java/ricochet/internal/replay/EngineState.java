package ricochet.internal.replay;

import static java.util.Objects.requireNonNull;

import com.google.common.collect.ImmutableList;
import java.lang.reflect.Field;
import java.util.ArrayList;
import java.util.Collection;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;
import ricochet.actor.Actor;
import ricochet.actor.AiController;
import ricochet.actor.ChildOf;
import ricochet.actor.Controller;
import ricochet.actor.GameMode;
import ricochet.actor.RunningLevel;
import ricochet.collision.ColliderComponent;
import ricochet.collision.TileLayer;
import ricochet.collision.TileLegend;
import ricochet.ecs.EntitySystem;
import ricochet.ecs.RandomSource;
import ricochet.ecs.World;
import ricochet.ecs.internal.WorldContext;
import ricochet.effects.ParticleStream;
import ricochet.effects.Tween;
import ricochet.internal.util.Names;
import ricochet.motion.ArcadeBody;
import ricochet.motion.CharacterMover;
import ricochet.render.Drawable;
import ricochet.spatial.ScreenWrap;
import ricochet.spatial.Transform;
import ricochet.spatial.Velocity;
import ricochet.ui.GameMenu;

/**
 * What {@link GameplayHash} takes from each of the library's classes. This list is part of the
 * replay format, which is why it stands in one place and is not spread over those classes.
 *
 * <p>A value counts by its place in its row, and only if it is not null, false or zero. So a new
 * setting goes at the end of its row, and leaves alone the hashes of games that do not use it.
 * State with no getter is read by the name of its field; the name itself is not hashed.
 */
public final class EngineState {
  /** Reads one value of an object. */
  interface Reader<T> extends Function<T, @Nullable Object> {}

  /** The values of one class, without those of its superclasses. */
  record Row<T>(Class<T> type, List<Reader<T>> readers) {
    @Nullable Object read(int index, Object owner) {
      return readers.get(index).apply(type.cast(owner));
    }
  }

  /** Parts that only change looks or sound, with their subclasses. */
  private static final ImmutableList<Class<?>> COSMETIC =
      ImmutableList.of(Drawable.class, ParticleStream.class);

  private static final ClassValue<List<Row<?>>> ROWS =
      new ClassValue<>() {
        @Override
        protected List<Row<?>> computeValue(Class<?> type) {
          return table().stream().filter(row -> row.type().isAssignableFrom(type)).toList();
        }
      };

  /** The fields that a class has from the library, by name. */
  private static final ClassValue<Map<String, Field>> FIELDS =
      new ClassValue<>() {
        @Override
        protected Map<String, Field> computeValue(Class<?> type) {
          Map<String, Field> fields = new HashMap<>();
          for (Class<?> c = type; c != null; c = c.getSuperclass()) {
            for (Field field : c.getDeclaredFields()) {
              if (isOurs(c) && field.trySetAccessible()) {
                fields.putIfAbsent(field.getName(), field);
              }
            }
          }
          return fields;
        }
      };

  private EngineState() {}

  private static List<Row<?>> table() {
    return List.of(
        row(
            Transform.class,
            Transform::position,
            Transform::rotation,
            Transform::scaleX,
            Transform::scaleY),
        row(
            ChildOf.class,
            ChildOf::parent,
            ChildOf::offset,
            ChildOf::rotation,
            ChildOf::collidesWithParent,
            field("dormant")),
        row(Velocity.class, Velocity::vector, Velocity::drag, Velocity::spin),
        row(
            ScreenWrap.class,
            ScreenWrap::margin,
            ScreenWrap::isSeamless,
            ScreenWrap::waitsForShape),
        row(
            ColliderComponent.class,
            ColliderComponent::shape,
            ColliderComponent::offset,
            ColliderComponent::isEnabled,
            ColliderComponent::channel,
            collider -> new TreeMap<>(collider.responses()),
            collider -> new ArrayList<>(collider.ignored()),
            ColliderComponent::isContinuous,
            ColliderComponent::isOneWay,
            ColliderComponent::sweepsTurns),
        row(
            TileLayer.class,
            TileLayer::tileWidth,
            TileLayer::tileHeight,
            layer -> String.join("\n", layer.lines()),
            layer -> solids(layer.legend()),
            TileIdHash::of),
        row(
            CharacterMover.class,
            CharacterMover::isTopDown,
            CharacterMover::slopeLimit,
            CharacterMover::floorSnap,
            CharacterMover::stepHeight,
            field("footing", "ground"),
            field("footing", "onWall"),
            field("footing", "onCeiling"),
            field("footing", "crushed"),
            field("footing", "dropped"),
            CharacterMover::cornerNudge,
            CharacterMover::pushMass),
        row(Tween.class, Tween::value), // The rest of it is hashed with the timers.
        row(
            ArcadeBody.class,
            ArcadeBody::mass,
            ArcadeBody::bounce,
            ArcadeBody::friction,
            ArcadeBody::gravity,
            ArcadeBody::isResting),
        row(Actor.class, actor -> number(actor, "flags") & number(actor, "IGNORES_PAUSE")),
        row(
            GameMenu.class,
            field("selected"),
            field("dragging"),
            field("pausedByIt"),
            field("keys", "wait")),
        row(GameMode.class, field("ignoresPause")),
        row(Controller.class, Controller::pawn, field("seat"), field("ignoresPause")),
        row(AiController.class, EngineState::buttons),
        row(
            EntitySystem.class,
            EntitySystem::priority,
            EntitySystem::isEnabled,
            EntitySystem::isPauseable,
            EntitySystem::isAfterCollision),
        row(RandomSource.class, field("random", "draws")),
        row(
            RunningLevel.class,
            RunningLevel::name,
            field("recipe", "bounds"), // Bounds that follow the screen are input, not state.
            level -> level.world().isPaused(),
            level -> level.world().time(),
            level -> new TreeMap<>((Map<?, ?>) required(level, "recipe", "options")),
            field("host", "fade", "stepsOut"),
            field("host", "fade", "stepsIn"),
            level -> WorldContext.of(level.world()).hitStopSteps()));
  }

  /** Says whether it has been settled what a class adds to the hash, be that nothing. */
  public static boolean knows(Class<?> type) {
    return isCosmetic(type) || table().stream().anyMatch(row -> row.type().equals(type));
  }

  static boolean isCosmetic(Class<?> type) {
    return COSMETIC.stream().anyMatch(cosmetic -> cosmetic.isAssignableFrom(type));
  }

  static boolean isOurs(Class<?> type) {
    return type.getName().startsWith("ricochet.")
        && type.getProtectionDomain().equals(EngineState.class.getProtectionDomain());
  }

  static List<Row<?>> rows(Class<?> type) {
    return ROWS.get(type);
  }

  static List<?> controllers(RunningLevel level) {
    return ((Collection<?>) required(level, "controllers", "joined"))
        .stream().filter(controller -> !(Boolean) required(controller, "ended")).toList();
  }

  /** Returns the game's systems. Those that {@code ecs} makes stand for the game's lambdas. */
  static List<?> systems(World world) {
    return ((Collection<?>) required(world, "schedule", "systems"))
        .stream()
            .filter(
                s -> !isOurs(s.getClass()) || s.getClass().getPackageName().equals("ricochet.ecs"))
            .toList();
  }

  /** Returns the services that are of the game's own classes, by name. */
  static List<?> services(World world) {
    return ((Map<?, ?>) required(world, "services"))
        .entrySet().stream()
            .sorted(Comparator.comparing(entry -> Names.of((Class<?>) entry.getKey())))
            .map(Map.Entry::getValue)
            .filter(service -> GameFields.mayBeGames(service.getClass()))
            .toList();
  }

  private static List<Object> solids(TileLegend legend) {
    List<Object> solids = new ArrayList<>();
    for (int code : legend.symbols().chars().sorted().toArray()) {
      char symbol = (char) code;
      TileLegend.Kind kind = legend.kind(symbol);
      if (kind != TileLegend.Kind.EMPTY && kind != TileLegend.Kind.SPAWN) {
        solids.addAll(List.of(symbol, kind, legend.leftHeight(symbol), legend.rightHeight(symbol)));
      }
    }
    return solids;
  }

  private static Map<?, ?> buttons(AiController bot) {
    Map<Object, Object> buttons = new TreeMap<>();
    ((Map<?, ?>) required(bot, "buttons"))
        .forEach(
            (action, button) ->
                buttons.put(
                    action,
                    List.of(
                        required(button, "wanted"),
                        required(button, "tapped"),
                        required(button, "held"))));
    return buttons;
  }

  @SafeVarargs
  @SuppressWarnings("varargs") // The array is only copied.
  private static <T> Row<T> row(Class<T> type, Reader<T>... readers) {
    return new Row<>(type, List.of(readers));
  }

  private static <T> Reader<T> field(String... path) {
    return owner -> read(owner, path);
  }

  private static int number(Object owner, String name) {
    return ((Number) required(owner, name)).intValue();
  }

  private static Object required(Object owner, String... path) {
    return requireNonNull(read(owner, path));
  }

  /** Follows fields of the library's classes; a null on the way gives null. */
  private static @Nullable Object read(@Nullable Object owner, String... path) {
    Object value = owner;
    for (int i = 0; i < path.length && value != null; i++) {
      Field field = FIELDS.get(value.getClass()).get(path[i]);
      if (field == null) {
        throw new LinkageError(value.getClass() + " has no " + path[i] + ". Update EngineState.");
      }
      value = GameFields.read(field, value);
    }
    return value;
  }
}
