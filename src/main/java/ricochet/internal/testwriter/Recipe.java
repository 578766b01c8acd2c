package ricochet.internal.testwriter;

import com.google.common.base.Defaults;
import java.lang.reflect.Constructor;
import java.lang.reflect.Field;
import java.lang.reflect.Modifier;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.Deque;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import processing.core.PVector;
import ricochet.collision.TileLayer;
import ricochet.geometry.Shape;
import ricochet.geometry.Vec2;
import ricochet.internal.testwriter.Fact.Kind;

/**
 * How a test makes one side. What a constructor was given is gone, so each argument is taken from
 * the next field of its type. A rehearsal then sets what came out wrong.
 *
 * @param constructor null for a plain entity, which gets a transform and a collider
 * @param arguments without the sketch that an inner class takes first
 */
record Recipe(@Nullable Constructor<?> constructor, List<Object> arguments) {
  /** Returns nothing for a side that cannot be built alone. */
  static Optional<Recipe> of(Capture capture, int side, SketchScope scope) {
    if (!Boolean.TRUE.equals(capture.before.get(Fact.of(Kind.ALIVE, side)))
        || capture.colliders.get(side) < 0) {
      return Optional.empty();
    }
    if (capture.actors.get(side).isEmpty()) {
      boolean plain =
          capture.before.keySet().stream()
              .filter(fact -> fact.side() == side && fact.kind() == Kind.COMPONENTS)
              .flatMap(fact -> scope.find(fact.owner()).stream())
              .noneMatch(part -> OwnFields.isGames(part) || part == TileLayer.class);
      return plain ? Optional.of(new Recipe(null, List.of())) : Optional.empty();
    }
    return scope.visible(capture.actors.get(side)).stream()
        .filter(type -> !isInner(type) || type.getEnclosingClass() == scope.sketch())
        .flatMap(type -> Arrays.<Constructor<?>>stream(type.getDeclaredConstructors()))
        .filter(constructor -> !constructor.isSynthetic() && scope.sees(constructor))
        .sorted(
            Comparator.<Constructor<?>>comparingInt(Constructor::getParameterCount)
                .thenComparing(Constructor::toString))
        .flatMap(constructor -> guess(constructor, capture, side, scope).stream())
        .findFirst();
  }

  boolean needsSketch() {
    return constructor != null && isInner(constructor.getDeclaringClass());
  }

  private static boolean isInner(Class<?> type) {
    return type.isMemberClass() && !Modifier.isStatic(type.getModifiers());
  }

  private static Optional<Recipe> guess(
      Constructor<?> constructor, Capture capture, int side, SketchScope scope) {
    Class<?> type = constructor.getDeclaringClass();
    List<Class<?>> wanted =
        Arrays.stream(constructor.getParameterTypes()).skip(isInner(type) ? 1 : 0).toList();
    List<Field> fields = new ArrayList<>(OwnFields.of(type));
    fields.removeIf(field -> Modifier.isStatic(field.getModifiers()));
    fields.sort(Comparator.comparing(field -> !Modifier.isFinal(field.getModifiers())));
    long spareFloats =
        wanted.stream().filter(float.class::equals).count()
            - fields.stream().filter(field -> field.getType() == float.class).count();
    Deque<Object> place = new ArrayDeque<>();
    if (spareFloats >= 2 && capture.before.get(Fact.of(Trait.POSITION, side)) instanceof Vec2 at) {
      place.addAll(List.of(at.x(), at.y()));
    }
    List<Object> arguments = new ArrayList<>();
    for (Class<?> parameter : wanted) {
      Field field = fields.stream().filter(f -> f.getType() == parameter).findFirst().orElse(null);
      Object value;
      if (parameter == float.class && !place.isEmpty()) {
        value = place.remove();
      } else if (field == null) {
        value = standIn(parameter, capture, side);
      } else {
        fields.remove(field);
        value =
            capture.before.get(new Fact(Kind.ACTOR_FIELD, side, type.getName(), field.getName()));
      }
      if (value == null || !isArgument(value, side, scope)) {
        return Optional.empty();
      }
      arguments.add(value);
    }
    return Optional.of(new Recipe(constructor, arguments));
  }

  /** The other side will do only if it is the older, and so is built first. */
  private static boolean isArgument(Object value, int side, SketchScope scope) {
    return value instanceof Values.Link link
        ? link.isSide() && link.side() < side
        : Values.isWritable(value)
            && !(value instanceof Values.Constant each && scope.visible(each.type()).isEmpty());
  }

  private static @Nullable Object standIn(Class<?> parameter, Capture capture, int side) {
    Object shape = capture.before.get(Fact.of(Trait.SHAPE, side));
    Object position = capture.before.get(Fact.of(Trait.POSITION, side));
    if (parameter == Shape.class) {
      return shape;
    } else if (parameter == String.class) {
      return capture.before.get(Fact.of(Trait.CHANNEL, side));
    } else if (parameter == Vec2.class) {
      return capture.before.getOrDefault(Fact.of(Trait.VELOCITY, side), position);
    } else if (parameter == PVector.class && position instanceof Vec2 at) {
      return new PVector(at.x(), at.y());
    } else if (parameter == float.class || parameter == double.class) {
      return 1f; // Not 0, which a size may not be.
    } else if (parameter == int.class) {
      return 1;
    }
    return Defaults.defaultValue(parameter);
  }
}
