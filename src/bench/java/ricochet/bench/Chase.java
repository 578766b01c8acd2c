package ricochet.bench;

import java.util.Arrays;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.PriorityQueue;
import java.util.Random;
import ricochet.Game;
import ricochet.collision.TileLayer;
import ricochet.collision.TileLegend;
import ricochet.geometry.Vec2;
import ricochet.maps.Pathfinder;
import ricochet.spatial.Transform;

/**
 * A whole flow field in every step: a goal walks along the top of 256 by 256 tiles, a fifth of them
 * walls, and a chaser in the far corner asks how far it is.
 */
final class Chase {
  private static final int SIDE = 256;
  private static final int TILE = 16;
  private static final int GOALS = 32;

  private final boolean[] walls = new boolean[SIDE * SIDE];
  private int step;
  private double distance;

  private Chase() {
    Random random = new Random(1);
    // The top and bottom rows stay open.
    for (int cell = SIDE; cell < walls.length - SIDE; cell++) {
      walls[cell] = random.nextInt(5) == 0;
    }
  }

  static Scene scene() {
    Scene scene = new Scene("flow-field", 1, 5, new LinkedHashMap<>());
    scene.contenders().put(Contender.RICOCHET, Chase::withRicochet);
    scene.contenders().put("dijkstra", Chase::withDijkstra);
    return scene;
  }

  private static Contender withRicochet() {
    Chase chase = new Chase();
    String[] rows = new String[SIDE];
    Arrays.fill(rows, " ".repeat(SIDE));
    TileLayer layer = new TileLayer(TILE, new TileLegend().solid('#'), rows);
    for (int cell = 0; cell < chase.walls.length; cell++) {
      layer.setSymbol(cell % SIDE, cell / SIDE, chase.walls[cell] ? '#' : ' ');
    }
    Game game = new Game();
    game.world().create().add(new Transform()).add(layer);
    Pathfinder paths = new Pathfinder(layer, 6);
    Vec2 chaser = layer.centerOf(SIDE - 1, SIDE - 1);
    game.world()
        .addSystem(
            dt ->
                chase.distance +=
                    paths.distanceTo(layer.centerOf(chase.nextGoal(), 0), chaser) / TILE);
    return chase.playedBy(() -> game.step(1));
  }

  /** What a game would write for itself: arrays, and the JDK's heap. */
  private static Contender withDijkstra() {
    Chase chase = new Chase();
    float[] costs = new float[SIDE * SIDE];
    PriorityQueue<Long> open = new PriorityQueue<>();
    return chase.playedBy(() -> chase.distance += chase.dijkstra(costs, open));
  }

  private int nextGoal() {
    return step++ % GOALS;
  }

  private float dijkstra(float[] costs, PriorityQueue<Long> open) {
    int goal = nextGoal();
    Arrays.fill(costs, Float.POSITIVE_INFINITY);
    costs[goal] = 0;
    open.add((long) goal);
    while (!open.isEmpty()) {
      long entry = open.remove();
      int cell = (int) entry;
      if (Float.intBitsToFloat((int) (entry >> 32)) > costs[cell]) {
        continue;
      }
      int column = cell % SIDE;
      int row = cell / SIDE;
      for (int y = Math.max(0, row - 1); y <= Math.min(SIDE - 1, row + 1); y++) {
        for (int x = Math.max(0, column - 1); x <= Math.min(SIDE - 1, column + 1); x++) {
          int other = y * SIDE + x;
          float cost = costs[cell] + (x != column && y != row ? (float) Math.sqrt(2) : 1);
          if (cost < costs[other]
              && !walls[other]
              && !walls[row * SIDE + x]
              && !walls[y * SIDE + column]) {
            costs[other] = cost;
            open.add(((long) Float.floatToIntBits(cost) << 32) | other);
          }
        }
      }
    }
    return costs[costs.length - 1];
  }

  private Contender playedBy(Runnable oneStep) {
    return new Contender() {
      @Override
      public void step() {
        oneStep.run();
      }

      @Override
      public Map<String, Double> counts() {
        return Map.of("tiles to go", Math.rint(distance));
      }
    };
  }
}
