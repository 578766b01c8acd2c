package ricochet.data.internal.tiled;

import java.util.ArrayList;
import java.util.List;
import java.util.function.UnaryOperator;
import org.jspecify.annotations.Nullable;
import ricochet.data.internal.text.Node;
import ricochet.geometry.Shape;
import ricochet.geometry.Vec2;
import ricochet.geometry.internal.TilePieces;

/**
 * An object, with all that it has from its template and its tile.
 *
 * @param position its centre, or the origin of its points; with its layer's offset
 * @param rotation clockwise radians about the position
 * @param points of a polygon or polyline, from the position
 * @param tile an id with its flips, or 0
 * @param sortY the y that Tiled sorts it by
 */
public record TiledObject(
    Node at,
    int id,
    String name,
    String type,
    Form form,
    Vec2 position,
    double rotation,
    Vec2 size,
    List<Vec2> points,
    int tile,
    double sortY,
    boolean visible,
    double opacity,
    @Nullable Element text,
    Properties properties) {
  /** How thick a polyline is when it collides, in pixels. */
  private static final double LINE_WIDTH = 1;

  /** Tiles and text are rectangles, and so is a point, with no size. */
  public enum Form {
    RECTANGLE,
    ELLIPSE,
    CAPSULE,
    POLYGON,
    POLYLINE
  }

  /** Returns its area around its position: no shape for a point, and one a segment for a line. */
  public List<Shape> shapes() {
    List<Shape> shapes = new ArrayList<>();
    double width = size.exactX();
    double height = size.exactY();
    if (form == Form.POLYGON && points.size() >= 3) {
      at.answerFor(() -> shapes.add(Shape.polygon(points)));
    } else if (!points.isEmpty()) {
      for (int i = 1; i < points.size(); i++) {
        addSegment(points.get(i - 1), points.get(i), shapes);
      }
    } else if (width > 0 && height > 0) {
      shapes.add(
          switch (form) {
            case CAPSULE -> Shape.capsule(width, height);
            case ELLIPSE ->
                width == height
                    ? Shape.circle(width / 2)
                    : Shape.polygon(TilePieces.rounded(width, height, width / 2, height / 2));
            default -> Shape.rect(width, height);
          });
    }
    return shapes;
  }

  /** Takes a point from its own coordinates to those of its layer. */
  public Vec2 place(Vec2 local) {
    return position.plus(turn(local, rotation));
  }

  /** Returns a shape with every corner moved, as a polygon. */
  public static Shape mapped(Shape shape, UnaryOperator<Vec2> move) {
    return Shape.polygon(TilePieces.corners(shape).stream().map(move).toList());
  }

  /** Turns a point clockwise. Right angles are exact, so that turned boxes still line up. */
  static Vec2 turn(Vec2 point, double radians) {
    double cos = exact(StrictMath.cos(radians));
    double sin = exact(StrictMath.sin(radians));
    return Vec2.of(
        cos * point.exactX() - sin * point.exactY(), sin * point.exactX() + cos * point.exactY());
  }

  private static double exact(double ratio) {
    return Math.abs(ratio) < 1e-12 ? 0 : ratio;
  }

  private static void addSegment(Vec2 from, Vec2 to, List<Shape> shapes) {
    Vec2 along = to.minus(from);
    double length = StrictMath.hypot(along.exactX(), along.exactY());
    if (length > 1e-6) {
      Vec2 side = Vec2.of(-along.exactY(), along.exactX()).times(LINE_WIDTH / 2 / length);
      shapes.add(
          Shape.polygon(List.of(from.minus(side), to.minus(side), to.plus(side), from.plus(side))));
    }
  }
}
