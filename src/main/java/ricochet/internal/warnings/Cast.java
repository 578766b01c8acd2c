package ricochet.internal.warnings;

import java.util.Collection;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;
import ricochet.actor.Actor;
import ricochet.collision.ColliderComponent;
import ricochet.collision.Response;
import ricochet.collision.internal.Channels;
import ricochet.collision.internal.CollisionWorld;
import ricochet.ecs.Entity;
import ricochet.ecs.World;
import ricochet.ecs.internal.EcsAccess;
import ricochet.ecs.internal.WorldContext;

/** The classes of actor that a game has spawned. */
final class Cast {
  /** A survey reads so many of each class at most, so that a crowd costs no frame. */
  private static final int MOST_SURVEYED = 200;

  private final Map<Class<?>, Role> roles = new LinkedHashMap<>();

  /** Returns the actor's role if it is the first of its class, and otherwise null. */
  @Nullable Role joined(Actor actor, Supplier<@Nullable Channels> file) {
    Role known = roles.get(actor.getClass());
    if (known != null) {
      if (known.specimen == null) {
        known.specimen = actor;
      }
      return null;
    }
    Role role = new Role(actor.getClass());
    roles.put(role.type, role);
    role.specimen = actor;
    role.noteColliders(actor, file.get());
    return role;
  }

  @SuppressWarnings("ReferenceEquality") // A game's equals is its own code, which must not run.
  void ending(Actor actor, Supplier<@Nullable Channels> file) {
    Role role = roles.get(actor.getClass());
    if (role != null && role.specimen == actor) {
      role.specimen = null;
      // A bullet may be gone before any survey, with what its beginPlay set.
      if (!role.hasEnded) {
        role.hasEnded = true;
        role.noteColliders(actor, file.get());
      }
    }
  }

  /** Notes the colliders of the living actors. It opens no query, which would have to be kept. */
  void survey(World world, @Nullable Channels file) {
    CollisionWorld collision = CollisionWorld.of(world);
    Map<Role, Integer> counts = new LinkedHashMap<>();
    for (Entity entity : WorldContext.of(world).everyEntity()) {
      Actor actor = entity.isAlive() ? EcsAccess.GET.attached(entity, Actor.class) : null;
      Role role = actor == null ? null : roles.get(actor.getClass());
      if (actor != null && role != null && counts.merge(role, 1, Integer::sum) <= MOST_SURVEYED) {
        role.noteColliders(actor, file);
        for (ColliderComponent collider : entity.all(ColliderComponent.class)) {
          role.blocks |= collision.strongestResponse(collider) == Response.BLOCK;
        }
      }
    }
  }

  @Nullable Role role(Class<?> type) {
    return roles.get(type);
  }

  Collection<Role> roles() {
    return roles.values();
  }
}
