package ricochet.collision.internal.broad;

import static ricochet.collision.internal.broad.FatBoxes.MAX_X;
import static ricochet.collision.internal.broad.FatBoxes.MAX_Y;
import static ricochet.collision.internal.broad.FatBoxes.MIN_X;
import static ricochet.collision.internal.broad.FatBoxes.MIN_Y;

import java.util.ArrayList;
import java.util.List;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;
import ricochet.internal.util.Ints;

/**
 * Gives each live proxy a fat box and files it in a grid.
 *
 * <p>What stands still has a tight box and is never looked at again. What moves gets room in the
 * direction it is going, and costs the grids nothing until it has used that up. A query first
 * refits only what has left its box, so it is as cheap after a move as before.
 */
public final class BroadPhase {
  /**
   * A mover's room is this times the root of its pixels a step. More room means fewer refits but
   * more pairs, and their sum is least at about the root.
   */
  private static final double ROOM = 10;

  /** Cells of 32 pixels; smaller ones pay only in a crowd, where they go down to 4. */
  private static final int USUAL_LEVEL = 5;

  /** Level i has cells of 2 to the power i pixels; the last holds any float. */
  private static final int LAST_LEVEL = 130;

  static final int MOST_CROWDING = 3;

  final Proxies proxies;
  private final ProxyGeometry geometry;

  /** The grids of all filters that hold something. */
  final List<HashGrid> occupied = new ArrayList<>();

  /** Proxies whose boxes were stretched over a long sweep, to shrink once the pass is over. */
  private final Ints stretched = new Ints();

  public BroadPhase(Proxies proxies, ProxyGeometry geometry) {
    this.proxies = proxies;
    this.geometry = geometry;
  }

  /** Brings the grids up to date. It leaves the pairs alone, so a handler may query. */
  public void refit() {
    proxies.seams.followBounds();
    Ints toRefit = proxies.toRefit;
    for (int i = 0; i < toRefit.size; i++) {
      int proxy = toRefit.items[i];
      proxies.set(proxy, ProxyFlags.NEEDS_REFIT, false);
      proxies.enlist(proxy, ProxyFlags.NEEDS_PAIRING, proxies.toPair);
      if (proxies.is(proxy, ProxyFlags.LIVE)) {
        fit(proxy);
        if (proxies.is(proxy, ProxyFlags.SEAMLESS)) {
          proxies.seams.fitted(proxy);
        }
      } else {
        file(proxy, null);
      }
    }
    toRefit.clear();
  }

  /** Says whether a proxy is a character mover's body. */
  public void setMover(int proxy, boolean mover) {
    if (proxy != 0 && proxies.is(proxy, ProxyFlags.MOVER) != mover) {
      proxies.set(proxy, ProxyFlags.MOVER, mover);
      proxies.enlist(proxy, ProxyFlags.NEEDS_REFIT, proxies.toRefit);
    }
  }

  public void afterPass() {
    while (stretched.size > 0) {
      proxies.enlist(stretched.pop(), ProxyFlags.NEEDS_REFIT, proxies.toRefit);
    }
  }

  /** Finds the proxies whose fat boxes meet a box, among the filters that are wanted. */
  public void search(
      Predicate<FilterData> wanted, double minX, double minY, double maxX, double maxY, Ints out) {
    refit();
    out.clear();
    addAll(wanted, minX, minY, maxX, maxY, out);
    if (proxies.seams.areUsed()) {
      proxies.seams.searchAcross(
          (left, top, right, bottom, to) -> addAll(wanted, left, top, right, bottom, to),
          false,
          minX,
          minY,
          maxX,
          maxY,
          out);
    }
  }

  /** Does the same among the filters that {@code proxy} can pair with. Refit first. */
  public void searchPartners(
      int proxy, double minX, double minY, double maxX, double maxY, Ints out) {
    searchAmong(proxies.filter[proxy].partners, proxy, true, minX, minY, maxX, maxY, out);
  }

  /** Does the same among those that block it, with or without the bodies of character movers. */
  public void searchBlockers(
      int proxy, boolean withMovers, double minX, double minY, double maxX, double maxY, Ints out) {
    searchAmong(proxies.filter[proxy].blockers, proxy, withMovers, minX, minY, maxX, maxY, out);
  }

  private void searchAmong(
      List<FilterData> filters,
      int proxy,
      boolean withMovers,
      double minX,
      double minY,
      double maxX,
      double maxY,
      Ints out) {
    out.clear();
    addAmong(filters, withMovers, minX, minY, maxX, maxY, out);
    if (proxies.seams.areUsed()) {
      proxies.seams.searchAcross(
          (left, top, right, bottom, to) ->
              addAmong(filters, withMovers, left, top, right, bottom, to),
          proxies.is(proxy, ProxyFlags.SEAMLESS),
          minX,
          minY,
          maxX,
          maxY,
          out);
    }
  }

  private void addAll(
      Predicate<FilterData> wanted, double minX, double minY, double maxX, double maxY, Ints out) {
    for (int i = 0; i < occupied.size(); i++) {
      if (wanted.test(occupied.get(i).filter)) {
        add(occupied.get(i), minX, minY, maxX, maxY, out);
      }
    }
  }

