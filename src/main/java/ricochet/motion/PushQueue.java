package ricochet.motion;

import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;
import ricochet.collision.ColliderComponent;

/**
 * The movers that have yet to catch up with what moved around them. One that is pushed or carried
 * queues its neighbours, so a push runs down a row of any length, in any spawn order, at a cost in
 * proportion to the row.
 *
 * <p>It is first in, first out, and a pushed mover goes in behind its neighbours. So those that it
 * was pushed into always give way before it could back out of them.
 */
final class PushQueue {
  /** How often one mover may be moved in a run. Only a row that is being crushed needs a limit. */
  private static final int MAX_PUSHES = 8;

  /** One mover's part in a run. */
  static final class Entry {
    /** How far it has been moved in this run. */
    double x;

    double y;

    /** The neighbours that were moved since its last turn. */
    final List<MoverState> pushers = new ArrayList<>();

    private long run;
    private int pushes;
    private boolean queued;

    boolean isSpent() {
      return pushes >= MAX_PUSHES;
    }
  }

  private final MoverShape body;
  private final ArrayDeque<CharacterMover> waiting = new ArrayDeque<>();
  private final List<ColliderComponent> near = new ArrayList<>();
  private long run;

  PushQueue(MoverShape body) {
    this.body = body;
  }

  /** Starts a run, in which nobody has been moved yet. */
  void begin() {
    waiting.clear();
    run++;
  }

  /** Returns a mover's entry for this run. */
  Entry join(MoverState footing) {
    Entry entry = footing.push;
    if (entry.run != run) {
      entry.run = run;
      entry.x = 0;
      entry.y = 0;
      entry.pushes = 0;
      entry.queued = false;
      entry.pushers.clear();
    }
    return entry;
  }

  void add(CharacterMover mover) {
    Entry entry = join(mover.footing());
    if (!entry.queued) {
      entry.queued = true;
      waiting.add(mover);
    }
  }

  @Nullable CharacterMover poll() {
    CharacterMover mover = waiting.poll();
    if (mover != null) {
      mover.footing().push.queued = false;
    }
    return mover;
  }

  /** If the loaded body has been moved, queues the movers along its way. Says whether any are. */
  boolean spread(CharacterMover mover) {
    double dx = body.movedX();
    double dy = body.movedY();
    if (dx == 0 && dy == 0) {
      return false;
    }
    Entry own = body.footing.push;
    own.x += dx;
    own.y += dy;
    own.pushes++;
    body.gather(-dx, -dy, MoverShape.PROBE, near);
    boolean any = false;
    for (int i = 0; i < near.size(); i++) {
      CharacterMover other = near.get(i).entity().get(CharacterMover.class);
      if (other != null) {
        add(other);
        other.footing().push.pushers.add(body.footing);
        any = true;
      }
    }
    if (any) {
      add(mover); // To learn whether they all gave way.
    }
    return any;
  }
}
