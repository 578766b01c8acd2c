package ricochet.data.internal.scene;

import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import ricochet.actor.internal.ActorAccess;
import ricochet.ecs.Entity;
import ricochet.ecs.World;
import ricochet.ecs.internal.WorldContext;

/**
 * Puts a scene that was read without fault into a world.
 *
 * <p>Loading runs each actor's {@code beginPlay}, since its timers and subscriptions cannot be
 * saved. For an actor saved in play, the rest of what that does has happened before. So once all
 * have begun, what it spawned is discarded and the saved values are set again.
 */
final class SceneSpawner {
  private final SceneReader scene;
  private final TypeCatalog catalog;
  private final World world;
  private final boolean anyResumes;

  /** Those whose {@code beginPlay} has not started, in order. */
  private final ArrayDeque<PendingEntity> waiting = new ArrayDeque<>();

  private final List<Entity> spawnedAgain = new ArrayList<>();
  private final List<Entity> skippedSpawns = new ArrayList<>();
  private int running;

  SceneSpawner(SceneReader scene, TypeCatalog catalog, World world) {
    this.scene = scene;
    this.catalog = catalog;
    this.world = world;
    anyResumes = scene.pendingEntities.stream().anyMatch(pending -> pending.resumes);
  }

  void place() {
    if (scene.pendingEntities.stream().anyMatch(this::isSetAgain)) {
      for (PendingEntity pending : scene.pendingEntities) {
        if (pending.actor != null && !pending.isOriginal) {
          waiting.add(pending);
          ActorAccess.GET.aroundBeginPlay(pending.actor, hook -> begin(pending, hook));
        }
      }
    }
    boolean noneBegins = waiting.isEmpty();
    ActorAccess.GET.together(world, this::addAll);
    if (noneBegins && anyResumes) {
      finish();
    }
  }

  private void addAll() {
    try {
      for (PendingEntity pending : scene.pendingEntities) {
        if (!pending.isOriginal) {
          world.add(pending.entity);
        }
      }
      for (PendingEntity pending : scene.pendingEntities) {
        if (pending.isOriginal && pending.entity.isAlive()) {
          pending.attachLate(catalog::skips);
        }
      }
    } catch (RuntimeException e) { // A class that the world refuses, as for a misspelt hook.
      scene.pendingEntities.forEach(pending -> pending.entity.destroy());
      throw e;
    }
  }

  private void begin(PendingEntity pending, Runnable beginPlay) {
    long lastId = WorldContext.of(world).lastId();
    waiting.remove(pending);
    running++;
    try {
      beginPlay.run();
    } finally {
      running--;
      for (long id = lastId + 1; pending.resumes && id <= WorldContext.of(world).lastId(); id++) {
        Entity spawned = world.find(id);
        if (spawned != null) {
          (catalog.skipsWhole(spawned) ? skippedSpawns : spawnedAgain).add(spawned);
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
    Set<Entity> duplicates = new LinkedHashSet<>(spawnedAgain);
    if (duplicates.stream().anyMatch(entity -> entity.isAlive() && Huds.isDisplay(entity, null))) {
      // The save left these out, so they are no duplicates.
      Set<Entity> huds = SceneWriter.of(world, catalog, /* forSlot= */ false).huds;
      spawnedAgain.stream().filter(huds::contains).forEach(skippedSpawns::add);
      duplicates.removeAll(huds);
    }
    if (scene.pendingEntities.stream().anyMatch(p -> Huds.descendsFrom(p.entity, duplicates))) {
      setAgain(); // Or it would die with the duplicate that its beginPlay made its parent.
    }
    skippedSpawns.stream().filter(e -> Huds.descendsFrom(e, duplicates)).forEach(duplicates::add);
    ActorAccess.GET.discard(world, List.copyOf(duplicates));
    setAgain();
  }

  private void setAgain() {
    for (PendingEntity pending : scene.pendingEntities) {
      if (pending.actor != null && isSetAgain(pending)) {
        pending.attachLate(catalog::skips);
      }
    }
    scene.fillAgain(this::isSetAgain);
  }

  /** A resumed actor's {@code beginPlay} may have changed a plain entity too. */
  private boolean isSetAgain(PendingEntity pending) {
    return pending.entity.isAlive()
        && (pending.resumes || pending.hasLateParts() || (anyResumes && pending.actor == null));
  }
}
