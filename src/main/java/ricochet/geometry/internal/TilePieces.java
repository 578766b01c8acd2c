package ricochet.geometry.internal;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.function.UnaryOperator;
import ricochet.geometry.Shape;
import ricochet.geometry.Vec2;

/** The convex pieces of a tile's shapes, in pixels from its cell's top-left corner. Immutable. */
public final class TilePieces {
  /** How far, in pixels, the polygon of a curve may lie inside it. */
  private static final double FLATNESS = 0.05;

  private static final int MOST_SIDES_A_QUARTER = 16;

  /** Each in the layout of a {@code Hull}. */
  private final List<double[]> pieces = new ArrayList<>();

  /** Takes shapes, and the map from their coordinates to the cell's. Curves become polygons. */
  public TilePieces(List<Shape> shapes, UnaryOperator<Vec2> toCell) {
    for (Shape shape : shapes) {
      Shape placed = Shape.polygon(corners(shape).stream().map(toCell).toList());
      Outline outline = GeometryAccess.GET.outline(placed);
      if (outline != null) {
        Collections.addAll(pieces, outline.pieces);
      }
    }
  }

  /** Returns a shape's corners, or those of the polygon that stands for a round one. */
  public static List<Vec2> corners(Shape shape) {
    GeometryAccess exact = GeometryAccess.GET;
    double radius = exact.radius(shape);
    return shape.points().isEmpty()
        ? rounded(exact.width(shape), exact.height(shape), radius, radius)
        : shape.points();
  }

  /** Returns the polygon of a centred box whose corners are quarters of an ellipse. */
  public static List<Vec2> rounded(double width, double height, double radiusX, double radiusY) {
    double angle = Math.sqrt(8 * FLATNESS / Math.max(FLATNESS, Math.max(radiusX, radiusY)));
    int sides = (int) Math.min(MOST_SIDES_A_QUARTER, Math.ceil(Math.PI / 2 / angle));
    List<Vec2> points = new ArrayList<>();
    for (int quarter = 0; quarter < 4; quarter++) {
      int signX = quarter == 0 || quarter == 3 ? 1 : -1;
      int signY = quarter < 2 ? 1 : -1;
      for (int i = 0; i <= sides; i++) {
        int step = quarter % 2 == 0 ? i : sides - i;
        double cos = StrictMath.sin(Math.PI / 2 * (sides - step) / sides);
        double sin = StrictMath.sin(Math.PI / 2 * step / sides);
        points.add(
            Vec2.of(
                signX * (width / 2 - radiusX * (1 - cos)) + 0.0,
                signY * (height / 2 - radiusY * (1 - sin)) + 0.0));
      }
    }
    return points.stream().distinct().count() < 3 ? points : points.stream().distinct().toList();
  }

  /** Says whether they are just the whole of a cell of this size. */
  public boolean fill(double width, double height) {
    if (pieces.size() != 1 || pieces.get(0).length != 16) {
      return false;
    }
    double[] box = pieces.get(0);
    for (int i = 0; i < box.length; i += 4) {
      if ((box[i] != 0 && box[i] != width) || (box[i + 1] != 0 && box[i + 1] != height)) {
        return false;
      }
    }
    return true;
  }

  int count() {
    return pieces.size();
  }

  /** Returns how far they stick out of a cell of this size, on the side where that is most. */
  double overhang(double width, double height) {
    double most = 0;
    for (double[] piece : pieces) {
      for (int i = 0; i < piece.length; i += 4) {
        most = Math.max(most, Math.max(-piece[i], piece[i] - width));
        most = Math.max(most, Math.max(-piece[i + 1], piece[i + 1] - height));
      }
    }
    return most;
  }

  void load(int nth, double left, double top, Hull hull) {
    double[] piece = pieces.get(nth);
    hull.clear(piece.length / 4, 0);
    for (int i = 0; i < piece.length; i += 4) {
      hull.add(left + piece[i], top + piece[i + 1], piece[i + 2], piece[i + 3]);
    }
  }
}
