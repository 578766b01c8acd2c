package ricochet.geometry.internal;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Random;
import org.locationtech.jts.geom.Coordinate;
import org.locationtech.jts.geom.Geometry;
import org.locationtech.jts.geom.GeometryFactory;
import org.locationtech.jts.geom.util.AffineTransformation;
import org.locationtech.jts.operation.overlayng.OverlayNGRobust;
import org.locationtech.jts.triangulate.polygon.PolygonTriangulator;
import ricochet.geometry.Shape;
import ricochet.geometry.internal.TileGrid.Cell;

/**
 * A random collider, built twice from the same numbers: as ours, {@code far} pixels out along both
 * axes, and in JTS near the origin, as a core with its convex parts and a radius.
 */
record Specimen(Placed placed, Geometry core, List<Geometry> parts, double radius, double far) {
  static final GeometryFactory JTS = new GeometryFactory();

  enum Sort {
    CIRCLE,
    RECT,
    CAPSULE,
    CONVEX,
    CONCAVE,
    TILES;

    boolean isConvex() {
      return compareTo(CONCAVE) < 0;
    }
  }

  static final List<Cell> CELLS =
      List.of(
          Cell.SOLID,
          Cell.SOLID,
          Cell.SOLID,
          Cell.slope(0, 1),
          Cell.slope(1, 0),
          Cell.slope(0, 0.5),
          Cell.slope(0.5, 1),
          Cell.slope(0.5, 0));

  /** A third of them stand upright on whole numbers, where faces and corners coincide. */
  static Specimen random(Sort sort, Random random, double far) {
    boolean tidy = random.nextInt(3) == 0;
    double x = number(random, -14, 14, tidy);
    double y = number(random, -14, 14, tidy);
    if (sort == Sort.TILES) {
      return tiles(withShapes(random, randomGrid(random, 5, 4, 10, 8)), x - 25, y - 16, far);
    }
    double angle = tidy ? random.nextInt(4) * Math.PI / 2 : random.nextDouble(7);
    boolean scaled = !tidy && random.nextBoolean();
    double scaleX = (scaled ? random.nextDouble(0.5, 2) : 1) * (random.nextBoolean() ? 1 : -1);
    double scaleY = (scaled ? random.nextDouble(0.5, 2) : 1) * (random.nextBoolean() ? 1 : -1);
    double w = number(random, 1, 12, tidy);
    double h = number(random, 1, 12, tidy);
    double round = 0;
    Shape shape;
    Geometry core;
    if (sort == Sort.CIRCLE) {
      round = w;
      shape = Shape.circle(w);
      core = point(0, 0);
    } else if (sort == Sort.CAPSULE) {
      round = Math.min(w, h);
      shape = Shape.capsule(2 * w, 2 * h);
      core = w == h ? point(0, 0) : line(round - w, round - h, w - round, h - round);
    } else if (sort == Sort.RECT) {
      double left = random.nextInt(4) == 0 ? 0 : -w;
      shape = left == 0 ? Shape.rectFromCorner(0, -h, 2 * w, 2 * h) : Shape.rect(2 * w, 2 * h);
      core = polygon(left, -h, left + 2 * w, -h, left + 2 * w, h, left, h);
    } else {
      double[] xy = outline(random, sort == Sort.CONVEX, w + 4, h + 4);
      shape = Shape.polygon(xy);
      core = polygon(xy);
    }
    Placed placed = new Placed();
    placed.set(shape, far + x, far + y, Math.cos(angle), Math.sin(angle), scaleX, scaleY);
    AffineTransformation move =
        AffineTransformation.scaleInstance(scaleX, scaleY).rotate(angle).translate(x, y);
    Geometry cut = sort == Sort.CONCAVE ? PolygonTriangulator.triangulate(core) : core;
    List<Geometry> parts = new ArrayList<>();
    for (int i = 0; i < cut.getNumGeometries(); i++) {
      parts.add(move.transform(cut.getGeometryN(i)));
    }
    double radius = round * Math.max(Math.abs(scaleX), Math.abs(scaleY));
    return new Specimen(placed, move.transform(core), parts, radius, far);
  }

  private static double number(Random random, int low, int high, boolean whole) {
    return whole ? random.nextInt(low, high) : random.nextDouble(low, high);
  }

