package ricochet.collision.internal.broad;

/** What is known of a proxy, a bit each. Other packages may read the public ones. */
public final class ProxyFlags {
  /** Enabled, on an active entity, and so in a grid once refitted. */
  public static final int LIVE = 1;

  /** A plain circle on its entity's position: its centre and radius say it all. */
  public static final int ROUND = 1 << 1;

  /** It has no offset, scale or one-way rule: its shape and its rotation say it all. */
  static final int PLAIN = 1 << 2;

  /**
   * It has a box in {@link ShapeCache}; the box of any other is the one around its outer circle.
   */
  static final int BOXED = 1 << 3;

  /** It has a rotation in {@link ShapeCache}. */
  static final int TURNED = 1 << 4;

  /** The cosine and sine of that rotation are known. */
  static final int TURN_KNOWN = 1 << 5;

  /** It has turned in play, so its box allows for any rotation. */
  static final int SPINS = 1 << 6;

  /** Its box, its two circles and the flags above are out of date. */
  static final int SHAPE_STALE = 1 << 7;

  public static final int CONTINUOUS = 1 << 8;
  static final int IGNORES_ENTITIES = 1 << 9;

  /** A character mover's body. These have grids of their own, which a search may leave out. */
  static final int MOVER = 1 << 30;

  /** Its fat box has room to move in. */
  static final int HAS_MARGIN = 1 << 10;

  /** One of its pairs sleeps, and must be woken when it changes. */
  static final int HAS_SLEEPING_PAIR = 1 << 11;

  /** Removed or destroyed; the row is freed when its overlaps have ended. */
  static final int RETIRED = 1 << 12;

  /** A sweep of this pass has ended at a block that no handler answered. */
  public static final int STOPPED = 1 << 13;

  /** It was teleported since a sweep last asked. */
  static final int JUMPED = 1 << 14;

  // Each says that the row is in a list, and outlives the row's collider.
  public static final int CHANGED = 1 << 15;
  static final int NEEDS_REFIT = 1 << 16;
  static final int NEEDS_PAIRING = 1 << 17;
  static final int LISTED = CHANGED | NEEDS_REFIT | NEEDS_PAIRING;

  /** It is long and thin, and is bounded by one of the {@link Slabs} too. */
  static final int THIN = 1 << 18;

  /** It is a tile layer or a concave polygon. */
  public static final int COMPOUND = 1 << 19;

  /** It has a {@link CurvedPath}. */
  public static final int HAS_PATH = 1 << 27;

  /** It lies across the edges of the bounds; see {@link Seams}. */
  public static final int SEAMLESS = 1 << 28;

  private ProxyFlags() {}
}
