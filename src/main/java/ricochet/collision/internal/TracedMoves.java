package ricochet.collision.internal;

import ricochet.collision.internal.broad.Proxies;
import ricochet.ecs.Entity;
import ricochet.spatial.internal.MoveListener;

/** Stands between the transforms and the broad phase while the debugger records. */
public final class TracedMoves implements MoveListener {
  /** Hears of each move of an entity that has a collider, from inside the call that makes it. */
  @FunctionalInterface
  public interface Listener {
    /** A turn goes nowhere. A jump has no path between the two places. */
    void moved(Entity entity, double fromX, double fromY, double toX, double toY, boolean jump);
  }

  private final Proxies proxies;
  private final Listener listener;

  TracedMoves(Proxies proxies, Listener listener) {
    this.proxies = proxies;
    this.listener = listener;
  }

  @Override
  public void moved(int key, double x, double y, boolean jump) {
    double fromX = proxies.x(key);
    double fromY = proxies.y(key);
    proxies.moved(key, x, y, jump);
    if (x != fromX || y != fromY) {
      listener.moved(proxies.entity(key), fromX, fromY, x, y, jump);
    }
  }

  @Override
  public void turned(int key, double rotation) {
    proxies.turned(key, rotation);
    double x = proxies.x(key);
    double y = proxies.y(key);
    listener.moved(proxies.entity(key), x, y, x, y, false);
  }

  @Override
  public void scaled(int key) {
    proxies.scaled(key);
  }

  @Override
  public void pastShifted(int key, double dx, double dy) {
    proxies.pastShifted(key, dx, dy);
  }

  @Override
  public void relinked(int key) {
    proxies.relinked(key);
  }
}
