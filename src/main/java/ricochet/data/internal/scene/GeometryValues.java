package ricochet.data.internal.scene;

import static ricochet.data.internal.text.Wording.quote;

import java.util.List;
import java.util.Map;
import ricochet.data.internal.text.KnownKeys;
import ricochet.data.internal.text.Node;
import ricochet.data.internal.text.Wording;
import ricochet.geometry.Bounds;
import ricochet.geometry.Shape;
import ricochet.geometry.Vec2;
import ricochet.geometry.internal.GeometryAccess;

/** Vectors, bounds and shapes as a scene writes them. */
public final class GeometryValues {
  /** Keeps a few bytes of a file from asking for a great deal of memory. */
  private static final int MAX_SIDES = 64;

  private static final List<String> SHAPES =
      List.of("circle", "rect", "rectFromCorner", "capsule", "polygon", "regularPolygon");

  private GeometryValues() {}

  public static List<Double> write(Vec2 vector) {
    return List.of(vector.exactX(), vector.exactY());
  }

  public static List<Double> write(Bounds bounds) {
    return List.of(
        (double) bounds.left(),
        (double) bounds.top(),
        (double) bounds.width(),
        (double) bounds.height());
  }

  static Map<String, Object> write(Shape shape) {
    GeometryAccess exact = GeometryAccess.GET;
    double width = exact.width(shape);
    double height = exact.height(shape);
    return switch (shape.kind()) {
      case CIRCLE -> Map.of("circle", exact.radius(shape));
      case CAPSULE -> Map.of("capsule", List.of(width, height));
      case POLYGON ->
          Map.of("polygon", shape.points().stream().map(GeometryValues::write).toList());
      case RECT -> {
        Vec2 corner = shape.points().get(0);
        yield exact.outline(shape) == null
            ? Map.of("rect", List.of(width, height))
            : Map.of("rectFromCorner", List.of(corner.exactX(), corner.exactY(), width, height));
      }
    };
  }

  /** Returns a list of as many numbers as there are names. */
  static double[] numbers(Node node, String... names) {
    return node.tuple(names).stream().mapToDouble(Node::number).toArray();
  }

  public static Vec2 vector(Node node) {
    double[] xy = numbers(node, "x", "y");
    return Vec2.of(xy[0], xy[1]);
  }

  /** Reads [x, y], or one number for both. */
  static Vec2 pair(Node node) {
    return node.isList() ? vector(node) : Vec2.of(node.number(), node.number());
  }

  public static Bounds bounds(Node node) {
    double[] box = numbers(node, "left", "top", "width", "height");
    return Bounds.of(box[0], box[1], box[2], box[3]);
  }

  static Shape shape(Node node) {
    if (!node.isMap() || node.entries().size() != 1) {
      throw node.mustBe("one shape, like {\"circle\": 10} or {\"rect\": [40, 20]}");
    }
    Node size = node.entries().values().iterator().next();
    String kind = KnownKeys.match(size.key(), SHAPES);
    if (kind == null) {
      throw size.fault(quote(size.key()) + " is no shape. Write " + Wording.either(SHAPES) + ".");
    }
    return switch (kind) {
      case "circle" -> Shape.circle(size.number());
      case "polygon" -> Shape.polygon(size.items().stream().map(GeometryValues::vector).toList());
      case "regularPolygon" -> {
        double radius = numbers(size, "sides", "radius")[1];
        yield Shape.regularPolygon((int) size.items().get(0).whole(3, MAX_SIDES), radius);
      }
      case "rectFromCorner" -> {
        double[] box = numbers(size, "x", "y", "width", "height");
        yield Shape.rectFromCorner(box[0], box[1], box[2], box[3]);
      }
      default -> {
        double[] box = numbers(size, "width", "height");
        yield kind.equals("rect") ? Shape.rect(box[0], box[1]) : Shape.capsule(box[0], box[1]);
      }
    };
  }
}
