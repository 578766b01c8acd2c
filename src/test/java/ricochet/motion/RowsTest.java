package ricochet.motion;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Random;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;
import ricochet.ecs.Entity;
import ricochet.geometry.Shape;
import ricochet.spatial.Velocity;

/** Rows and stacks of movers, pushed and carried as one. */
class RowsTest extends Stage {
  private static final int LENGTH = 60;

  /**
   * Returns a row from the origin. Order 0 spawns it forwards, 1 backwards, and others shuffled.
   */
  private List<CharacterMover> row(Shape shape, double dx, double dy, int order) {
    List<Integer> places = new ArrayList<>(IntStream.range(0, LENGTH).boxed().toList());
    if (order == 1) {
      Collections.reverse(places);
    } else if (order > 1) {
      Collections.shuffle(places, new Random(order));
    }
    CharacterMover[] row = new CharacterMover[LENGTH];
    places.forEach(i -> row[i] = mover(shape, i * dx, i * dy).setTopDown(dy == 0));
    return List.of(row);
  }

  @ParameterizedTest
  @CsvSource({"0,2", "1,2", "2,2", "0,50", "1,50", "2,50", "3,23"})
  void aPloughPushesALongRowInAnyOrderAtAnySpeed(int order, double perStep) {
    Entity plough = box(-9, -50, -8, 50);
    List<CharacterMover> row = row(Shape.rect(16, 16), 16, 0, order);
    step();
    plough.add(new Velocity(perStep * 60, 0));
    for (int step = 1; step <= 5; step++) {
      step();
      for (int i = 0; i < LENGTH; i++) {
        assertAt(row.get(i), 16 * i + step * perStep, 0);
      }
      assertThat(row).noneMatch(CharacterMover::isCrushed);
    }
  }

  @ParameterizedTest
  @ValueSource(ints = {0, 1, 2})
  void theRowIsPushedWholeWhenItsMoversSteerThemselves(int order) {
    Entity plough = box(-9, -50, -8, 50);
    List<CharacterMover> row = row(Shape.circle(8), 16, 0, order);
    step();
    stepWith(
        () -> {
          transform(plough).moveBy(3, 0);
          row.subList(0, 5).forEach(mover -> mover.moveBy(0, 0));
        });
    assertAt(row.get(LENGTH - 1), 16 * (LENGTH - 1) + 3, 0);
    assertThat(row).noneMatch(CharacterMover::isCrushed);
  }

  @ParameterizedTest
  @CsvSource({"0,-120", "1,-120", "2,-120", "0,300", "1,300", "2,300"})
  void aTallStackRidesALiftUpAndDown(int order, double speed) {
    Entity lift = box(-50, 8, 50, 18);
    List<CharacterMover> stack = row(Shape.rect(16, 16), 0, -16, order);
    stack.forEach(this::withGravity);
    step();
    lift.add(new Velocity(60, speed));
    step(10);
    for (int i = 0; i < LENGTH; i++) {
      assertAt(stack.get(i), 10, speed / 6 - 16 * i);
    }
    assertThat(stack).noneMatch(CharacterMover::isCrushed).allMatch(CharacterMover::isGrounded);
  }

  @ParameterizedTest
  @ValueSource(ints = {0, 1, 2})
  void aStackRidesAMoverThatWalks(int order) {
    box(-50, 8, 500, 18);
    List<CharacterMover> stack = row(Shape.rect(16, 16), 0, -16, order);
    Velocity walk = withGravity(stack.get(0));
    step();
    walk.set(120, 0);
    step(10);
    walk.set(0, 0);
    step();
    for (int i = 0; i < LENGTH; i++) {
      assertAt(stack.get(i), 20, -16 * i);
    }
  }

  @ParameterizedTest
  @ValueSource(ints = {0, 1, 2})
  void aRowPressedAgainstAWallIsCrushedAndStaysOutOfIt(int order) {
    Entity plough = box(-20, -50, -8, 50);
    box(16 * LENGTH - 8, -50, 16 * LENGTH - 7, 50);
    List<CharacterMover> row = row(Shape.rect(16, 16), 16, 0, order);
    step();
    stepWith(() -> transform(plough).moveBy(2, 0));
    for (int step = 0; step < 3; step++) {
      assertThat(row).anyMatch(CharacterMover::isCrushed);
      assertThat(row).allMatch(mover -> position(mover).x() <= 16 * (LENGTH - 1) + 0.001);
      step();
    }
    plough.destroy();
    step(3);
    assertThat(row).noneMatch(CharacterMover::isCrushed);
  }

  @Test
  void aMoveOfAnyLengthEndsAtTheFirstWall() {
    tiles(0, 0, "#....#", "######");
    CharacterMover mover = mover(24, 8).stepHeight(4);
    mover.setTopDown(true).moveBy(1e30, 0);
    assertAt(mover, 72, 8);
    mover.setTopDown(false).moveBy(0, 1);
    mover.moveBy(-1e30, 0);
    assertAt(mover, 24, 8);
  }
}
