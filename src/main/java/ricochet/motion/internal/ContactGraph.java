package ricochet.motion.internal;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import org.jspecify.annotations.Nullable;
import ricochet.collision.internal.BodyColliders;
import ricochet.geometry.internal.ContactResult;

/** A world's bodies and the touches between them, and the delivery of a touch as a hit. */
final class ContactGraph {
  private record Veto(int lower, int higher, int piece) {
    static Veto of(int one, int other, int piece) {
      return new Veto(Math.min(one, other), Math.max(one, other), piece);
    }
  }

  /** Sorting the touches this often lets the loops over them read the bodies in order. */
  private static final int TIDY_STEPS = 32;

  private static final Comparator<Touch> BY_BODY = Comparator.comparingInt(touch -> touch.a.index);

  final BodyColliders colliders;

  /** The length of a step, in seconds. */
  final double dt;

  /** Those that take part in this step, each at its index less one. */
  final List<Body> bodies = new ArrayList<>();

  final List<Touch> touches = new ArrayList<>();

  long step;

  /** Counts the hits that ran the game's code, after each of which anything may have changed. */
  int handled;

  private final Set<Veto> vetoes = new HashSet<>();
  private final ContactResult result = new ContactResult();
  private final List<Body> waking = new ArrayList<>();
  private boolean anyEnded;
  private boolean handledBefore;

  ContactGraph(BodyColliders colliders, double dt) {
    this.colliders = colliders;
    this.dt = dt;
  }

  void beginStep() {
    if (step % TIDY_STEPS == 0) {
      touches.sort(BY_BODY);
    }
    step++;
    handledBefore = handled > 0;
    handled = 0;
    vetoes.clear();
    bodies.clear();
    colliders.releaseAll();
  }

  /** Returns the body that a proxy belongs to, or null for a solid. */
  @Nullable Body bodyOf(int proxy) {
    int index = colliders.bodyOf(proxy);
    return index == 0 ? null : bodies.get(index - 1);
  }

  void add(Touch touch) {
    touches.add(touch);
    touch.a.touches.add(touch);
    if (touch.b != null) {
      touch.b.touches.add(touch);
    }
  }

  void end(Touch touch) {
    touch.ended = true;
    anyEnded = true;
    touch.a.touches.remove(touch);
    if (touch.b != null) {
      touch.b.touches.remove(touch);
      colliders.release(touch.proxyA, touch.proxyB);
    }
  }

  /** Takes the ended touches out of the list. Never call it from a loop over that. */
  void compact() {
    if (anyEnded) {
      touches.removeIf(touch -> touch.ended);
      anyEnded = false;
    }
  }

  /** Wakes a body, and all that touch it through others. */
  void wake(@Nullable Body first) {
    if (first == null || !first.asleep) {
      return;
    }
    rouse(first);
    while (!waking.isEmpty()) {
      for (Touch touch : waking.remove(waking.size() - 1).touches) {
        rouse(touch.a);
        rouse(touch.b);
      }
    }
  }

  /** Says whether a handler has vetoed these two colliders, at this tile, in this step. */
  boolean isVetoed(int one, int other, int piece) {
    return !vetoes.isEmpty() && vetoes.contains(Veto.of(one, other, piece));
  }

  /** Says whether nothing can have changed a touch's colliders, and no handler hears its hits. */
  boolean isQuiet(Touch touch) {
    return handled == 0 && !handledBefore && touch.a.quiet && touch.b != null && touch.b.quiet;
  }

  /** Delivers a touch as a hit, and says whether it is to be answered. */
  boolean tell(Touch touch, double time, double closing) {
    touch.told = step;
    if (!isQuiet(touch) && colliders.isHandled(touch.proxyA, touch.proxyB)) {
      handled++;
    }
    result.nx = touch.nx;
    result.ny = touch.ny;
    result.px = touch.px;
    result.py = touch.py;
    result.piece = touch.piece;
    result.depth = Math.max(0, -touch.gap);
    if (colliders.hit(touch.proxyA, touch.proxyB, result, time, Math.max(0, closing))) {
      vetoes.add(Veto.of(touch.proxyA, touch.proxyB, touch.piece));
      return false;
    }
    return true;
  }

  private void rouse(@Nullable Body body) {
    if (body != null && body.asleep) {
      body.asleep = false;
      body.calm = 0;
      body.nearSolid = true; // Its pairs may have slept too, so none can be ruled out.
      waking.add(body);
    }
  }
}
