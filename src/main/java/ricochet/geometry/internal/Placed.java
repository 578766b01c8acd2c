package ricochet.geometry.internal;

import java.util.Objects;
import org.jspecify.annotations.Nullable;
import ricochet.geometry.Shape;

/**
 * A shape or tile grid somewhere in the world. It is mutable and meant to be reused, and is empty
 * until it is set. It keeps a transform and no vertices, so it is the same size for every shape.
 */
public final class Placed implements Cloneable {
  enum Kind {
    CIRCLE,
    BOX,
    CAPSULE,
    OUTLINE,
    TILES
  }

  /** A sine or cosine this small is a right angle that was given as a float. */
  private static final double SQUARE = 2e-7;

  Kind kind = Kind.CIRCLE;
  @Nullable Outline outline;
  @Nullable TileGrid grid;
  double x;
  double y;
  double cos = 1;
  double sin;

  /**
   * The stretch along the turned axes: half the size of a box or of a capsule's core, or the signed
   * scale of an outline.
   */
  double sizeX;

  double sizeY;
  double radius;

  /** The bounds, relative to (x, y). */
  double left;

  double top;
  double right;
  double bottom;
  double trailY;
  boolean oneWay;
  boolean seesOneWayAsSolid;
  boolean followsOneWaySlopes;
  private boolean empty = true;

  /** Scales, rotates and then moves a shape here. Clears the trail and {@link #oneWay}. */
  public void set(
      Shape shape, double x, double y, double cos, double sin, double scaleX, double scaleY) {
    GeometryAccess access = GeometryAccess.GET;
    double larger = Math.max(Math.abs(scaleX), Math.abs(scaleY));
    double halfWidth = access.width(shape) / 2;
    if (shape.kind() == Shape.Kind.CIRCLE) {
      setCircle(x, y, halfWidth * larger);
      return;
    }
    reset(x, y);
    boolean level = Math.abs(sin) < SQUARE;
    boolean upright = Math.abs(cos) < SQUARE;
    this.cos = level ? Math.signum(cos) : upright ? 0 : cos;
    this.sin = upright ? Math.signum(sin) : level ? 0 : sin;
    Outline corners = access.outline(shape);
    if (corners != null) {
      setOutline(corners, scaleX, scaleY);
      return;
    }
    double round = access.radius(shape);
    radius = round * larger;
    sizeX = (halfWidth - round) * Math.abs(scaleX);
    sizeY = (access.height(shape) / 2 - round) * Math.abs(scaleY);
    if (shape.kind() == Shape.Kind.RECT) {
      kind = Kind.BOX;
      empty = sizeX == 0 || sizeY == 0;
    } else {
      kind = sizeX + sizeY == 0 ? Kind.CIRCLE : Kind.CAPSULE;
      empty = radius == 0;
    }
    centreBounds(
        Math.abs(this.cos) * sizeX + Math.abs(this.sin) * sizeY + radius,
        Math.abs(this.sin) * sizeX + Math.abs(this.cos) * sizeY + radius);
  }

  private void setOutline(Outline corners, double scaleX, double scaleY) {
    kind = Kind.OUTLINE;
    outline = corners;
    sizeX = scaleX;
    sizeY = scaleY;
    radius = 0;
    empty = corners.isEmpty() || scaleX == 0 || scaleY == 0;
    double minX = Double.POSITIVE_INFINITY;
    double minY = minX;
    double maxX = -minX;
    double maxY = -minX;
    double[] xy = corners.xy;
    for (int i = 0; i < xy.length; i += 2) {
      double px = turnedX(xy[i] * scaleX, xy[i + 1] * scaleY);
      double py = turnedY(xy[i] * scaleX, xy[i + 1] * scaleY);
      minX = Math.min(minX, px);
      maxX = Math.max(maxX, px);
      minY = Math.min(minY, py);
      maxY = Math.max(maxY, py);
    }
    left = minX;
    top = minY;
    right = maxX;
    bottom = maxY;
  }

  /** Puts a circle here. Clears the trail and {@link #oneWay}. */
  public void setCircle(double x, double y, double radius) {
    reset(x, y);
    kind = Kind.CIRCLE;
    this.radius = radius;
    empty = radius == 0;
    centreBounds(radius, radius);
  }