  /** Points in order round an ellipse, either way; pulled in at random for a concave outline. */
  private static double[] outline(Random random, boolean convex, double w, double h) {
    int count = convex ? random.nextInt(3, 14) : random.nextInt(5, 11);
    double step = (random.nextBoolean() ? 2 : -2) * Math.PI / count;
    double[] xy = new double[2 * count];
    for (int i = 0; i < count; i++) {
      double angle = step * (i + random.nextDouble(0.8));
      double out = convex ? 1 : random.nextDouble(0.3, 1.6);
      xy[2 * i] = w * out * Math.cos(angle);
      xy[2 * i + 1] = h * out * Math.sin(angle);
    }
    return xy;
  }

  static TileGrid randomGrid(Random random, int columns, int rows, double width, double height) {
    TileGrid grid = new TileGrid(columns, rows, width, height);
    grid.set(0, 0, Cell.SOLID);
    for (int i = 0; i < columns * rows; i++) {
      if (random.nextInt(5) < 2) {
        grid.set(i % columns, i / columns, CELLS.get(random.nextInt(CELLS.size())));
      }
    }
    return grid;
  }

  /** Gives some cells of 10 by 8 several shapes: concave, overlapping and sticking out. */
  static TileGrid withShapes(Random random, TileGrid grid) {
    for (int i = random.nextInt(4); i > 0; i--) {
      Shape corner = Shape.polygon(0, 0, 4, 0, 4, 5, 10, 5, 10, 8, 0, 8);
      Shape beam = Shape.rectFromCorner(random.nextInt(20) - 13, random.nextInt(16) - 6.5, 15, 3);
      TilePieces pieces = new TilePieces(List.of(corner, beam), point -> point);
      grid.set(
          random.nextInt(grid.columns()),
          random.nextInt(grid.rows()),
          new Cell(0, 0, false, pieces));
    }
    return grid;
  }

  static Specimen tiles(TileGrid grid, double x, double y, double far) {
    List<Geometry> cells = new ArrayList<>();
    double w = grid.tileWidth();
    double h = grid.tileHeight();
    for (int row = 0; row < grid.rows(); row++) {
      for (int column = 0; column < grid.columns(); column++) {
        Cell cell = grid.get(column, row);
        double left = column * w;
        double low = (row + 1) * h;
        double leftTop = low - cell.left() * h;
        double rightTop = low - cell.right() * h;
        if (cell.shapes() != null) {
          for (int nth = 0; nth < cell.pieces(); nth++) {
            Hull hull = new Hull();
            cell.shapes().load(nth, left, row * h, hull);
            double[] xy = new double[2 * hull.count];
            Arrays.setAll(xy, i -> i % 2 == 0 ? hull.x(i / 2) : hull.y(i / 2));
            cells.add(polygon(xy));
          }
        } else if (!cell.equals(Cell.EMPTY)) {
          cells.add(
              polygon(left, leftTop, left + w, rightTop, left + w, low, left, low).convexHull());
        }
      }
    }
    Placed placed = new Placed();
    placed.setTiles(grid, far + x, far + y);
    AffineTransformation move = AffineTransformation.translationInstance(x, y);
    List<Geometry> parts = cells.stream().map(move::transform).toList();
    return new Specimen(placed, move.transform(OverlayNGRobust.union(cells)), parts, 0, far);
  }

  static Geometry point(double x, double y) {
    return JTS.createPoint(new Coordinate(x, y));
  }

  static Geometry line(double x0, double y0, double x1, double y1) {
    return JTS.createLineString(new Coordinate[] {new Coordinate(x0, y0), new Coordinate(x1, y1)});
  }

  static Geometry polygon(double... xy) {
    Coordinate[] ring = new Coordinate[xy.length / 2 + 1];
    for (int i = 0; i < ring.length; i++) {
      ring[i] = new Coordinate(xy[2 * i % xy.length], xy[(2 * i + 1) % xy.length]);
    }
    return JTS.createPolygon(ring);
  }

  /** Moves our collider, and returns the specimen that describes it now. */
  Specimen moved(double dx, double dy) {
    placed.moveTo(placed.x() + dx, placed.y() + dy);
    AffineTransformation move = AffineTransformation.translationInstance(dx, dy);
    return new Specimen(
        placed, move.transform(core), parts.stream().map(move::transform).toList(), radius, far);
  }

  /** Returns how far outside it one of our world points is; 0 or less if inside. */
  double outside(double worldX, double worldY) {
    return core.distance(point(worldX - far, worldY - far)) - radius;
  }
}
