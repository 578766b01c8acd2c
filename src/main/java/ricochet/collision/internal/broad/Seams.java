package ricochet.collision.internal.broad;

import static ricochet.collision.internal.broad.FatBoxes.MAX_X;
import static ricochet.collision.internal.broad.FatBoxes.MAX_Y;
import static ricochet.collision.internal.broad.FatBoxes.MIN_X;
import static ricochet.collision.internal.broad.FatBoxes.MIN_Y;
import static ricochet.collision.internal.broad.ProxyFlags.SEAMLESS;

import java.util.BitSet;
import ricochet.geometry.Bounds;
import ricochet.geometry.internal.ContactResult;
import ricochet.internal.util.Ints;
import ricochet.spatial.internal.SpaceContext;

/**
 * The images of seamless proxies: the same shapes, a width or a height of the bounds away.
 *
 * <p>An image has no row and no pair of its own, so an overlap lasts while a side wraps. Instead a
 * search is repeated on the other sides of the bounds, and a pair is tested once for each image.
 * Image 0 is the proxy itself, and images n and {@code IMAGES - n} lie on opposite sides: they are
 * the cells of a 3 by 3 grid, counted on from the middle one.
 */
public final class Seams {
  public static final int IMAGES = 9;

  /** Adds the proxies whose fat boxes meet a box. */
  interface Search {
    void add(double minX, double minY, double maxX, double maxY, Ints out);
  }

  private final Proxies proxies;
  private final SpaceContext space;
  private final Ints found = new Ints();
  private final BitSet listed = new BitSet();
  private Bounds paired;
  private int count;

  /** The farthest that a seamless proxy's fat box has reached out of the bounds. */
  private double overhang;

  Seams(Proxies proxies, SpaceContext space) {
    this.proxies = proxies;
    this.space = space;
    paired = space.bounds();
  }

  public boolean areUsed() {
    return count > 0;
  }

  public double shiftX(int image) {
    return (double) ((image + 4) % IMAGES % 3 - 1) * space.bounds().width();
  }

  public double shiftY(int image) {
    return (double) ((image + 4) % IMAGES / 3 - 1) * space.bounds().height();
  }

  /** Says whether an image exists: whether it comes into the bounds, anywhere along its path. */
  public boolean has(int proxy, int image) {
    if (image == 0 || !proxies.is(proxy, SEAMLESS)) {
      return image == 0;
    }
    Bounds bounds = space.bounds();
    return side(proxy, MIN_X) + shiftX(image) < bounds.right()
        && side(proxy, MAX_X) + shiftX(image) > bounds.left()
        && side(proxy, MIN_Y) + shiftY(image) < bounds.bottom()
        && side(proxy, MAX_Y) + shiftY(image) > bounds.top();
  }

  /** Says whether a is to be tested against b as shifted for an image. */
  public boolean joins(int a, int b, int image) {
    return (proxies.is(a, SEAMLESS) && proxies.is(b, SEAMLESS))
        || has(b, image)
        || has(a, (IMAGES - image) % IMAGES);
  }

  /** Says whether the boxes around the paths of a and of that image of b meet. */
  public boolean mayMeet(int a, int b, int image) {
    return side(b, MIN_X) + shiftX(image) <= side(a, MAX_X)
        && side(b, MAX_X) + shiftX(image) >= side(a, MIN_X)
        && side(b, MIN_Y) + shiftY(image) <= side(a, MAX_Y)
        && side(b, MAX_Y) + shiftY(image) >= side(a, MIN_Y)
        && joins(a, b, image);
  }

  /**
   * Returns the shift, along x (0) or y (1), to the image of b that is nearest to a. Shapes so
   * large that they might meet on both sides get none.
   *
   * @param apart from the middle of a to that of b
   * @param size the sum of their sizes along the axis
   */
  public double nearestShift(int a, int b, int axis, double apart, double size) {
    if ((proxies.flagsOfEither(a, b) & SEAMLESS) == 0) {
      return 0;
    }
    double length = axis == 0 ? space.bounds().width() : space.bounds().height();
    return size < length && Math.abs(apart) > length / 2 ? -Math.copySign(length, apart) : 0;
  }