  /** Puts a grid's top-left corner at (x, y). Clears the trail and {@link #oneWay}. */
  public void setTiles(TileGrid grid, double x, double y) {
    reset(x, y);
    kind = Kind.TILES;
    this.grid = grid;
    radius = 0;
    left = 0 - grid.overhang();
    top = left;
    right = grid.columns() * grid.tileWidth() + grid.overhang();
    bottom = grid.rows() * grid.tileHeight() + grid.overhang();
    empty = grid.columns() == 0 || grid.rows() == 0;
  }

  private void reset(double newX, double newY) {
    moveTo(newX, newY);
    outline = null;
    grid = null;
    trailY = 0;
    oneWay = false;
  }

  private void centreBounds(double halfWidth, double halfHeight) {
    left = -halfWidth;
    top = -halfHeight;
    right = halfWidth;
    bottom = halfHeight;
  }

  /** Moves the origin to (x, y) and changes nothing else. */
  public void moveTo(double x, double y) {
    this.x = x;
    this.y = y;
  }

  /** Says how far it has moved since the step began. Only one-way tests read it, and only dy. */
  public void trail(double dx, double dy) {
    trailY = dy;
  }

  /** Makes it meet only what began the step above its top, and then with a vertical normal. */
  public void oneWay(boolean on) {
    oneWay = on;
  }

  /** Makes it meet one-way shapes and tiles from every side, as a probe does. Setting keeps it. */
  public void seesOneWayAsSolid(boolean on) {
    seesOneWayAsSolid = on;
  }

  /**
   * Makes its casts land anywhere on the upper side of a one-way piece that is no level box, with
   * the true normal, as a character must. Setting keeps it.
   */
  public void followsOneWaySlopes(boolean on) {
    followsOneWaySlopes = on;
  }

  /** Returns the origin's x. */
  public double x() {
    return x;
  }

  /** Returns the origin's y. */
  public double y() {
    return y;
  }

  /** Returns the least x in the world. */
  public double minX() {
    return x + left;
  }

  /** Returns the least y in the world. */
  public double minY() {
    return y + top;
  }

  /** Returns the greatest x in the world. */
  public double maxX() {
    return x + right;
  }

  /** Returns the greatest y in the world. */
  public double maxY() {
    return y + bottom;
  }

  /** Tells whether it has no area. A grid's cells can change, so a cleared grid is not empty. */
  public boolean isEmpty() {
    return empty;
  }

  /** Tells whether one of its own faces has a box wholly outside it. False proves nothing. */
  public boolean isClearOf(double minX, double minY, double maxX, double maxY) {
    double toX = (minX + maxX) / 2 - x;
    double toY = (minY + maxY) / 2 - y;
    double halfX = (maxX - minX) / 2 + NarrowPhase.SLOP;
    double halfY = (maxY - minY) / 2 + NarrowPhase.SLOP;
    if (kind == Kind.BOX || kind == Kind.CAPSULE) {
      double c = Math.abs(cos);
      double s = Math.abs(sin);
      return Math.abs(cos * toY - sin * toX) - s * halfX - c * halfY > sizeY + radius
          || Math.abs(cos * toX + sin * toY) - c * halfX - s * halfY > sizeX + radius;
    }
    if (outline == null || empty || isCompound()) {
      return false;
    }
    double[] hull = outline.pieces[0];
    for (int i = 0; i < hull.length; i += 4) {
      double nx = turnedX(hull[i + 2] / sizeX, hull[i + 3] / sizeY);
      double ny = turnedY(hull[i + 2] / sizeX, hull[i + 3] / sizeY);
      double nearest = nx * toX + ny * toY - Math.abs(nx) * halfX - Math.abs(ny) * halfY;
      if (nearest > hull[i] * hull[i + 2] + hull[i + 1] * hull[i + 3]) {
        return true;
      }
    }
    return false;
  }

  /** Returns the radius of a circle at the origin that lies inside it; 0 or less for none. */
  public double innerRadius() {
    if (empty || isCompound()) {
      return 0;
    }
    if (outline == null) {
      return kind == Kind.BOX ? Math.min(sizeX, sizeY) : radius;
    }
    double[] hull = outline.pieces[0];
    double nearest = Double.POSITIVE_INFINITY;
    for (int i = 0; i < hull.length; i += 4) {
      nearest = Math.min(nearest, hull[i] * hull[i + 2] + hull[i + 1] * hull[i + 3]);
    }
    return nearest * Math.min(Math.abs(sizeX), Math.abs(sizeY));
  }

