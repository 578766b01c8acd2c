package ricochet.geometry.internal;

import java.util.ArrayList;
import java.util.List;
import org.locationtech.jts.algorithm.ConvexHull;
import org.locationtech.jts.geom.Coordinate;
import org.locationtech.jts.geom.Geometry;
import org.locationtech.jts.operation.overlayng.OverlayNGRobust;

/** What JTS says of a pair of specimens as the first is moved about. */
final class Oracle {
  /** How many times over the seeded loops run: 20 with -Dsoak=true, or N with -Dsoak=N. */
  static final int SOAK = Boolean.getBoolean("soak") ? 20 : Integer.getInteger("soak", 1);

  private final List<Geometry> differences = new ArrayList<>();
  private final double radius;

  Oracle(Specimen a, Specimen b) {
    radius = a.radius() + b.radius();
    for (Geometry partA : a.parts()) {
      for (Geometry partB : b.parts()) {
        List<Coordinate> points = new ArrayList<>();
        for (Coordinate p : partA.getCoordinates()) {
          for (Coordinate q : partB.getCoordinates()) {
            points.add(new Coordinate(q.x - p.x, q.y - p.y));
          }
        }
        differences.add(
            new ConvexHull(points.toArray(Coordinate[]::new), Specimen.JTS).getConvexHull());
      }
    }
  }

  /** Returns the depth of the deepest pair of parts after a move; negative if they are apart. */
  double depth(double dx, double dy) {
    Geometry at = Specimen.point(dx, dy);
    double deepest = Double.NEGATIVE_INFINITY;
    for (Geometry hull : differences) {
      if (radius - hull.getEnvelopeInternal().distance(at.getEnvelopeInternal()) < deepest
          && !hull.getEnvelopeInternal().contains(dx, dy)) {
        continue;
      }
      double outside = hull.distance(at);
      boolean within = outside == 0 && hull.getDimension() == 2;
      deepest = Math.max(deepest, radius + (within ? hull.getBoundary().distance(at) : -outside));
    }
    return deepest;
  }

  /** Tells whether any place along a move is more than {@code depth} deep. */
  boolean goesDeeper(double dx, double dy, double depth) {
    Geometry path = dx == 0 && dy == 0 ? Specimen.point(0, 0) : Specimen.line(0, 0, dx, dy);
    for (Geometry hull : differences) {
      if (radius > 0
          ? hull.distance(path) < radius - depth
          : hull.intersects(path) && hull.buffer(-depth).intersects(path)) {
        return true;
      }
    }
    return false;
  }

  /** Returns the length of the shortest move that frees two shapes with no rounding. */
  double shortestWayOut() {
    return OverlayNGRobust.union(differences).getBoundary().distance(Specimen.point(0, 0));
  }
}
