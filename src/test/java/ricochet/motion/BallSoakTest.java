package ricochet.motion;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import org.junit.jupiter.api.Test;
import ricochet.collision.ColliderComponent;
import ricochet.collision.Hit;
import ricochet.collision.TileLayer;
import ricochet.ecs.Entity;
import ricochet.geometry.Shape;
import ricochet.geometry.Vec2;
import ricochet.spatial.Velocity;

/** Fast continuous balls in closed rooms with 1 pixel walls. -Dsoak=true makes it a million. */
class BallSoakTest {
  private static final int ROOMS = Boolean.getBoolean("soak") ? 4000 : 24;
  private static final int BALLS = 250;
  private static final int STEPS = 12;

  @Test
  void noBallEscapes() {
    List<String> escapes = new ArrayList<>();
    long hits = 0;
    for (int seed = 0; seed < ROOMS; seed++) {
      hits += new Room(seed).play(escapes);
    }
    System.out.printf("SOAK balls=%d hits=%d escapes=%d%n", ROOMS * BALLS, hits, escapes.size());
    assertThat(hits).isGreaterThan(3L * ROOMS * BALLS);
    assertThat(escapes.stream().limit(5)).isEmpty();
  }

  /** A convex room of separate planks, of one concave polygon, or of 1 pixel tiles. */
  private static final class Room extends Stage {
    private final int seed;
    private final Random random;
    private final Vec2 center;
    private final List<Vec2> corners = new ArrayList<>();
    private long hits;

    Room(int seed) {
      this.seed = seed;
      random = new Random(seed * 7919L + 1);
      center = seed % 5 == 4 ? Vec2.of(1e6, -1e6) : Vec2.ZERO;
      if (seed % 4 < 2) {
        // A ball covers hundreds of 1 pixel tiles, so those rooms are slow and few.
        upright(40 + random.nextInt(300), 40 + random.nextInt(300), seed % 32 == 0);
      } else {
        slanted(3 + random.nextInt(5), seed % 4 == 2);
      }
    }

    private void upright(int halfWidth, int halfHeight, boolean tiled) {
      for (int[] sign : new int[][] {{-1, -1}, {1, -1}, {1, 1}, {-1, 1}}) {
        corners.add(center.plus(Vec2.of(sign[0] * halfWidth, sign[1] * halfHeight)));
      }
      if (tiled) {
        String lid = "#".repeat(2 * halfWidth + 2);
        String sides = ("#" + ".".repeat(2 * halfWidth) + "#\n").repeat(2 * halfHeight);
        Vec2 at = corners.get(0);
        add(at.exactX() - 1, at.exactY() - 1, new TileLayer(1, "wall", LEGEND, lid, sides, lid));
      } else {
        planks(0, 4);
      }
    }

    private void slanted(int sides, boolean joined) {
      double turn = random.nextDouble(7);
      double stretch = random.nextDouble(1, 4);
      for (int i = 0; i < sides; i++) {
        Vec2 way = Vec2.fromAngle(2 * Math.PI * (i + random.nextDouble(0.15)) / sides);
        corners.add(center.plus(Vec2.of(way.x() * 100 * stretch, way.y() * 100).rotated(turn)));
      }
      if (joined) {
        // A polygon has no holes, so a plank is the last wall.
        List<Vec2> outline = new ArrayList<>();
        corners.forEach(corner -> outline.add(corner.minus(center)));
        for (int i = sides - 1; i >= 0; i--) {
          Vec2 mitre = outward(i).plus(outward(i + sides - 1));
          outline.add(outline.get(i).plus(mitre.times(1 / mitre.dot(outward(i)))));
        }
        add(
            center.exactX(),
            center.exactY(),
            new ColliderComponent(Shape.polygon(outline), "wall"));
      }
      planks(joined ? sides - 1 : 0, sides);
    }

    private void planks(int from, int to) {
      for (int i = from; i < to; i++) {
        Vec2 along = corner(i + 1).minus(corner(i));
        Vec2 at = corner(i).lerp(corner(i + 1), 0.5).plus(outward(i).times(0.5));
        Shape plank = Shape.rect(along.length(), 1);
        transform(add(at.exactX(), at.exactY(), new ColliderComponent(plank, "wall")))
            .rotateTo(StrictMath.atan2(along.exactY(), along.exactX()));
      }
    }

    private Vec2 corner(int i) {
      return corners.get(i % corners.size());
    }

    private Vec2 outward(int i) {
      Vec2 along = corner(i + 1).minus(corner(i)).normalized();
      return Vec2.of(along.exactY(), -along.exactX());
    }

    long play(List<String> escapes) {
      List<Entity> balls = new ArrayList<>();
      for (int i = 0; i < BALLS; i++) {
        balls.add(ball(i % 3 == 0));
      }
      for (int step = 0; step < STEPS; step++) {
        step();
        for (Entity ball : balls) {
          if (ball.isAlive() && !holds(ball)) {
            escapes.add("room " + seed + " step " + step + " " + ball + " " + transform(ball));
            ball.destroy();
          }
        }
      }
      return hits;
    }

    /** Speeds run from 10 to 10,000 pixels a step. */
    private Entity ball(boolean atCorner) {
      Vec2 at = center.plus(Vec2.fromAngle(random.nextDouble(7)).times(random.nextDouble(15)));
      Vec2 way =
          atCorner ? corner(random.nextInt(99)).minus(at) : Vec2.fromAngle(random.nextDouble(7));
      Velocity velocity = new Velocity(way.withLength(600 * Math.pow(1000, random.nextDouble())));
      ColliderComponent round = new ColliderComponent(Shape.circle(random.nextDouble(0.5, 8)));
      Entity ball =
          add(at.exactX(), at.exactY(), round.blocks("wall").setContinuous(true), velocity);
      world.on(
          ball,
          Hit.class,
          hit -> {
            hits++;
            Respond.bounce(transform(ball), velocity, hit.contactFor(ball));
          });
      return ball;
    }

    /** The whole ball must be inside, not only its centre. */
    private boolean holds(Entity ball) {
      float radius = ball.require(ColliderComponent.class).shape().radius();
      for (int i = 0; i < corners.size(); i++) {
        if (transform(ball).position().minus(corner(i)).dot(outward(i)) > 0.01 - radius) {
          return false;
        }
      }
      return true;
    }
  }
}
