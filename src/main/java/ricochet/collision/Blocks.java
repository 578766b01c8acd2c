package ricochet.collision;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import ricochet.geometry.internal.Touch;

/** The blocks that character movers have reported, waiting for the pass to announce them. */
final class Blocks {
  private record Block(
      ColliderComponent a, ColliderComponent b, long keyA, long keyB, Touch touch) {}

  private static final Comparator<Block> ORDER =
      Comparator.comparingLong(Block::keyA).thenComparingLong(Block::keyB);

  private final Proxies proxies;
  private final Announcer announcer;
  private List<Block> waiting = new ArrayList<>();
  private List<Block> due = new ArrayList<>();
  private int next;

  Blocks(Proxies proxies, Announcer announcer) {
    this.proxies = proxies;
    this.announcer = announcer;
  }

  /** Takes a touch whose normal points out of {@code other}. */
  void add(ColliderComponent mover, ColliderComponent other, Touch touch) {
    long moverKey = proxies.order[mover.proxy];
    long otherKey = proxies.order[other.proxy];
    if (moverKey < otherKey) {
      touch.nx = 0 - touch.nx;
      touch.ny = 0 - touch.ny;
      waiting.add(new Block(mover, other, moverKey, otherKey, touch));
    } else {
      waiting.add(new Block(other, mover, otherKey, moverKey, touch));
    }
  }

  void forget() {
    waiting.clear();
  }

  /** Fixes this pass's blocks. Those that its handlers report wait for the next. */
  void begin() {
    List<Block> spent = due;
    spent.clear();
    due = waiting;
    waiting = spent;
    due.sort(ORDER);
    next = 0;
  }

  /** Announces the blocks that come no later than this pair of keys. */
  void deliverUpTo(long keyA, long keyB) {
    for (; next < due.size(); next++) {
      Block block = due.get(next);
      if (block.keyA() > keyA || (block.keyA() == keyA && block.keyB() > keyB)) {
        return;
      }
      int a = block.a().proxy;
      int b = block.b().proxy;
      if (proxies.areLive(a, b)
          && proxies.response(a, b) == Response.BLOCK
          && !repeatsEarlier(block)) {
        announcer.touched(Announcer.Kind.HIT, a, b, block.touch(), 1);
      }
    }
  }

  /** A mover that meets one surface twice in a step hits it once; a floor and a wall are two. */
  private boolean repeatsEarlier(Block block) {
    for (int i = next - 1; i >= 0 && ORDER.compare(due.get(i), block) == 0; i--) {
      Touch earlier = due.get(i).touch();
      if (earlier.nx * block.touch().nx + earlier.ny * block.touch().ny > 0.9999) {
        return true;
      }
    }
    return false;
  }
}