  private void addAmong(
      List<FilterData> filters,
      boolean withMovers,
      double minX,
      double minY,
      double maxX,
      double maxY,
      Ints out) {
    for (int i = 0; i < filters.size(); i++) {
      List<HashGrid> grids = filters.get(i).occupied;
      for (int g = 0; g < grids.size(); g++) {
        if (withMovers || !grids.get(g).ofMovers) {
          add(grids.get(g), minX, minY, maxX, maxY, out);
        }
      }
    }
  }

  private void add(HashGrid grid, double minX, double minY, double maxX, double maxY, Ints out) {
    int from = out.size;
    grid.search(minX, minY, maxX, maxY, out);
    if (proxies.slabs.areUsed()) {
      proxies.slabs.dropClear(from, minX, minY, maxX, maxY, out);
    }
  }

  /** Fits a proxy's box to its path as it is now, and finds its partners' boxes that meet it. */
  public void searchAround(int proxy, Ints out) {
    proxies.enlist(proxy, ProxyFlags.NEEDS_REFIT, proxies.toRefit);
    refit();
    FatBoxes boxes = proxies.boxes;
    searchPartners(
        proxy,
        boxes.side(proxy, MIN_X),
        boxes.side(proxy, MIN_Y),
        boxes.side(proxy, MAX_X),
        boxes.side(proxy, MAX_Y),
        out);
  }

  private void fit(int proxy) {
    if (proxies.is(proxy, ProxyFlags.SHAPE_STALE)) {
      geometry.measure(proxy);
    }
    double x = proxies.x(proxy);
    double y = proxies.y(proxy);
    double dx = x - proxies.start[proxy * 2];
    double dy = y - proxies.start[proxy * 2 + 1];
    double left = proxies.side(proxy, MIN_X);
    double top = proxies.side(proxy, MIN_Y);
    double right = proxies.side(proxy, MAX_X);
    double bottom = proxies.side(proxy, MAX_Y);
    boolean curved = proxies.curves.bend(proxy) > 0;
    boolean thin = proxies.is(proxy, ProxyFlags.THIN);
    if (curved) {
      // On the way it may have faced in any direction.
      right = bottom = proxies.reach(proxy) + proxies.curves.stray(proxy);
      left = top = -right;
      stretched.add(proxy);
    }
    double size = Math.max(right - left, bottom - top);
    double speed = Math.max(Math.abs(dx), Math.abs(dy));
    int crowding = proxies.crowding[proxy];
    FilterData filter = proxies.filter[proxy];
    int level = Math.max(USUAL_LEVEL - crowding, levelFor(speed == 0 ? size : size * 1.25));

    // The room is limited so that the box still fits a cell of its size class.
    double wanted = Math.max(ROOM * Math.sqrt(speed), thin ? 0 : size / 4) / (1 << crowding);
    double room = speed == 0 ? 0 : Math.min(wanted, (Math.scalb(1.0, level) - size) * 0.98);
    if (!proxies.is(proxy, ProxyFlags.HAS_MARGIN)) {
      // Things that set off together would otherwise all run out of room in the same step.
      room *= 0.2 + 0.8 * ((proxy * 0x9E3779B9) >>> 8) / (1 << 24);
    }
    proxies.set(proxy, ProxyFlags.HAS_MARGIN, speed > 0);
    double pad = room / 16;
    double ahead = speed == 0 ? 0 : (room - 2 * pad) / speed;
    double behind = 0;
    if (speed > 0 && (proxies.is(proxy, ProxyFlags.CONTINUOUS) || filter.isSweptAgainst())) {
      behind = -1;
      ahead = Math.max(0, ahead - 1);
      if (speed > room) {
        stretched.add(proxy);
      }
    }
    proxies.boxes.set(
        proxy,
        x + left + Math.min(dx * ahead, dx * behind) - pad,
        y + top + Math.min(dy * ahead, dy * behind) - pad,
        x + right + Math.max(dx * ahead, dx * behind) + pad,
        y + bottom + Math.max(dy * ahead, dy * behind) + pad);
    if (thin) {
      proxies.slabs.fit(proxy, curved);
    }
    level = Math.max(level, levelFor(proxies.boxes.size(proxy)));
    file(proxy, filter.grid(level, proxies.is(proxy, ProxyFlags.MOVER), proxies.boxes));
  }

  /** Returns the level of the smallest cells that are about this large, so 32.01 is still 32. */
  private static int levelFor(double size) {
    return Math.min(LAST_LEVEL, Math.getExponent(size * 0.97) + 1);
  }

  private void file(int proxy, @Nullable HashGrid grid) {
    HashGrid old = proxies.grid[proxy];
    if (old != null) {
      old.remove(proxy);
    }
    if (grid != old) {
      proxies.grid[proxy] = grid;
      if (old != null && old.count == 0) {
        occupied.remove(old);
        old.filter.occupied.remove(old);
      }
      if (grid != null && grid.count == 0) {
        occupied.add(grid);
        grid.filter.occupied.add(grid);
      }
    }
    if (grid != null) {
      grid.add(proxy);
    }
  }
}
