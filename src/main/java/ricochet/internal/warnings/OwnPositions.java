package ricochet.internal.warnings;

import java.lang.reflect.Field;
import java.lang.reflect.Modifier;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import org.jspecify.annotations.Nullable;
import ricochet.actor.Actor;
import ricochet.collision.ColliderComponent;
import ricochet.collision.TileLayer;
import ricochet.ecs.internal.Warnings;
import ricochet.geometry.Vec2;
import ricochet.render.ShapeComponent;
import ricochet.render.SpriteComponent;
import ricochet.spatial.Attachment;
import ricochet.spatial.Transform;

/** Actors that keep their place in fields named x and y, which the engine knows nothing of. */
final class OwnPositions {
  private static final List<Class<?>> NUMBERS = List.of(float.class, int.class, double.class);

  /** So many samples must show it, since a game may set its fields first and move afterwards. */
  private static final int STRIKES = 3;

  private static final class Suspect {
    final Role role;
    final Field x;
    final Field y;
    long id = -1;
    Vec2 own = Vec2.ZERO;
    Vec2 real = Vec2.ZERO;
    int strikes;

    Suspect(Role role, Field x, Field y) {
      this.role = role;
      this.x = x;
      this.y = y;
    }
  }

  private final Warnings warnings;
  private final List<Suspect> suspects = new ArrayList<>();

  OwnPositions(Warnings warnings) {
    this.warnings = warnings;
  }

  void add(Role role) {
    Field x = field(role, "x");
    Field y = field(role, "y");
    if (x != null && y != null) {
      suspects.add(new Suspect(role, x, y));
    }
  }

  void sample() {
    if (!suspects.isEmpty()) {
      suspects.removeIf(this::isSettled);
    }
  }

  /** A class is cleared as soon as one of its actors really moves. */
  private boolean isSettled(Suspect suspect) {
    Actor actor = suspect.role.specimen;
    if (actor == null || !actor.isAlive() || !actor.entity().has(Transform.class)) {
      return false;
    }
    double x = read(suspect.x, actor);
    double y = read(suspect.y, actor);
    if (!Float.isFinite((float) x) || !Float.isFinite((float) y)) {
      return false;
    }
    Vec2 own = Vec2.of(x, y);
    Vec2 real = actor.position();
    if (suspect.id != actor.entity().id()) {
      suspect.id = actor.entity().id();
      suspect.strikes = 0;
    } else if (!real.equals(suspect.real)) {
      return true;
    } else if (!own.equals(real)
        && (!own.equals(suspect.own) || real.equals(Vec2.ZERO))
        && hasBodyAtPosition(actor)
        && ++suspect.strikes == STRIKES) {
      warnings.raise(
          ("%s has fields x and y of its own, which move neither its look nor its collider. Remove"
                  + " them: place it with spawn(actor, x, y), call moveBy, and read x() and y().")
              .formatted(suspect.role));
      return true;
    }
    suspect.own = own;
    suspect.real = real;
    return false;
  }

  /** An actor that only paints, or that offsets its parts, may well go by its own fields. */
  private static boolean hasBodyAtPosition(Actor actor) {
    for (Attachment<?> part : actor.entity().all(Attachment.class)) {
      boolean centred =
          part instanceof SpriteComponent
              || (part instanceof ShapeComponent look && look.shape().center().equals(Vec2.ZERO))
              || (part instanceof ColliderComponent collider
                  && !(collider instanceof TileLayer)
                  && collider.shape().center().equals(Vec2.ZERO));
      if (centred && part.offset().equals(Vec2.ZERO)) {
        return true;
      }
    }
    return false;
  }

  private static @Nullable Field field(Role role, String name) {
    return role.lineage().stream()
        .flatMap(type -> Arrays.stream(type.getDeclaredFields()))
        .filter(field -> field.getName().equals(name) && NUMBERS.contains(field.getType()))
        .filter(field -> !Modifier.isStatic(field.getModifiers()) && field.trySetAccessible())
        .findFirst()
        .orElse(null);
  }

  private static double read(Field field, Actor actor) {
    try {
      return field.getDouble(actor);
    } catch (IllegalAccessException e) {
      throw new LinkageError("Cannot read " + field + ", which was opened.", e);
    }
  }
}
