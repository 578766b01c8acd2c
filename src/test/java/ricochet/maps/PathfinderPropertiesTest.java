package ricochet.maps;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import java.awt.geom.Line2D;
import java.awt.geom.Rectangle2D;
import java.util.Arrays;
import java.util.Comparator;
import java.util.List;
import java.util.PriorityQueue;
import java.util.Random;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import ricochet.Game;
import ricochet.collision.TileLayer;
import ricochet.collision.TileLegend;
import ricochet.geometry.Vec2;
import ricochet.spatial.Transform;

/** Random mazes that keep changing, against a plain Dijkstra and Java2D's geometry. */
class PathfinderPropertiesTest {
  private static final int SIDE = 18;

  private final Random random = new Random(7);
  private TileLayer walls;
  private double radius;

  /** The tiles that the body covers each way. */
  private int span;

  @ParameterizedTest
  @CsvSource({
    "16, 16, 0, 1, 0.3",
    "16, 16, 6, 1, 0.3",
    "16, 16, 7, 1, 0.25",
    "16, 16, 8, 1, 0.25",
    "16, 16, 16, 2, 0.06",
    "24, 10, 4, 1, 0.25",
    "16, 16, 13, 2, 0.06",
    "10, 10, 14, 3, 0.02"
  })
  void waysAreShortestClearAndCanBeFollowed(
      int width, int height, double radius, int span, double density) {
    this.radius = radius;
    this.span = span;
    String[] rows = new String[SIDE];
    Arrays.fill(rows, " ".repeat(SIDE));
    walls = new TileLayer().load(width, height, new TileLegend().solid('#'), rows);
    new Game().world().create().add(new Transform()).add(walls);
    Pathfinder paths = new Pathfinder(walls, radius);
    int found = 0;
    for (int round = 0; round < 40; round++) {
      for (int i = 0; i < (round == 0 ? 1000 : 25); i++) {
        walls.setSymbol(
            random.nextInt(SIDE), random.nextInt(SIDE), random.nextDouble() < density ? '#' : ' ');
      }
      int goal = freeNode();
      double[] right = dijkstra(goal);
      for (int i = 0; i < 6; i++) {
        int start = freeNode();
        found += check(paths, at(start), at(goal), right[start]) ? 1 : 0;
      }
    }
    assertThat(found).isGreaterThan(80);
  }

  private boolean check(Pathfinder paths, Vec2 from, Vec2 goal, double shortest) {
    List<Vec2> path = paths.path(from, goal);
    Pathfinder fresh = new Pathfinder(walls, radius);
    assertThat(path).isEqualTo(fresh.path(from, goal));
    assertThat(paths.directionTo(goal, from)).isEqualTo(fresh.directionTo(goal, from));
    if (isClear(from, goal)) {
      assertThat(path).containsExactly(goal);
    } else if (Double.isInfinite(shortest)) {
      assertThat(path).isEmpty();
      assertThat(paths.distanceTo(goal, from)).isInfinite();
    } else {
      assertThat((double) paths.distanceTo(goal, from)).isCloseTo(shortest, within(0.01));
      assertThat(path).endsWith(goal);
      double length = 0;
      Vec2 last = from;
      for (Vec2 point : path) {
        assertThat(isClear(last, point)).as("%s to %s", last, point).isTrue();
        length += last.distanceTo(point);
        last = point;
      }
      assertThat(length).isLessThan(shortest + 0.01);
    }
    if (Double.isFinite(shortest)) {
      Vec2 chaser = from;
      for (int step = 0; chaser.distanceTo(goal) > 1; step++) {
        assertThat(step)
            .as("steps from %s to %s, now at %s", from, goal, chaser)
            .isLessThan((int) (1.2 * shortest) + 20);
        chaser = chaser.plus(paths.directionTo(goal, chaser));
        assertThat(
                walls.symbol(
                    (int) (chaser.x() / walls.tileWidth()),
                    (int) (chaser.y() / walls.tileHeight())))
            .isEqualTo(' ');
      }
    }
    return Double.isFinite(shortest);
  }

  private int side() {
    return SIDE - span + 1;
  }

  private Vec2 at(int node) {
    int row = node / side();
    return Vec2.of(
        (node % side() + span / 2.0) * walls.tileWidth(), (row + span / 2.0) * walls.tileHeight());
  }

  private int freeNode() {
    return random
        .ints(0, side() * side())
        .filter(n -> isClear(at(n), at(n)))
        .findFirst()
        .orElseThrow();
  }

  private double[] dijkstra(int goal) {
    double[] costs = new double[side() * side()];
    Arrays.fill(costs, Double.POSITIVE_INFINITY);
    PriorityQueue<double[]> open =
        new PriorityQueue<>(Comparator.comparingDouble(entry -> entry[0]));
    open.add(new double[] {0, goal});
    while (!open.isEmpty()) {
      double[] entry = open.remove();
      int node = (int) entry[1];
      if (entry[0] < costs[node]) {
        costs[node] = entry[0];
        for (int other = 0; other < costs.length; other++) {
          if (Math.abs(other % side() - node % side()) <= 1
              && Math.abs(other / side() - node / side()) <= 1
              && Double.isInfinite(costs[other])
              && isClear(at(node), at(other))) {
            open.add(new double[] {entry[0] + at(node).distanceTo(at(other)), other});
          }
        }
      }
    }
    return costs;
  }

  private boolean isClear(Vec2 a, Vec2 b) {
    Line2D line = new Line2D.Double(a.exactX(), a.exactY(), b.exactX(), b.exactY());
    double least = Math.max(0.01, radius) - 0.001;
    double width = walls.tileWidth();
    double height = walls.tileHeight();
    for (int row = (int) ((Math.min(a.y(), b.y()) - least) / height);
        row * height < Math.max(a.y(), b.y()) + least;
        row++) {
      for (int column = (int) ((Math.min(a.x(), b.x()) - least) / width);
          column * width < Math.max(a.x(), b.x()) + least;
          column++) {
        double x = column * width;
        double y = row * height;
        if (walls.symbol(column, row) == '#'
            && (line.intersects(new Rectangle2D.Double(x - least, y, width + 2 * least, height))
                || line.intersects(new Rectangle2D.Double(x, y - least, width, height + 2 * least))
                || line.ptSegDist(x, y) < least
                || line.ptSegDist(x + width, y) < least
                || line.ptSegDist(x, y + height) < least
                || line.ptSegDist(x + width, y + height) < least)) {
          return false;
        }
      }
    }
    return true;
  }
}