  /** Brings a point of a contact, which is in a's coordinates, to where it is seen. */
  public void fold(int a, int b, int image, ContactResult touch) {
    Bounds bounds = space.bounds();
    if (image != 0 || (proxies.is(a, SEAMLESS) && proxies.is(b, SEAMLESS))) {
      touch.px = fold(touch.px, bounds.left(), bounds.width());
      touch.py = fold(touch.py, bounds.top(), bounds.height());
    }
  }

  /** Asks anew whether a proxy is seamless. One that has retired is not. */
  void choose(int proxy) {
    boolean seamless =
        !proxies.is(proxy, ProxyFlags.RETIRED) && space.wraps().isSeamless(proxies.entity[proxy]);
    if (seamless != proxies.is(proxy, SEAMLESS)) {
      proxies.set(proxy, SEAMLESS, seamless);
      count += seamless ? 1 : -1;
    }
  }

  /** Takes note of a seamless proxy's new fat box. */
  void fitted(int proxy) {
    Bounds bounds = space.bounds();
    FatBoxes boxes = proxies.boxes;
    overhang = Math.max(overhang, bounds.left() - boxes.side(proxy, MIN_X));
    overhang = Math.max(overhang, bounds.top() - boxes.side(proxy, MIN_Y));
    overhang = Math.max(overhang, boxes.side(proxy, MAX_X) - bounds.right());
    overhang = Math.max(overhang, boxes.side(proxy, MAX_Y) - bounds.bottom());
  }

  /** Has every seamless proxy fitted and paired again if the bounds have changed. */
  void followBounds() {
    if (count > 0 && !space.bounds().equals(paired)) {
      paired = space.bounds();
      overhang = 0;
      for (int proxy = 1; proxy < proxies.end; proxy++) {
        if (proxies.is(proxy, SEAMLESS)) {
          proxies.invalidate(proxy);
        }
      }
    }
  }

  /** Says whether a box meets a proxy's fat box on another side of the bounds. */
  boolean meetsAcross(int proxy, double minX, double minY, double maxX, double maxY) {
    for (int image = 1; image < IMAGES; image++) {
      double x = shiftX(image);
      double y = shiftY(image);
      if (proxies.boxes.meets(proxy, minX + x, minY + y, maxX + x, maxY + y)) {
        return true;
      }
    }
    return false;
  }

  /** Adds what a search finds on the other sides: all if the box is seamless, else only what is. */
  void searchAcross(
      Search search, boolean all, double minX, double minY, double maxX, double maxY, Ints out) {
    Bounds bounds = space.bounds();
    found.clear();
    for (int image = 1; image < IMAGES; image++) {
      double x = shiftX(image);
      double y = shiftY(image);
      if (minX + x <= bounds.right() + overhang
          && maxX + x >= bounds.left() - overhang
          && minY + y <= bounds.bottom() + overhang
          && maxY + y >= bounds.top() - overhang) {
        search.add(minX + x, minY + y, maxX + x, maxY + y, found);
      }
    }
    if (found.size == 0) {
      return;
    }
    listed.clear();
    for (int i = 0; i < out.size; i++) {
      listed.set(out.items[i]);
    }
    for (int i = 0; i < found.size; i++) {
      int proxy = found.items[i];
      if ((all || proxies.is(proxy, SEAMLESS)) && !listed.get(proxy)) {
        listed.set(proxy);
        out.add(proxy);
      }
    }
  }

  /** Returns a side of the box around a proxy's whole path, in the world. */
  private double side(int proxy, int side) {
    int axis = side % 2;
    double outwards = side < MAX_X ? -1 : 1;
    double reach =
        proxies.is(proxy, ProxyFlags.HAS_PATH) && proxies.curves.bend(proxy) > 0
            ? proxies.reach(proxy) + proxies.curves.stray(proxy)
            : proxies.side(proxy, side) * outwards;
    double behind = Math.max(0, -proxies.travelled(proxy, axis) * outwards);
    return (axis == 0 ? proxies.x(proxy) : proxies.y(proxy)) + (reach + behind) * outwards;
  }

  private static double fold(double value, double start, double length) {
    return value < start ? value + length : value > start + length ? value - length : value;
  }
}
