package ricochet.motion;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import java.util.stream.IntStream;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;
import ricochet.collision.ColliderComponent;
import ricochet.collision.Hit;
import ricochet.ecs.Entity;
import ricochet.geometry.Shape;
import ricochet.geometry.Vec2;
import ricochet.spatial.Velocity;

/** Seeded rooms full of bodies, with what must hold in every step. */
class BodySoakTest {
  private static final boolean FULL = Boolean.getBoolean("soak");
  private static final int STEPS = FULL ? 1500 : 150;

  static IntStream seeds() {
    return IntStream.range(0, FULL ? 30 : 3);
  }

  /** One room is queried between steps, which changes its fat boxes and must change no more. */
  @ParameterizedTest
  @MethodSource("seeds")
  void noBodyLeavesARoughRoomAndQueriesChangeNothing(int seed) {
    Room plain = new Room(seed).rough();
    Room queried = new Room(seed).rough();
    for (int step = 0; step < STEPS; step++) {
      plain.run(1);
      queried.run(1);
      queried.collisions.at(Vec2.of(100, 100));
      for (int i = 0; i < plain.bodies.size(); i++) {
        Vec2 at = BodyStage.at(plain.bodies.get(i));
        if (!(Math.max(Math.abs(at.x() - 128), Math.abs(at.y() - 128)) < 128)
            || !at.equals(BodyStage.at(queried.bodies.get(i)))) {
          throw new AssertionError(
              "Step %d, body %d: at %s, and queried at %s"
                  .formatted(step, i, at, BodyStage.at(queried.bodies.get(i))));
        }
      }
    }
  }

  @ParameterizedTest
  @MethodSource("seeds")
  void aGasNeverGainsEnergyAndKeepsNearlyAll(int seed) {
    Room room = new Room(seed).gas();
    double first = room.energy();
    for (int step = 0; step < STEPS; step++) {
      room.run(1);
      assertThat(room.energy()).as("step %d", step).isBetween(first * 0.99, first * 1.000001);
    }
  }

  /** A square of 256 px, with walls half a pixel thick. */
  private static final class Room extends BodyStage {
    final List<Entity> bodies = new ArrayList<>();
    private final Random random;

    Room(int seed) {
      random = new Random(seed);
      box(-1, -0.5, 257, 0);
      box(-1, 256, 257, 256.5);
      box(-0.5, -1, 0, 257);
      box(256, -1, 256.5, 257);
    }

    Room gas() {
      for (int i = 0; i < 25; i++) {
        Entity ball = ball(30 + i % 5 * 45, 30 + i / 5 * 45, 0, 0, random.nextBoolean());
        ball.require(ArcadeBody.class).mass(random.nextDouble(1, 5));
        velocity(ball).set(random.nextGaussian(0, 200), random.nextGaussian(0, 200));
        bodies.add(ball);
      }
      return this;
    }

    Room rough() {
      tiles(0, 208, "   ===      /\\  ", "           /##\\ ", "ab##cd    /####\\");
      add(80, 120, new ColliderComponent(Shape.capsule(90, 6), "wall"), new Velocity().spin(6));
      Entity piston = box(180, 60, 200, 180);
      world.addSystem(dt -> transform(piston).moveTo(200 + 60 * Math.sin(world.time() * 3), 120));
      for (int i = 0; i < 30; i++) {
        bodies.add(newcomer());
      }
      world.addSystem(dt -> disturb(random.nextInt(bodies.size())));
      world.on(
          bodies.get(0),
          Hit.class,
          hit -> {
            if (hit.a().has(ArcadeBody.class) && hit.b().has(ArcadeBody.class)) {
              hit.veto();
            }
          });
      return this;
    }

    private Entity newcomer() {
      ArcadeBody body =
          new ArcadeBody()
              .mass(Math.pow(10, random.nextInt(4)))
              .bounce(random.nextInt(3) * 0.45)
              .friction(random.nextInt(2))
              .gravity(random.nextInt(3) * 600);
      Shape shape = shapes().get(random.nextInt(shapes().size()));
      Entity entity = body(shape, random.nextDouble(20, 236), random.nextDouble(20, 60), body);
      entity.require(ColliderComponent.class).setContinuous(random.nextBoolean());
      return entity;
    }

    private void disturb(int index) {
      switch (random.nextInt(12)) {
        case 0 -> bodies.set(index, newcomer()).destroy();
        case 1 -> bodies.get(index).setActive(!bodies.get(index).isActive());
        case 2, 3 ->
            velocity(bodies.get(index))
                .set(random.nextGaussian(0, 3000), random.nextGaussian(0, 3000));
        default -> {}
      }
    }

    double energy() {
      return bodies.stream()
          .mapToDouble(e -> e.require(ArcadeBody.class).mass() * speed(e).dot(speed(e)))
          .sum();
    }
  }
}
