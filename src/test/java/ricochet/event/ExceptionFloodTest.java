package ricochet.event;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.catchThrowable;

import com.google.common.base.Throwables;
import java.util.function.IntFunction;
import org.junit.jupiter.api.Test;
import ricochet.Game;
import ricochet.actor.Actor;

class ExceptionFloodTest {
  private final Game game = new Game();

  @Test
  void manyIdenticalExceptionsPrintOnceWithACount() {
    spawn(2000, i -> new IllegalStateException("no path"));

    Throwable thrown = step();

    assertThat(thrown).isExactlyInstanceOf(IllegalStateException.class).hasMessage("no path");
    assertThat(thrown.getSuppressed()).hasSize(1);
    assertThat(Throwables.getStackTraceAsString(thrown))
        .containsOnlyOnce("no path")
        .contains("IllegalStateException was thrown 1,999 more times at " + getClass().getName());
  }

  @Test
  void tenAreAllAttached() {
    spawn(10, i -> new IllegalStateException("no path"));

    assertThat(step().getSuppressed())
        .hasSize(9)
        .hasOnlyElementsOfType(IllegalStateException.class);
  }

  @Test
  void aFloodHidesNeitherAnotherExceptionNorAnotherMessage() {
    spawn(500, i -> new IllegalStateException(i == 400 ? "no target" : "no path"));
    spawn(1, i -> new IllegalStateException("no path"));

    assertThat(step().getSuppressed())
        .satisfiesExactly(
            other -> assertThat(other).hasMessage("no target"),
            elsewhere -> assertThat(elsewhere).hasMessage("no path"),
            count -> assertThat(count).hasMessageContaining("498 more times"));
  }

  @Test
  void aFloodWhoseMessagesAllDifferShowsTen() {
    spawn(500, i -> new IllegalStateException("bullet " + i));

    Throwable[] later = step().getSuppressed();

    assertThat(later).hasSize(10);
    assertThat(later[8]).hasMessage("bullet 9");
    assertThat(later[9]).hasMessageContaining("490 more times");
  }

  @Test
  void thoseThatTheJvmStrippedCountWithTheirFlood() {
    ArithmeticException bare = new ArithmeticException();
    bare.setStackTrace(new StackTraceElement[0]);
    spawn(100, i -> i < 5 ? new ArithmeticException("/ by zero") : bare);

    assertThat(step().getSuppressed()).singleElement().asString().contains("99 more times");
  }

  @Test
  void eachStepCountsAfresh() {
    spawn(20, i -> new IllegalStateException("no path"));
    step();

    assertThat(step().getSuppressed()).singleElement().asString().contains("19 more times");
  }

  private Throwable step() {
    return catchThrowable(() -> game.step(1));
  }

  private void spawn(int count, IntFunction<RuntimeException> failure) {
    for (int i = 0; i < count; i++) {
      int index = i;
      game.spawn(
          new Actor() {
            @Override
            public void tick(float dt) {
              throw failure.apply(index);
            }
          },
          0,
          0);
    }
  }
}