  /** Returns the grid, which a {@link TileOutline} draws, or null for a shape. */
  public @Nullable TileGrid grid() {
    return grid;
  }

  /** Returns how far the tested shape reaches beyond its {@link #core}. */
  public double radius() {
    return radius;
  }

  /**
   * Returns the world x, y pairs of the tested shape before rounding: a circle's centre, the ends
   * of a capsule's axis, or the corners of anything else. A grid has none.
   */
  public double[] core() {
    double[] xy =
        switch (kind) {
          case CIRCLE -> new double[] {0, 0};
          case CAPSULE -> new double[] {-1, -1, 1, 1};
          case BOX -> new double[] {-1, -1, 1, -1, 1, 1, -1, 1};
          case OUTLINE -> Objects.requireNonNull(outline).xy.clone();
          case TILES -> new double[0];
        };
    for (int i = 0; i < xy.length; i += 2) {
      double u = xy[i] * sizeX;
      double v = xy[i + 1] * sizeY;
      xy[i] = x + turnedX(u, v);
      xy[i + 1] = y + turnedY(u, v);
    }
    return xy;
  }

  Placed copy() {
    try {
      return (Placed) super.clone();
    } catch (CloneNotSupportedException e) {
      throw new LinkageError("Placed is Cloneable.", e);
    }
  }

  /** Returns about how many of its convex pieces, at most, another shape can meet at once. */
  double piecesAgainst(Placed other) {
    if (grid != null) {
      return (1 + (other.right - other.left) / grid.tileWidth())
          * (1 + (other.bottom - other.top) / grid.tileHeight());
    }
    return outline == null ? 1 : outline.pieces.length;
  }

  double turnedX(double u, double v) {
    return cos * u - sin * v;
  }

  double turnedY(double u, double v) {
    return sin * u + cos * v;
  }

  /** Tells whether it may have more than one convex piece. */
  public boolean isCompound() {
    return grid != null || (outline != null && outline.pieces.length > 1);
  }

  /** Puts one convex piece into {@code hull}, with the origin at (ox, oy). */
  void load(int piece, double ox, double oy, Hull hull) {
    if (outline != null) {
      loadPiece(outline.pieces[piece], ox, oy, hull);
    } else if (grid != null) {
      grid.load(piece, ox, oy, hull);
    } else if (kind == Kind.CIRCLE) {
      hull.clear(1, radius);
      hull.add(ox, oy, 0, 0);
    } else {
      // A capsule's core is a box with one side of no length.
      hull.clear(4, radius);
      if (sizeX > 0) {
        hull.add(ox + turnedX(-sizeX, -sizeY), oy + turnedY(-sizeX, -sizeY), sin, -cos);
      }
      if (sizeY > 0) {
        hull.add(ox + turnedX(sizeX, -sizeY), oy + turnedY(sizeX, -sizeY), cos, sin);
      }
      if (sizeX > 0) {
        hull.add(ox + turnedX(sizeX, sizeY), oy + turnedY(sizeX, sizeY), -sin, cos);
      }
      if (sizeY > 0) {
        hull.add(ox + turnedX(-sizeX, sizeY), oy + turnedY(-sizeX, sizeY), -cos, -sin);
      }
    }
  }

  private void loadPiece(double[] local, double ox, double oy, Hull hull) {
    int count = local.length / 4;
    boolean mirrored = (sizeX < 0) != (sizeY < 0);
    boolean even = Math.abs(sizeX) == Math.abs(sizeY);
    // Normals stretch by the inverse of the scale.
    double stretchX = Math.copySign(even ? 1 : sizeY, sizeX);
    double stretchY = Math.copySign(even ? 1 : sizeX, sizeY);
    hull.clear(count, 0);
    for (int i = 0; i < count; i++) {
      // A mirror reverses the winding, so the faces are read backwards, each from its far end.
      int face = mirrored ? count - 1 - i : i;
      int vertex = mirrored && i > 0 ? count - i : i;
      double u = local[4 * vertex] * sizeX;
      double v = local[4 * vertex + 1] * sizeY;
      double nu = local[4 * face + 2] * stretchX;
      double nv = local[4 * face + 3] * stretchY;
      if (!even) {
        double length = Math.sqrt(nu * nu + nv * nv);
        nu /= length;
        nv /= length;
      }
      hull.add(ox + turnedX(u, v), oy + turnedY(u, v), turnedX(nu, nv), turnedY(nu, nv));
    }
  }
}
