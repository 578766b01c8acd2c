package ricochet.geometry.internal;

/**
 * A reusable answer from {@link NarrowPhase}. It means something only after a call returned true.
 */
public final class ContactResult {
  /** The unit normal's x: from a to b, or out of the surface for a ray. */
  public double nx;

  /** The unit normal's y. */
  public double ny;

  /** The length of the shortest move that separates the two; 0 for a ray or a clean cast. */
  public double depth;

  /** The x of a point of both, in the world. */
  public double px;

  /** The y of that point. */
  public double py;

  /** The part of a cast's move made before the touch, 0 to 1; a ray's distance; otherwise 0. */
  public double time;

  /**
   * What to sort a cast's hits on separate colliders by. It is {@link #time} for a hit on a face.
   * For a hit on a corner it is the slightly later time at which the corner would be {@link
   * NarrowPhase#SLOP} deep, so the seam between two flush boxes loses to the face beside it.
   */
  public double rank;

  /** The tile (row * columns + column) of whichever side is a grid, else -1. */
  public int piece;

  /** Starts an answer with this normal, at time 0 and with no tile. Adding zero clears -0.0. */
  void begin(double normalX, double normalY, double newDepth) {
    nx = normalX + 0.0;
    ny = normalY + 0.0;
    depth = newDepth;
    time = 0;
    rank = 0;
    piece = -1;
  }

  /** Answers for a ray from (ox, oy) along (dx, dy). */
  void along(double ox, double oy, double dx, double dy, double distance) {
    time = distance + 0.0;
    rank = time;
    px = ox + dx * distance;
    py = oy + dy * distance;
  }
}
