package ricochet.spatial.internal;

import org.jspecify.annotations.Nullable;

/** A transform as a link in a chain of parents, which is what a curved path is made from. */
public interface Frame {
  /** Returns the frame that it follows, or null. */
  @Nullable Frame parent();

  /** Copies its values within its parent, or in the world if it has none. */
  void readLocal(Pose out);

  /**
   * Returns the sum of its own turns, in radians. Unlike the rotation, it does not leap by a whole
   * turn where an angle from atan2 does.
   */
  double winding();
}
