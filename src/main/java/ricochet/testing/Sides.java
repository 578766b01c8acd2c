package ricochet.testing;

import java.util.Collection;
import org.jspecify.annotations.Nullable;
import ricochet.actor.Actor;
import ricochet.actor.internal.ActorAccess;
import ricochet.ecs.Entity;
import ricochet.ecs.internal.EcsAccess;
import ricochet.spatial.Transform;

/** Finds the entity that stands for an actor in a contact, also for a mock or a spy. */
final class Sides {
  private Sides() {}

  /** Returns an entity whose actor is this very object. */
  static Entity of(Actor actor) {
    Entity own = ownEntity(actor);
    if (own != null) {
      // A spy is a copy, whose entity still holds the original.
      ActorAccess.GET.takeOver(own, actor);
      return own;
    }
    Entity stubbed = stubsEntity(actor) ? actor.entity() : null;
    if (stubbed != null) {
      return stubbed;
    }
    Entity standIn = new Entity();
    EcsAccess.GET.put(standIn, actor);
    return standIn.add(new Transform());
  }

  /** Null in a mock, which ran no constructor. A call would fail {@code verifyNoInteractions}. */
  private static @Nullable Entity ownEntity(Actor actor) {
    return EcsAccess.GET.actorsEntity(actor);
  }

  /** By reflection, since the library does not depend on Mockito. */
  private static boolean stubsEntity(Actor mock) {
    try {
      ClassLoader loader = mock.getClass().getClassLoader();
      Object details =
          Class.forName("org.mockito.Mockito", true, loader)
              .getMethod("mockingDetails", Object.class)
              .invoke(null, mock);
      Object stubbings =
          Class.forName("org.mockito.MockingDetails", true, loader)
              .getMethod("getStubbings")
              .invoke(details);
      return ((Collection<?>) stubbings)
          .stream().anyMatch(each -> each.toString().contains(".entity()"));
    } catch (ReflectiveOperationException anotherLibrarysMock) {
      return true;
    }
  }
}
