package ricochet.motion;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import org.junit.jupiter.api.Test;
import ricochet.collision.ColliderComponent;
import ricochet.collision.TileLayer;
import ricochet.ecs.Entity;
import ricochet.geometry.Shape;
import ricochet.geometry.Vec2;
import ricochet.spatial.Velocity;

/** Random moves over random tile levels. -Dsoak=true makes it a million of each kind. */
class MoverSoakTest {
  private static final int LEVELS = Boolean.getBoolean("soak") ? 2000 : 24;
  private static final int MOVES = 500;

  private enum Trial {
    MOVES,
    MOVING_SOLIDS,
    CHANGING_SIZE
  }

  @Test
  void noMoverSticksInOrPassesThroughATile() {
    soak(Trial.MOVES);
  }

  @Test
  void movingSolidsNeverPressAMoverIntoATileOrEnterItUnreported() {
    soak(Trial.MOVING_SOLIDS);
  }

  @Test
  void aMoverThatChangesSizeNeverPassesThroughATileOrIsInOneUnreported() {
    soak(Trial.CHANGING_SIZE);
  }

  private static void soak(Trial trial) {
    List<String> faults = new ArrayList<>();
    int blocked = 0;
    int crushed = 0;
    for (int seed = 0; seed < LEVELS; seed++) {
      Maze maze = new Maze(seed, trial);
      maze.play(faults);
      blocked += maze.blocked;
      crushed += maze.crushed;
    }
    System.out.printf(
        "SOAK moves=%d blocked=%d crushed=%d faults=%d%n",
        LEVELS * MOVES, blocked, crushed, faults.size());
    assertThat(faults.stream().limit(5)).isEmpty();
    assertThat(blocked).isGreaterThan(LEVELS * MOVES / 5);
    assertThat(crushed > 0).isEqualTo(trial != Trial.MOVES);
  }

  /** Nine sealed rooms of random tiles, with walls one tile thick. The mover is in the middle. */
  private static final class Maze extends Stage {
    private static final int ROOM = 9;
    private static final String CLUTTER = "#####==//\\\\abcd_";

    private final int seed;
    private final Random random;
    private final TileOracle oracle;
    private final Trial trial;
    private final CharacterMover mover;
    private final Vec2 home;
    private final List<Entity> solids = new ArrayList<>();
    private Shape body;
    private int blocked;
    private int crushed;

    Maze(int seed, Trial trial) {
      this.trial = trial;
      this.seed = seed;
      random = new Random(seed * 7919L + 1);
      Vec2 corner = seed % 7 == 0 ? Vec2.of(1e6 + 0.1, -1e6) : Vec2.ZERO;
      TileLayer layer = level();
      add(corner.exactX(), corner.exactY(), layer);
      if (seed % 4 == 3) {
        splitIntoColliders(layer);
      }
      oracle = new TileOracle(layer, corner);
      home = layer.centerOf(13, 13);
      float width = random.nextBoolean() ? 16 : 3 + random.nextInt(160) / 8f;
      float height = random.nextBoolean() ? 16 : 3 + random.nextInt(200) / 8f;
      body =
          List.of(Shape.rect(width, height), Shape.circle(width / 2), Shape.capsule(width, height))
              .get(seed % 3);
      mover =
          mover(body, home.exactX(), home.exactY())
              .setTopDown(seed % 5 == 0)
              .slopeLimit(Math.toRadians(List.of(20, 45, 50, 80).get(random.nextInt(4))))
              .cornerNudge(seed % 2 * 4)
              .stepHeight(random.nextInt(3) * 4)
              .floorSnap(random.nextInt(3) * 4);
      for (int i = 0; trial == Trial.MOVING_SOLIDS && i < 3; i++) {
        double size = random.nextDouble(1, 40);
        Entity solid = box(0, 0, size, 41 - size).add(new Velocity().spin(i == 0 ? 1 : 0));
        solid.require(ColliderComponent.class).setOneWay(i == 2);
        transform(solid).teleport(home.plus(Vec2.of(0, 60)));
        solids.add(solid);
      }
    }

    private TileLayer level() {
      double density = random.nextDouble(0.05, 0.4);
      StringBuilder text = new StringBuilder();
      for (int row = 0; row <= 3 * ROOM; row++) {
        for (int column = 0; column <= 3 * ROOM; column++) {
          boolean start = Math.abs(row - 13) <= 1 && Math.abs(column - 13) <= 1;
          boolean empty = start || random.nextDouble() > density;
          char inside = empty ? '.' : CLUTTER.charAt(random.nextInt(CLUTTER.length()));
          text.append(row % ROOM == 0 || column % ROOM == 0 ? '#' : inside);
        }
        text.append('\n');
      }
      return new TileLayer(16, "wall", LEGEND, text.toString());
    }

