package ricochet.motion;

import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import org.locationtech.jts.algorithm.ConvexHull;
import org.locationtech.jts.geom.Coordinate;
import org.locationtech.jts.geom.Geometry;
import org.locationtech.jts.geom.GeometryFactory;
import ricochet.collision.Tile;
import ricochet.collision.TileLayer;
import ricochet.geometry.Shape;
import ricochet.geometry.Vec2;

/** Answers questions about a layer of 16 pixel tiles with JTS and none of our geometry. */
final class TileOracle {
  private final GeometryFactory factory = new GeometryFactory();
  private final TileLayer layer;
  private final Vec2 corner;

  TileOracle(TileLayer layer, Vec2 corner) {
    this.layer = layer;
    this.corner = corner;
  }

  /** Says whether an upright body, shrunk by a margin, meets a tile on its way between points. */
  boolean meets(Shape body, double margin, Vec2 from, Vec2 to, boolean withOneWay) {
    double radius = Math.max(0, body.radius() - margin);
    double x = Math.max(0, body.width() / 2.0 - margin - radius);
    double y = Math.max(0, body.height() / 2.0 - margin - radius);
    List<Coordinate> points = new ArrayList<>();
    for (Vec2 at : List.of(from.minus(corner), to.minus(corner))) {
      for (int i = 0; i < 4; i++) {
        points.add(
            new Coordinate(at.exactX() + (i < 2 ? x : -x), at.exactY() + (i % 2 * 2 - 1) * y));
      }
    }
    Geometry core = hull(points.toArray(Coordinate[]::new));
    var box = core.getEnvelopeInternal();
    box.expandBy(radius);
    for (int row = cell(box.getMinY()); row <= cell(box.getMaxY()); row++) {
      for (int column = cell(box.getMinX()); column <= cell(box.getMaxX()); column++) {
        char symbol = layer.symbol(column, row);
        boolean counts = symbol != '.' && symbol != ' ' && (withOneWay || symbol != '=');
        if (counts && tile(column, row, symbol).distance(core) <= radius) {
          return true;
        }
      }
    }
    return false;
  }

  /** Says whether at most so many moves between tiles that are not solid link two points. */
  boolean links(Vec2 from, Vec2 to, int moves) {
    Set<Tile> reached = new HashSet<>(Set.of(layer.tileAt(from)));
    List<Tile> edge = List.copyOf(reached);
    Tile goal = layer.tileAt(to);
    for (int i = 0; i < moves && !reached.contains(goal); i++) {
      List<Tile> next = new ArrayList<>();
      for (Tile tile : edge) {
        for (int[] way : new int[][] {{1, 0}, {-1, 0}, {0, 1}, {0, -1}}) {
          Tile beside = layer.tileAt(layer.centerOf(tile.column() + way[0], tile.row() + way[1]));
          if (beside != null && beside.symbol() != '#' && reached.add(beside)) {
            next.add(beside);
          }
        }
      }
      edge = next;
    }
    return reached.contains(goal);
  }

  private Geometry tile(int column, int row, char symbol) {
    double left = column * 16;
    double bottom = row * 16 + 16;
    return hull(
        new Coordinate(left, bottom),
        new Coordinate(left + 16, bottom),
        new Coordinate(left, bottom - 16 * layer.legend().leftHeight(symbol)),
        new Coordinate(left + 16, bottom - 16 * layer.legend().rightHeight(symbol)));
  }

  private Geometry hull(Coordinate... points) {
    return new ConvexHull(points, factory).getConvexHull();
  }

  private static int cell(double at) {
    return (int) Math.floor(at / 16);
  }
}
