package ricochet.data.internal.scene;

import com.google.common.collect.Sets;
import java.util.List;
import java.util.Set;
import org.jspecify.annotations.Nullable;
import ricochet.actor.Actor;
import ricochet.actor.ChildOf;
import ricochet.actor.Pawn;
import ricochet.actor.internal.ActorAccess;
import ricochet.actor.internal.Origins;
import ricochet.collision.ColliderComponent;
import ricochet.ecs.Entity;
import ricochet.render.Drawable;
import ricochet.ui.GameMenu;

/** Finds the displays that a save leaves out instead of refusing them, since code makes them. */
final class Huds {
  private Huds() {}

  /**
   * Returns those that cannot be written, collide with nothing, and are a menu, the mode's or drawn
   * only in screen space; and their descendants.
   */
  static Set<Entity> among(List<Entity> entities, SceneWriter trial, @Nullable Origins origins) {
    Set<Entity> huds = Sets.newIdentityHashSet();
    for (Entity entity : entities) {
      if (isDisplay(entity, origins) && !canWrite(trial, entity)) {
        huds.add(entity);
      }
    }
    if (!huds.isEmpty()) {
      entities.stream().filter(entity -> descendsFrom(entity, huds)).forEach(huds::add);
    }
    return huds;
  }

  static boolean descendsFrom(Entity entity, Set<Entity> ancestors) {
    ChildOf link = entity.isAlive() ? entity.get(ChildOf.class) : null;
    Entity parent = link == null ? null : ActorAccess.GET.parent(link);
    return parent != null && (ancestors.contains(parent) || descendsFrom(parent, ancestors));
  }

  static boolean isDisplay(Entity entity, @Nullable Origins origins) {
    if (entity.get(ColliderComponent.class) != null || entity.get(Actor.class) instanceof Pawn) {
      return false;
    }
    return entity.get(Actor.class) instanceof GameMenu
        || (origins != null && origins.isModes(entity))
        || (entity.get(Drawable.class) != null
            && entity.all(Drawable.class).stream().allMatch(Drawable::isScreenSpace));
  }

  private static boolean canWrite(SceneWriter trial, Entity entity) {
    try {
      trial.describe(entity);
      return true;
    } catch (UnsavableException e) {
      return false;
    }
  }
}
