package ricochet.spatial.internal;

/** Hears of each change to the transforms that carry a key. The broad phase is one. */
public interface MoveListener {
  /** The transform is now at (x, y). A jump has no path between the two places. */
  void moved(int key, double x, double y, boolean jump);

  /** The transform's rotation has changed. */
  void turned(int key, double rotation);

  /** The transform's scale has changed. */
  void scaled(int key);

  /** The start of the transform's path has been carried across the bounds, as it will be next. */
  void pastShifted(int key, double dx, double dy);

  /** Its chain of parents has changed, or whether it collides with them, or how they wrap. */
  void relinked(int key);
}