    /** Puts the same level together from one collider for each tile. */
    private void splitIntoColliders(TileLayer layer) {
      layer.setEnabled(false);
      for (int row = ROOM; row <= 2 * ROOM; row++) {
        for (int column = ROOM; column <= 2 * ROOM; column++) {
          char symbol = layer.symbol(column, row);
          if (symbol != '.') {
            double left = 8 - 16 * LEGEND.leftHeight(symbol);
            double right = 8 - 16 * LEGEND.rightHeight(symbol);
            Shape tile =
                left + right == -16
                    ? Shape.rect(16, 16)
                    : Shape.polygon(-8, left, 8, right, 8, 8, -8, 8);
            Vec2 at = layer.centerOf(column, row);
            add(
                at.exactX(),
                at.exactY(),
                new ColliderComponent(tile, "wall").setOneWay(symbol == '='));
          }
        }
      }
    }

    void play(List<String> faults) {
      for (int i = 0; i < MOVES; i++) {
        Vec2 from = position(mover);
        Vec2 wanted = nextMove();
        String fault =
            switch (trial) {
              case MOVES -> judgeMove(from, wanted);
              case MOVING_SOLIDS -> judgeStep(from, wanted);
              case CHANGING_SIZE -> judgeChange(from, wanted);
            };
        if (fault != null) {
          faults.add(
              "level %d move %d: %s %s from %s by %s to %s"
                  .formatted(seed, i, body, fault, from, wanted, position(mover)));
          return;
        }
      }
    }

    /** From far below the slop to across the level, often along an axis or in whole pixels. */
    private Vec2 nextMove() {
      double length =
          Math.pow(10, random.nextInt(6) == 0 ? random.nextDouble(-4, 3) : random.nextDouble(1.5));
      Vec2 move = Vec2.fromAngle(random.nextDouble(2 * Math.PI)).times(length);
      return switch (random.nextInt(6)) {
        case 0 -> Vec2.of(move.exactX(), 0);
        case 1 -> Vec2.of(0, move.exactY());
        case 2 -> Vec2.of(Math.rint(move.exactX()), Math.rint(move.exactY()));
        default -> move;
      };
    }

    private String judgeMove(Vec2 from, Vec2 wanted) {
      if (random.nextInt(20) == 0) {
        mover.dropThrough();
      }
      Vec2 start = position(mover);
      boolean hugsFloor = mover.isGrounded() && mover.floorSnap() > 0 && Math.abs(wanted.x()) > 8;
      Vec2 went = mover.moveBy(wanted);
      boolean stopped = went.distanceTo(wanted) > 1e-3;
      blocked += stopped ? 1 : 0;
      boolean snapped = mover.isGrounded() && Math.abs(went.x() - wanted.x()) < 1e-3;
      if (stopped
          && !snapped
          && !(hugsFloor && wanted.y() >= 0)
          && !oracle.meets(body, 5e-4, start, start.plus(wanted), true)) {
        return "is stuck on a clear path";
      }
      step();
      crushed += mover.isCrushed() ? 1 : 0;
      return judgePlace(from, 3 * wanted.length() + mover.floorSnap() + mover.cornerNudge());
    }

    private String judgeStep(Vec2 from, Vec2 wanted) {
      for (Entity solid : solids) {
        if (random.nextInt(15) == 0) {
          Vec2 way = from.minus(transform(solid).position()).rotated(random.nextDouble(-1, 1));
          solid.require(Velocity.class).set(way.withLength(random.nextDouble(600)));
        }
      }
      stepWith(() -> blocked += mover.moveBy(wanted).distanceTo(wanted) > 1e-3 ? 1 : 0);
      crushed += mover.isCrushed() ? 1 : 0;
      Vec2 at = position(mover);
      if (!mover.isCrushed() && collisions.query(body, at).stream().anyMatch(this::isMovingSolid)) {
        return "is inside a moving solid and not crushed";
      }
      return judgePlace(from, 1000);
    }

    /** Judges the change by itself, so that a way round a wall cannot hide a jump through it. */
    private String judgeChange(Vec2 from, Vec2 wanted) {
      if (mover.isGrounded() || random.nextInt(4) == 0) {
        mover.moveBy(0, 0); // The first move takes the body as it is.
        float width = 3 + random.nextInt(200) / 8f;
        float height = 3 + random.nextInt(280) / 8f;
        body =
            List.of(
                    Shape.rect(width, height),
                    Shape.circle(width / 2),
                    Shape.capsule(width, height))
                .get(random.nextInt(3));
        mover.entity().require(ColliderComponent.class).shape(body);
      }
      double snap = mover.floorSnap();
      mover.floorSnap(0);
      step();
      mover.floorSnap(snap);
      Vec2 changed = position(mover);
      if (oracle.meets(Shape.circle(1e-4), 0, from, changed, false)) {
        return "grew through a tile";
      }
      stepWith(() -> blocked += mover.moveBy(wanted).distanceTo(wanted) > 1e-3 ? 1 : 0);
      if (mover.isCrushed()) {
        crushed++;
        return oracle.links(changed, position(mover), 64) ? null : "passed through a tile";
      }
      return judgePlace(changed, 1000);
    }

    private boolean isMovingSolid(ColliderComponent collider) {
      return solids.contains(collider.entity()) && !collider.isOneWay();
    }

    private String judgePlace(Vec2 from, double farthest) {
      Vec2 at = position(mover);
      if (oracle.meets(body, 2e-3, at, at, false)) {
        return "is inside a tile";
      }
      return oracle.links(from, at, (int) (farthest / 16) + 2) ? null : "passed through a tile";
    }
  }
}
