package ricochet.data.internal.scene;

import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.List;
import ricochet.actor.internal.ActorAccess;
import ricochet.ecs.Entity;
import ricochet.ecs.World;
import ricochet.ecs.internal.WorldContext;

/**
 * Puts a scene that was read without fault into a world.
 *
 * <p>Loading runs each actor's {@code beginPlay}, since its timers and subscriptions cannot be
 * saved. For an actor saved in play, the rest of what that does has happened before. So once all
 * have begun, what it spawned is destroyed and the saved values are set again.
 */
final class Placement {
  private final SceneReader scene;
  private final Catalog catalog;
  private final World world;
  private final boolean anyResumes;

  /** Those whose {@code beginPlay} has not started, in order. */
  private final ArrayDeque<Draft> waiting = new ArrayDeque<>();

  private final List<Entity> spawnedAgain = new ArrayList<>();
  private int running;

  Placement(SceneReader scene, Catalog catalog, World world) {
    this.scene = scene;
    this.catalog = catalog;
    this.world = world;
    anyResumes = scene.drafts.stream().anyMatch(draft -> draft.resumes);
  }

  void place() {
    if (scene.drafts.stream().anyMatch(this::isSetAgain)) {
      for (Draft draft : scene.drafts) {
        if (draft.actor != null) {
          waiting.add(draft);
          ActorAccess.GET.aroundBeginPlay(draft.actor, hook -> begin(draft, hook));
        }
      }
    }
    ActorAccess.GET.together(world, this::addAll);
  }

  private void addAll() {
    try {
      scene.drafts.forEach(draft -> world.add(draft.entity));
    } catch (RuntimeException e) { // A class that the world refuses, as for a misspelt hook.
      scene.drafts.forEach(draft -> draft.entity.destroy());
      throw e;
    }
  }

  private void begin(Draft draft, Runnable beginPlay) {
    long lastId = WorldContext.of(world).lastId();
    waiting.remove(draft);
    running++;
    try {
      beginPlay.run();
    } finally {
      running--;
      for (long id = lastId + 1; draft.resumes && id <= WorldContext.of(world).lastId(); id++) {
        Entity spawned = world.find(id);
        if (spawned != null && !catalog.skipsWhole(spawned)) {
          spawnedAgain.add(spawned);
        }
      }
      while (!waiting.isEmpty() && !waiting.element().entity.isAlive()) {
        waiting.remove();
      }
      if (waiting.isEmpty() && running == 0) {
        finish();
      }
    }
  }

  private void finish() {
    spawnedAgain.forEach(Entity::destroy);
    for (Draft draft : scene.drafts) {
      if (draft.actor != null && isSetAgain(draft)) {
        draft.attachLate(catalog::skips);
      }
    }
    scene.fillAgain(this::isSetAgain);
  }

  /** A resumed actor's {@code beginPlay} may have changed a plain entity too. */
  private boolean isSetAgain(Draft draft) {
    return draft.entity.isAlive()
        && (draft.resumes || draft.hasLateParts() || (anyResumes && draft.actor == null));
  }
}
