package ricochet.bench;

import java.util.ArrayDeque;
import java.util.Map;

/**
 * Plays a layout on a physics library's collision layer alone, in the order of Ricochet's step.
 *
 * @param <H> the library's handle on a body
 */
abstract class Peer<H> implements Contender {
  final Tally tally = new Tally();
  private final Layout layout;
  private final ArrayDeque<H> movers = new ArrayDeque<>();

  Peer(Layout layout) {
    this.layout = layout;
  }

  abstract H add(Body body);

  abstract void remove(H handle);

  /** Advances the handle's body, tells the library, and returns the body. */
  abstract Body move(H handle);

  /** Tallies the nearest hit. As in Ricochet, a ray from inside a circle hits it at once. */
  abstract void cast(Sight sight);

  /** Tallies the contacts that began and ended. */
  abstract void detect();

  /** Adds the opening bodies. Those that stand still are never visited again. */
  final Contender start() {
    for (Body body : layout.bodies) {
      H handle = add(body);
      if (body.moves()) {
        movers.add(handle);
      }
    }
    if (movers.isEmpty()) {
      detect();
    }
    return this;
  }

  @Override
  public final void step() {
    for (int i = 0; i < layout.turnover; i++) {
      remove(movers.remove());
    }
    for (H handle : movers) {
      Body body = move(handle);
      if (body.looks) {
        cast(body.ahead());
      }
    }
    for (int i = 0; i < layout.turnover; i++) {
      movers.add(add(layout.newcomer()));
    }
    for (Sight sight : layout.sights) {
      cast(sight);
    }
    if (!movers.isEmpty()) {
      detect();
    }
  }

  @Override
  public final Map<String, Double> counts() {
    return tally.counts();
  }
}
