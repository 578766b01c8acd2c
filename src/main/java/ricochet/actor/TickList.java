package ricochet.actor;

import java.util.Arrays;
import java.util.Comparator;
import org.jspecify.annotations.Nullable;
import ricochet.ecs.Entity;
import ricochet.event.internal.Guard;
import ricochet.event.internal.Observer;

/**
 * The actors that override tick and the ticking components, flat, in entity order. One that leaves
 * makes a hole and one that joins is appended; the list is put right only as a step starts.
 */
final class TickList {
  static final int UNLISTED = -1;

  private static final Comparator<Object> BY_ENTITY =
      Comparator.comparingLong(ticker -> entityOf(ticker).id());

  private final Guard guard;
  private @Nullable Object[] rows = new Object[16];
  private int size;
  private int holes;
  private long highestId;
  private boolean unsorted;

  /** How many rows there were when the step began. The others wait for the next. */
  private int due;

  TickList(Guard guard) {
    this.guard = guard;
  }

  void add(Entity entity, Object ticker) {
    if (size == rows.length) {
      rows = Arrays.copyOf(rows, size * 2);
    }
    unsorted |= entity.id() < highestId;
    highestId = Math.max(highestId, entity.id());
    put(size++, ticker);
  }

  void remove(int row) {
    rows[row] = null;
    holes++;
  }

  void startStep() {
    if (unsorted || holes * 4 > size) {
      closeHoles();
    }
    if (unsorted) {
      // Stable, so an actor stays ahead of its components and they keep their order.
      Arrays.sort(rows, 0, size, BY_ENTITY);
      closeHoles();
      unsorted = false;
    }
    due = size;
  }

  void tick(float dt, boolean paused) {
    Observer observer = guard.observer;
    for (int row = 0; row < due; row++) {
      Object ticker = rows[row];
      if (observer != null && ticker != null) {
        observer.enter(Observer.Kind.TICK, ticker);
      }
      try {
        if (ticker instanceof Actor actor) {
          if (actor.isMarked(Actor.AWAKE) && (!paused || actor.isMarked(Actor.IGNORES_PAUSE))) {
            actor.tick(dt);
          }
        } else if (ticker instanceof TickingComponent component && isDue(component, paused)) {
          component.tick(dt);
        }
      } catch (Throwable thrown) {
        guard.record(thrown);
      }
      if (observer != null && ticker != null) {
        observer.leave();
      }
    }
  }

  private static boolean isDue(TickingComponent component, boolean paused) {
    Entity entity = component.entity();
    if (!paused || !entity.isActive()) {
      return entity.isActive();
    }
    Actor actor = entity.get(Actor.class);
    return actor != null && actor.isMarked(Actor.IGNORES_PAUSE);
  }

  /** Also tells every ticker its row. */
  private void closeHoles() {
    int kept = 0;
    for (int row = 0; row < size; row++) {
      Object ticker = rows[row];
      if (ticker != null) {
        put(kept++, ticker);
      }
    }
    Arrays.fill(rows, kept, size, null);
    size = kept;
    holes = 0;
  }

  void put(int row, Object ticker) {
    rows[row] = ticker;
    if (ticker instanceof Actor actor) {
      actor.tickRow = row;
    } else {
      ((TickingComponent) ticker).tickRow = row;
    }
  }

  private static Entity entityOf(Object ticker) {
    return ticker instanceof Actor actor ? actor.entity() : ((TickingComponent) ticker).entity();
  }
}
