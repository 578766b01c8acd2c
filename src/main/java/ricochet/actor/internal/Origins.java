package ricochet.actor.internal;

import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;
import ricochet.actor.Actor;
import ricochet.ecs.Entity;
import ricochet.ecs.World;
import ricochet.ecs.internal.WorldContext;

/**
 * What a level held when it had just opened, so that a saved game can find the same things in a
 * later opening. It keeps no entity alive.
 */
public final class Origins {
  /** By id: an actor's class, a plain entity's name, or null for what was gone already. */
  private final @Nullable Object[] kinds;

  private final long lastBeforeMode;

  /** Takes the highest id that was given out before the mode began play. */
  public Origins(World world, long lastBeforeMode) {
    this.lastBeforeMode = lastBeforeMode;
    WorldContext context = WorldContext.of(world);
    kinds = new Object[Math.toIntExact(context.lastId()) + 1];
    for (Entity entity : context.everyEntity()) {
      if (entity.isAlive()) {
        Actor actor = entity.get(Actor.class);
        String name = entity.name();
        kinds[(int) entity.id()] = actor != null ? actor.getClass() : name == null ? "" : name;
      }
    }
  }

  public boolean includes(Entity entity) {
    return entity.id() < kinds.length;
  }

  public boolean isModes(Entity entity) {
    return includes(entity) && entity.id() > lastBeforeMode;
  }

  /**
   * Returns those that still live, each under its kind and its number within that kind: "Rock#2".
   * So a recipe that makes more of one kind the next time does not shift the others.
   */
  public Map<String, Entity> living(World world, Function<Class<?>, String> actorNames) {
    Map<String, Entity> living = new LinkedHashMap<>();
    Map<String, Integer> counts = new HashMap<>();
    for (int id = 1; id < kinds.length; id++) {
      if (kinds[id] != null) {
        String kind = kinds[id] instanceof Class<?> type ? actorNames.apply(type) : ":" + kinds[id];
        int number = counts.merge(kind, 1, Integer::sum);
        Entity entity = world.find(id);
        if (entity != null && entity.isAlive()) {
          living.put(kind + "#" + number, entity);
        }
      }
    }
    return living;
  }
}
