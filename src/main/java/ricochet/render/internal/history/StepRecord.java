package ricochet.render.internal.history;

import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import org.jspecify.annotations.Nullable;
import ricochet.collision.ColliderComponent;
import ricochet.ecs.Entity;
import ricochet.spatial.internal.Pose;

/** What happened in one step and since the one before, and the colliders as it left them. */
public final class StepRecord {
  /** A ray's two ends, or else the core and radius of a query's shape; in world pixels. */
  @SuppressWarnings("ArrayRecordComponent") // It is only drawn.
  public record Query(boolean ray, double[] xy, double radius, boolean hit) {}

  /** The game's count of steps once this one had ended. */
  public long number;

  /** Counts the levels. Each has its own entity ids. */
  public int level;

  public final Pose camera = new Pose();

  /** In the order of their entities' ids. */
  public List<ColliderRecord> colliders = List.of();

  /** Those that had a contact and were gone by the step's end, as they last stood. */
  public final List<ColliderRecord> gone = new ArrayList<>(0);

  public final List<ContactRecord> contacts = new ArrayList<>(0);
  public final List<Query> queries = new ArrayList<>(0);
  public final List<Move> moves = new ArrayList<>(0);

  /** The entities that teleported or wrapped. */
  public final Set<Entity> jumped = new HashSet<>(0);

  /** The entities of which one move overwrote another. */
  public final Set<Entity> overwritten = new HashSet<>(0);

  /** The channels of its colliders. */
  public Set<String> channels = Set.of();

  /** All events but the contacts. */
  public final List<PartRecord> events = new ArrayList<>(0);

  /** Whether more happened than a step may keep. */
  public boolean partial;

  /** An estimate of the memory that it does not share with the step before. */
  long bytes;

  /** Returns the record of the same collider in this step, gone or not; null if it has none. */
  public @Nullable ColliderRecord find(ColliderRecord same) {
    ColliderRecord found = find(same.entity(), same.collider());
    for (int i = 0; found == null && i < gone.size(); i++) {
      found = gone.get(i).collider().equals(same.collider()) ? gone.get(i) : null;
    }
    return found;
  }

  /** Returns the record of a collider that outlived the step, or null. */
  public @Nullable ColliderRecord find(Entity entity, ColliderComponent collider) {
    int low = 0;
    for (int high = colliders.size(); low < high; ) {
      int middle = (low + high) >>> 1;
      if (colliders.get(middle).entity().id() < entity.id()) {
        low = middle + 1;
      } else {
        high = middle;
      }
    }
    for (; low < colliders.size() && colliders.get(low).entity().equals(entity); low++) {
      if (colliders.get(low).collider().equals(collider)) {
        return colliders.get(low);
      }
    }
    return null;
  }

  public List<Move> movesOf(Entity entity) {
    return moves.stream().filter(move -> move.entity().equals(entity)).toList();
  }
}
