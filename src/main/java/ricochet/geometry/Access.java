package ricochet.geometry;

import org.jspecify.annotations.Nullable;
import ricochet.geometry.internal.GeometryAccess;
import ricochet.geometry.internal.Outline;

/** Opens this package to the rest of the library. */
final class Access implements GeometryAccess {
  @Override
  public double radius(Shape shape) {
    return shape.exactRadius();
  }

  @Override
  public double width(Shape shape) {
    return shape.width;
  }

  @Override
  public double height(Shape shape) {
    return shape.height;
  }

  @Override
  public double reach(Shape shape) {
    if (shape.outline != null) {
      return shape.outline.reach();
    }
    return shape.kind() == Shape.Kind.RECT
        ? Math.sqrt(shape.width * shape.width + shape.height * shape.height) / 2
        : Math.max(shape.width, shape.height) / 2;
  }

  @Override
  public @Nullable Outline outline(Shape shape) {
    return shape.outline;
  }
}
