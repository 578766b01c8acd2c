package ricochet.internal.testwriter;

import com.google.common.primitives.Primitives;
import java.util.Collection;
import java.util.List;
import org.jspecify.annotations.Nullable;
import processing.core.PVector;
import ricochet.actor.Actor;
import ricochet.ecs.Entity;
import ricochet.geometry.Shape;
import ricochet.geometry.Vec2;

/** The values of facts. None changes, and none holds on to an object of the game. */
final class Values {
  /** What a written test lets a number differ by. */
  static final double TOLERANCE = 0.01;

  private static final int LONGEST_TEXT = 1000;
  private static final int MOST_CORNERS = 32;

  /** What a field refers to. {@code OTHER} is whatever a test cannot write down. */
  enum Link {
    NONE,
    ACTOR_A,
    ACTOR_B,
    ENTITY_A,
    ENTITY_B,
    OTHER;

    boolean isSide() {
      return this != NONE && this != OTHER;
    }

    boolean isActor() {
      return this == ACTOR_A || this == ACTOR_B;
    }

    int side() {
      return this == ACTOR_A || this == ENTITY_A ? 0 : 1;
    }
  }

  /** An enum's constant. */
  record Constant(String type, String name) {}

  /** A collection, of which only the size is kept. */
  record Size(int count) {}

  private Values() {}

  /** Runs none of the game's code. */
  static Object keep(@Nullable Object value, List<Entity> sides) {
    if (value == null) {
      return Link.NONE;
    } else if (value instanceof Enum<?> constant) {
      return value instanceof Link
          ? value
          : new Constant(constant.getDeclaringClass().getName(), constant.name());
    } else if (value instanceof PVector vector) {
      return new PVector(vector.x, vector.y, vector.z);
    } else if (value instanceof Actor actor && sides.contains(actor.entity())) {
      return sides.indexOf(actor.entity()) == 0 ? Link.ACTOR_A : Link.ACTOR_B;
    } else if (value instanceof Entity entity && sides.contains(entity)) {
      return sides.indexOf(entity) == 0 ? Link.ENTITY_A : Link.ENTITY_B;
    } else if (value instanceof Collection<?> all
        && value.getClass().getName().matches("java\\.util\\.\\w+")) {
      return new Size(all.size()); // Not a view, whose size may throw or call the game.
    }
    boolean fits =
        Primitives.isWrapperType(value.getClass())
            || value instanceof Vec2
            || (value instanceof String text && text.length() <= LONGEST_TEXT)
            || (value instanceof Shape shape
                && (shape.kind() != Shape.Kind.POLYGON || shape.points().size() <= MOST_CORNERS));
    return fits ? value : Link.OTHER;
  }

  /** Says whether a test can make the value. */
  static boolean isWritable(Object value) {
    return value != Link.OTHER && !(value instanceof Size);
  }

  /** Says whether two values are equal, but for {@code margin} in each fractional number. */
  static boolean agree(@Nullable Object one, @Nullable Object other, double margin) {
    if (one instanceof Vec2 a && other instanceof Vec2 b) {
      return agree(a.x(), b.x(), margin) && agree(a.y(), b.y(), margin);
    } else if (one instanceof PVector a && other instanceof PVector b) {
      return agree(a.x, b.x, margin) && agree(a.y, b.y, margin) && agree(a.z, b.z, margin);
    } else if (one instanceof Shape a && other instanceof Shape b) {
      return Literals.arguments(a).equals(Literals.arguments(b));
    } else if (one instanceof Number a && other instanceof Number b && isFraction(a)) {
      return a.equals(b) || Math.abs(a.doubleValue() - b.doubleValue()) <= margin;
    }
    return one != null && one.equals(other);
  }

  static boolean isFraction(Object value) {
    return value instanceof Float || value instanceof Double;
  }
}
