package ricochet.internal.replay;

import com.google.common.collect.ImmutableList;
import com.google.common.primitives.Primitives;
import java.lang.reflect.Field;
import java.lang.reflect.GenericArrayType;
import java.lang.reflect.Modifier;
import java.lang.reflect.ParameterizedType;
import java.lang.reflect.Type;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collection;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;
import processing.core.PApplet;
import processing.core.PVector;
import processing.data.FloatList;
import processing.data.IntList;
import processing.data.StringList;
import ricochet.actor.Actor;
import ricochet.actor.PlayerState;
import ricochet.ecs.Component;
import ricochet.ecs.Countdown;
import ricochet.ecs.Entity;
import ricochet.geometry.Bounds;
import ricochet.geometry.Shape;
import ricochet.geometry.Vec2;

/**
 * Finds the fields of a game's class that hold state. That goes by their declared types, so that a
 * new field for a sound, an image or another library's object changes no hash.
 */
final class GameFields {
  /** What {@link ValueHasher} can read, beside primitives, arrays and the game's own classes. */
  private static final ImmutableList<Class<?>> VALUES =
      ImmutableList.of(
          String.class,
          Enum.class,
          Collection.class,
          Map.class,
          PVector.class,
          IntList.class,
          FloatList.class,
          StringList.class,
          Vec2.class,
          Bounds.class,
          Shape.class,
          Entity.class,
          Actor.class,
          Component.class,
          PlayerState.class,
          Countdown.class);

  private static final ClassValue<List<Field>> FIELDS =
      new ClassValue<>() {
        @Override
        protected List<Field> computeValue(Class<?> type) {
          List<Field> fields = new ArrayList<>();
          for (Class<?> c = type; c != null && mayBeGames(c); c = c.getSuperclass()) {
            Arrays.stream(c.getDeclaredFields()).filter(GameFields::isState).forEach(fields::add);
          }
          fields.sort(Comparator.comparing(Field::getName));
          return List.copyOf(fields);
        }
      };

  private GameFields() {}

  /** Returns a class's fields of state, by name and then from subclass to superclass. */
  static List<Field> of(Class<?> type) {
    return FIELDS.get(type);
  }

  /** Rules out the library, the JDK, Processing, lambdas, and the sketch, which draw changes. */
  static boolean mayBeGames(Class<?> type) {
    return !EngineState.isOurs(type)
        && !type.isHidden()
        && !type.getName().startsWith("processing.")
        && !PApplet.class.isAssignableFrom(type)
        && type.getClassLoader() != null;
  }

  /** Says whether a class came from the same folder or jar as one of the game's. */
  static boolean isBeside(Class<?> type, Class<?> games) {
    return mayBeGames(type) && type.getProtectionDomain().equals(games.getProtectionDomain());
  }

  static @Nullable Object read(Field field, Object owner) {
    try {
      return field.get(owner);
    } catch (IllegalAccessException e) {
      throw new LinkageError("Cannot read " + field + ", which was opened.", e);
    }
  }

  private static boolean isState(Field field) {
    return (field.getModifiers() & (Modifier.STATIC | Modifier.TRANSIENT)) == 0
        && !field.isSynthetic()
        && holdsState(field.getGenericType(), field.getDeclaringClass())
        && field.trySetAccessible();
  }

  private static boolean holdsState(Type type, Class<?> holder) {
    if (type instanceof ParameterizedType generic) {
      return holdsState(generic.getRawType(), holder)
          && Arrays.stream(generic.getActualTypeArguments()).allMatch(t -> holdsState(t, holder));
    }
    if (type instanceof GenericArrayType array) {
      return holdsState(array.getGenericComponentType(), holder);
    }
    if (!(type instanceof Class<?> plain) || plain == Object.class) {
      return true; // Only the value can tell.
    }
    if (plain.isArray()) {
      return holdsState(plain.getComponentType(), holder);
    }
    return !EngineState.isCosmetic(plain)
        && (Primitives.unwrap(plain).isPrimitive()
            || VALUES.stream().anyMatch(value -> value.isAssignableFrom(plain))
            || isBeside(plain, holder));
  }
}
