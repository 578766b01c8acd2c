package ricochet.collision.internal.pass;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import org.jspecify.annotations.Nullable;
import ricochet.collision.ColliderComponent;
import ricochet.collision.Response;
import ricochet.collision.internal.CollisionAccess;
import ricochet.collision.internal.broad.Proxies;
import ricochet.geometry.internal.ContactResult;

/** The blocks that character movers have reported, waiting for the pass to announce them. */
final class MoverHits {
  private record MoverHit(
      ColliderComponent a,
      ColliderComponent b,
      long keyA,
      long keyB,
      ContactResult touch,
      double closing,
      @Nullable Runnable answer) {}

  private static final Comparator<MoverHit> ORDER =
      Comparator.comparingLong(MoverHit::keyA).thenComparingLong(MoverHit::keyB);

  private final Proxies proxies;
  private final ContactDispatcher dispatcher;
  private List<MoverHit> waiting = new ArrayList<>();
  private List<MoverHit> due = new ArrayList<>();
  private int next;

  MoverHits(Proxies proxies, ContactDispatcher dispatcher) {
    this.proxies = proxies;
    this.dispatcher = dispatcher;
  }

  /** Takes a touch whose normal points out of {@code other}. */
  void add(
      int moverProxy,
      int otherProxy,
      ContactResult touch,
      double speed,
      boolean rides,
      @Nullable Runnable answer) {
    double closing =
        speed + (rides ? 0 : dispatcher.speedOf(otherProxy, touch.nx, touch.ny, touch, 1));
    ColliderComponent mover = proxies.collider(moverProxy);
    ColliderComponent other = proxies.collider(otherProxy);
    long moverKey = proxies.order(moverProxy);
    long otherKey = proxies.order(otherProxy);
    if (moverKey < otherKey) {
      touch.nx = 0 - touch.nx;
      touch.ny = 0 - touch.ny;
      waiting.add(new MoverHit(mover, other, moverKey, otherKey, touch, closing, answer));
    } else {
      waiting.add(new MoverHit(other, mover, otherKey, moverKey, touch, closing, answer));
    }
  }

  void forget() {
    waiting.clear();
  }

  /** Fixes this pass's blocks. Those that its handlers report wait for the next. */
  void begin() {
    List<MoverHit> spent = due;
    spent.clear();
    due = waiting;
    waiting = spent;
    due.sort(ORDER);
    next = 0;
  }

  /** Announces the blocks that come no later than this pair of keys. */
  void deliverUpTo(long keyA, long keyB) {
    for (; next < due.size(); next++) {
      MoverHit hit = due.get(next);
      if (hit.keyA() > keyA || (hit.keyA() == keyA && hit.keyB() > keyB)) {
        return;
      }
      int a = CollisionAccess.GET.proxy(hit.a());
      int b = CollisionAccess.GET.proxy(hit.b());
      if (proxies.areLive(a, b)
          && proxies.response(a, b) == Response.BLOCK
          && !repeatsEarlier(hit)
          && !dispatcher.hit(a, b, hit.touch(), 1, hit.closing())
          && hit.answer() != null) {
        hit.answer().run();
      }
    }
  }

  /** A mover that meets one surface twice in a step hits it once; a floor and a wall are two. */
  private boolean repeatsEarlier(MoverHit hit) {
    for (int i = next - 1; i >= 0 && ORDER.compare(due.get(i), hit) == 0; i--) {
      ContactResult earlier = due.get(i).touch();
      if (earlier.nx * hit.touch().nx + earlier.ny * hit.touch().ny > 0.9999) {
        return true;
      }
    }
    return false;
  }
}
