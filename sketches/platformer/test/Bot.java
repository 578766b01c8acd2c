package platformer;

import static org.assertj.core.api.Assertions.assertThat;
import static platformer.Course.TILE;

import java.util.Comparator;
import java.util.function.BooleanSupplier;
import ricochet.geometry.Vec2;
import ricochet.input.Keys;
import ricochet.spatial.Velocity;
import ricochet.testing.TestGame;

/** Plays with the keys alone, from one column of the map to the next. */
final class Bot {
  private final TestGame test;

  Bot(TestGame test) {
    this.test = test;
  }

  Hero hero() {
    return test.only(Hero.class);
  }

  /** Runs to a column and stops there. */
  Bot run(double column) {
    return steerUntil(column, () -> Math.abs(hero().x() - x(column)) < 8 && isSlow());
  }

  /** Makes a full jump towards a column, and lands. */
  Bot leap(double column) {
    test.press(Keys.SPACE).step(2);
    steerUntil(column, () -> hero().mover.isGrounded());
    test.release(Keys.SPACE).step();
    return this;
  }

  /** Dives to a column. */
  Bot dive(double column) {
    test.press(Keys.DOWN);
    run(column);
    test.release(Keys.DOWN);
    return this;
  }

  /** Swims up and jumps out onto a bank. */
  Bot surface(double column) {
    for (int i = 0; hero().isSwimming(); i++) {
      assertThat(i).as("strokes").isLessThan(60);
      test.press(Keys.SPACE).step(8).release(Keys.SPACE).step();
    }
    return leap(column);
  }

  Bot drop() {
    test.tap(Keys.DOWN).stepUntil(() -> hero().mover.isGrounded() || hero().isSwimming());
    return this;
  }

  /** Waits until a lift is at a tile. */
  Bot awaitLift(int column, int row) {
    Vec2 stop = Vec2.of(x(column), x(row));
    test.stepUntil(
        () ->
            test.world().all(Lift.class).stream().anyMatch(l -> l.position().distanceTo(stop) < 6));
    return this;
  }

  /** Waits for the nearest guard to come close, and jumps on its head. */
  Bot stomp() {
    Guard guard =
        test.world().all(Guard.class).stream()
            .min(Comparator.comparing(g -> g.position().distanceTo(hero().position())))
            .orElseThrow();
    test.stepUntil(() -> Math.abs(guard.x() - hero().x()) < 90);
    test.press(Keys.SPACE);
    for (int i = 0; i < 120 && guard.isAlive(); i++) {
      double ahead = guard.entity().require(Velocity.class).x() * Math.max(0, 32 - i) / 60.0;
      steer(hero().y() < guard.y() - 30 ? guard.x() + ahead : hero().x());
    }
    assertThat(guard.isAlive()).as("the guard is standing").isFalse();
    test.release(Keys.SPACE, Keys.LEFT, Keys.RIGHT).stepUntil(() -> hero().mover.isGrounded());
    return this;
  }

  private Bot steerUntil(double column, BooleanSupplier done) {
    for (int i = 0; !done.getAsBoolean(); i++) {
      assertThat(i).as("steps towards column %s, at %s", column, hero().position()).isLessThan(600);
      steer(x(column));
    }
    test.release(Keys.LEFT, Keys.RIGHT);
    return this;
  }

  /** Runs one step, letting go early enough to stop at x. */
  private void steer(double x) {
    double gap = x - hero().x() - hero().velocity.x() * 0.06;
    if (gap > 4) {
      test.release(Keys.LEFT).press(Keys.RIGHT);
    } else if (gap < -4) {
      test.release(Keys.RIGHT).press(Keys.LEFT);
    } else {
      test.release(Keys.LEFT, Keys.RIGHT);
    }
    test.step();
  }

  private boolean isSlow() {
    return Math.abs(hero().velocity.x()) < 60;
  }

  private static double x(double column) {
    return (column + 0.5) * TILE;
  }
}
