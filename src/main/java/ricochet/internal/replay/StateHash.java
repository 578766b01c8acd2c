package ricochet.internal.replay;

import java.lang.reflect.Field;
import java.lang.reflect.Modifier;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.List;
import org.jspecify.annotations.Nullable;
import ricochet.actor.RunningLevel;
import ricochet.actor.internal.ActorAccess;
import ricochet.collision.ColliderComponent;
import ricochet.collision.TileLayer;
import ricochet.ecs.Entity;
import ricochet.ecs.World;
import ricochet.ecs.internal.EcsAccess;
import ricochet.effects.ParticleStream;
import ricochet.geometry.Vec2;
import ricochet.internal.util.Digest;
import ricochet.internal.util.Names;
import ricochet.render.Drawable;
import ricochet.spatial.Transform;
import ricochet.spatial.Velocity;

/**
 * The hash of {@code Game.stateHash}, the launcher's last line and replays of version 1. New
 * recordings use {@link GameplayHash}.
 *
 * <p>Programs and stored replays hold these hashes, so the algorithm never changes. That is why our
 * own classes are read through their public values, and only the game's classes by their fields.
 */
public final class StateHash {
  /** A class's plain fields, by name and then from subclass to superclass. */
  private static final ClassValue<List<Field>> FIELDS =
      new ClassValue<>() {
        @Override
        protected List<Field> computeValue(Class<?> type) {
          List<Field> fields = new ArrayList<>();
          for (Class<?> c = type; c != null && !isOurs(c); c = c.getSuperclass()) {
            Arrays.stream(c.getDeclaredFields()).filter(StateHash::isState).forEach(fields::add);
          }
          fields.sort(Comparator.comparing(Field::getName));
          return List.copyOf(fields);
        }
      };

  private final Digest digest = new Digest();

  private StateHash() {}

  public static long of(RunningLevel level) {
    StateHash hash = new StateHash();
    World world = level.world();
    EcsAccess.GET.everyEntity(world).forEach(hash::addEntity);
    hash.digest.addText(level.name()).add(world.isPaused() ? 1 : 0);
    hash.addFields(level.mode());
    ActorAccess.GET.digest(level.state(), hash.digest);
    return hash.digest.add(EcsAccess.GET.engine(world).events.history()).value();
  }

  private void addEntity(Entity entity) {
    digest.add(entity.id()).add(entity.isActive() ? 2 : entity.isAlive() ? 1 : 0);
    addValue(entity.name());
    entity.tags().stream().sorted().forEach(digest::addText);
    for (Object part : entity.all(Object.class)) {
      if (part instanceof Drawable || part instanceof ParticleStream) {
        continue;
      }
      digest.addText(Names.of(part.getClass()));
      if (part instanceof ColliderComponent collider) {
        addCollider(collider);
      } else if (part instanceof Transform transform) {
        addValue(transform.position());
        digest
            .addReal(transform.rotation())
            .addReal(transform.scaleX())
            .addReal(transform.scaleY());
      } else if (part instanceof Velocity velocity) {
        addValue(velocity.vector());
        digest.addReal(velocity.drag()).addReal(velocity.spin());
      } else {
        addFields(part);
      }
    }
  }

  private void addCollider(ColliderComponent collider) {
    digest.addText(collider.channel()).add(collider.isEnabled() ? 1 : 0);
    addValue(collider.offset());
    digest.addReal(collider.shape().width()).addReal(collider.shape().height());
    if (collider instanceof TileLayer layer) {
      layer.lines().forEach(digest::addText);
      if (layer.tileset() != null) {
        TileIdHash.addIds(layer, digest);
      }
    }
  }

  private void addFields(Object owner) {
    for (Field field : FIELDS.get(owner.getClass())) {
      try {
        addValue(field.get(owner));
      } catch (IllegalAccessException e) {
        throw new LinkageError("Cannot read " + field + ", which was opened.", e);
      }
    }
  }

  private void addValue(@Nullable Object value) {
    if (value instanceof Vec2 vector) {
      digest.addReal(vector.exactX()).addReal(vector.exactY());
    } else if (value instanceof Float || value instanceof Double) {
      digest.addReal(((Number) value).doubleValue());
    } else if (value instanceof Number whole) {
      digest.add(whole.longValue());
    } else if (value instanceof Enum<?> constant) {
      digest.addText(constant.name());
    } else if (value != null) {
      digest.addText(value.toString());
    } else {
      digest.add(-1);
    }
  }

  private static boolean isOurs(Class<?> type) {
    return type.getName().startsWith("ricochet.")
        && type.getProtectionDomain().equals(StateHash.class.getProtectionDomain());
  }

  private static boolean isState(Field field) {
    Class<?> type = field.getType();
    return (type.isPrimitive() || type.isEnum() || type == String.class || type == Vec2.class)
        && (field.getModifiers() & (Modifier.STATIC | Modifier.TRANSIENT)) == 0
        && !field.isSynthetic()
        && field.trySetAccessible();
  }
}
