package ricochet.collision.internal;

import ricochet.geometry.Bounds;
import ricochet.geometry.internal.Placed;
import ricochet.geometry.internal.TileGrid;

/** Hears of contacts and queries as they happen, for the overlay. All is in world pixels. */
public interface Tracer {
  /**
   * A pathfinder's latest path or field. It is asked for only when drawn, since a field is large.
   */
  @FunctionalInterface
  interface Ways {
    /** Gives at least the arrows in a part of the world, from tail to tip. */
    void show(Bounds view, TileGrid.EdgeConsumer arrows);
  }

  /** A pathfinder was used. */
  void ways(Ways ways);

  /** A hit ({@code blocks}) or a begin, with its normal from a to b. */
  void contact(double x, double y, double normalX, double normalY, double depth, boolean blocks);

  /** A ray, or the path of a cast shape, as far as it went. */
  void ray(double fromX, double fromY, double toX, double toY, boolean hit);

  /** A query's shape, valid during the call only. A point query's is a circle of radius 0. */
  void probe(Placed shape, boolean hit);
}
