package ricochet.geometry.internal;

import org.jspecify.annotations.Nullable;
import ricochet.geometry.Shape;
import ricochet.internal.util.Friends;

/** A shape's measures at full precision. */
public interface GeometryAccess {
  /** The one implementation. */
  GeometryAccess GET = Friends.load(GeometryAccess.class);

  /** Returns the radius of a circle or of a capsule's ends; 0 for other shapes. */
  double radius(Shape shape);

  /** Returns the overall size along x. */
  double width(Shape shape);

  /** Returns the overall size along y. */
  double height(Shape shape);

  /** Returns the greatest distance of any point of the shape from its local origin. */
  double reach(Shape shape);

  /** Returns the corners of a polygon or an off-centre rectangle; null for a centred shape. */
  @Nullable Outline outline(Shape shape);
}
