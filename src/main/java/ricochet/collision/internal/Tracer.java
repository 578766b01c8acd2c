package ricochet.collision.internal;

import ricochet.geometry.internal.Placed;

/** Hears of contacts and queries as they happen, for the overlay. All is in world pixels. */
public interface Tracer {
  /** A hit ({@code blocks}) or a begin, with its normal from a to b. */
  void contact(double x, double y, double normalX, double normalY, double depth, boolean blocks);

  /** A ray, or the path of a cast shape, as far as it went. */
  void ray(double fromX, double fromY, double toX, double toY, boolean hit);

  /** A query's shape, valid during the call only. A point query's is a circle of radius 0. */
  void probe(Placed shape, boolean hit);
}
