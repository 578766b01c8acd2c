package ricochet.render.internal.history;

import org.jspecify.annotations.Nullable;
import ricochet.ecs.Entity;

/**
 * One change to an entity's position, in world pixels. A turn ends where it began.
 *
 * @param previous the same entity's move before it in the step
 * @param call what the engine was running; null between steps
 * @param site the game's line that made it, if there is one and it was looked for
 */
public record Move(
    Entity entity,
    @Nullable Move previous,
    @Nullable Call call,
    @Nullable CallSite site,
    double fromX,
    double fromY,
    double toX,
    double toY,
    boolean jump) {

  /** Less, in pixels, is rounding. */
  private static final double LEAST = 1e-4;

  private static final int MOST_COMPARED = 8;

  public double dx() {
    return toX - fromX;
  }

  public double dy() {
    return toY - fromY;
  }

  public boolean isTurn() {
    return dx() == 0 && dy() == 0;
  }

  /** Names the tick, system or handler. */
  public String who() {
    return call == null ? "the sketch, between steps" : call.name(entity);
  }

  /** Returns the latest of the step's earlier moves that fights with this one, or null. */
  public @Nullable Move overwritten() {
    Move earlier = previous;
    for (int back = 0; earlier != null && back < MOST_COMPARED; back++) {
      if (overwrites(earlier)) {
        return earlier;
      }
      earlier = earlier.previous;
    }
    return null;
  }

  /**
   * Says whether this and an earlier move of the step, by someone else, fight over an axis: one set
   * the position outright, or this one took the other back. Answering a contact is no fight, unless
   * it overwrites another answer.
   */
  private boolean overwrites(Move earlier) {
    if (Call.same(call, earlier.call) || (answersContact() && !earlier.answersContact())) {
      return false;
    }
    boolean outright = isOutright() || (earlier.isOutright() && !earlier.answersContact());
    return fight(dx(), earlier.dx(), outright) || fight(dy(), earlier.dy(), outright);
  }

  private static boolean fight(double later, double earlier, boolean outright) {
    return Math.abs(later) > LEAST
        && Math.abs(earlier) > LEAST
        && (outright || Math.abs(later + earlier) < LEAST);
  }

  private boolean isOutright() {
    return site != null && site.setsPosition();
  }

  private boolean answersContact() {
    return call != null && call.answersContact();
  }
}
