package ricochet.spatial.internal;

import org.jspecify.annotations.Nullable;
import ricochet.ecs.Entity;
import ricochet.internal.util.Ints;

/** A transform as a link in a chain of parents. */
public interface Frame {
  Entity entity();

  /** Returns the frame that it follows, or null. */
  @Nullable Frame parent();

  /** Jumps to a pose within a parent, which must not descend from it, and follows that. */
  void follow(Frame parent, Pose local, boolean collidesWithAncestors);

  /** Stays where it is, and follows nothing. */
  void release();

  /** Says whether it descends from an entity and does not collide with its ancestors. */
  boolean shuns(Entity other);

  void setCollidesWithAncestors(boolean collides);

  /** Copies its values within its parent, or in the world if it has none. */
  void readLocal(Pose out);

  /** Moves a child to a place within its parent. */
  void moveLocal(double x, double y);

  /** Turns a child to an angle within its parent. */
  void turnLocal(double rotation);

  /**
   * Returns the sum of its own turns, in radians. Unlike the rotation, it does not leap by a whole
   * turn where an angle from atan2 does.
   */
  double winding();

  /** Adds the {@link MoveListener} keys of its descendants, parents first. */
  void addDescendantKeys(Ints out);
}
