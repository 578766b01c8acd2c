package ricochet.motion;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import org.junit.jupiter.api.Test;
import ricochet.collision.ColliderComponent;
import ricochet.ecs.Entity;
import ricochet.geometry.Shape;
import ricochet.geometry.Vec2;
import ricochet.spatial.Transform;
import ricochet.spatial.Velocity;

/**
 * Movers that run, jump and change size on one-way seesaws. -Dsoak=true makes it a million steps.
 */
class SeesawSoakTest {
  private static final int SEESAWS = Boolean.getBoolean("soak") ? 2000 : 30;
  private static final int STEPS = 500;

  @Test
  void noMoverSinksIntoAOneWaySurfaceThatTiltsTurnsAndMoves() {
    List<String> faults = new ArrayList<>();
    int grounded = 0;
    for (int seed = 0; seed < SEESAWS; seed++) {
      grounded += new Seesaw(seed).play(faults);
    }
    System.out.printf(
        "SOAK steps=%d grounded=%d faults=%d%n", SEESAWS * STEPS, grounded, faults.size());
    assertThat(faults.stream().limit(5)).isEmpty();
    assertThat(grounded).isGreaterThan(SEESAWS * STEPS / 3);
  }

  /** A plank so long that the mover, which heads back to its middle, never reaches an end. */
  private static final class Seesaw extends Stage {
    private final int seed;
    private final Random random;
    private final double thickness;
    private final Transform plank;
    private final Velocity swing = new Velocity();
    private final CharacterMover mover;
    private final ColliderComponent body;
    private final Velocity velocity;
    private double run;

    Seesaw(int seed) {
      this.seed = seed;
      random = new Random(seed * 7919L + 2);
      thickness = seed % 2 == 0 ? 1 : 12;
      Entity entity = oneWay(-3000, -thickness / 2, 3000, thickness / 2).add(swing);
      plank = transform(entity);
      plank.rotateTo(seed % 3 == 0 ? 0 : random.nextDouble(-0.7, 0.7));
      mover = mover(anyShape(), 0, -80).floorSnap(random.nextInt(2) * 4);
      body = mover.entity().require(ColliderComponent.class);
      velocity = withGravity(mover);
    }

    private Shape anyShape() {
      double width = 4 + random.nextInt(30);
      double height = 4 + random.nextInt(40);
      return List.of(
              Shape.rect(width, height),
              Shape.circle(width / 2),
              Shape.capsule(width, width + height))
          .get(random.nextInt(3));
    }

    int play(List<String> faults) {
      int grounded = 0;
      for (int i = 0; i < STEPS; i++) {
        stepWith(this::meddle);
        grounded += mover.isGrounded() ? 1 : 0;
        if (clearance() < -0.003 || mover.isCrushed()) {
          faults.add(
              "seesaw %d step %d: %s is %s over it".formatted(seed, i, body.shape(), clearance()));
          break;
        }
      }
      return grounded;
    }

    private void meddle() {
      if (random.nextInt(20) == 0) {
        swing.spin(random.nextInt(3) == 0 ? 0 : random.nextDouble(-2, 2));
        swing.set(random.nextInt(-1, 2) * 90, random.nextInt(-1, 2) * 150);
        run = random.nextDouble(-300, 300);
      }
      if (Math.abs(plank.rotation()) > 0.7) {
        swing.spin(-Math.signum(plank.rotation()) * Math.abs(swing.spin()));
      }
      if (random.nextInt(15) == 0) {
        body.shape(anyShape());
      }
      double out = position(mover).x() - plank.x();
      boolean jumps = mover.isGrounded() && random.nextInt(40) == 0;
      velocity.set(Math.abs(out) > 150 ? -out * 2 : run, jumps ? -250 : velocity.y());
    }

    /** Returns how far the body's lowest point is above the plank's top, by plain trigonometry. */
    private double clearance() {
      Vec2 up = Vec2.of(0, -1).rotated(plank.rotation());
      Shape shape = body.shape();
      double reach =
          shape.radius()
              + (shape.width() / 2.0 - shape.radius()) * Math.abs(up.exactX())
              + (shape.height() / 2.0 - shape.radius()) * Math.abs(up.exactY());
      return position(mover).minus(plank.position()).dot(up) - reach - thickness / 2;
    }
  }
}
