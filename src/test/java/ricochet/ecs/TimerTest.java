package ricochet.ecs;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import ricochet.ecs.internal.EcsAccess;

class TimerTest extends WorldFixture {
  private final List<Integer> fired = new ArrayList<>();

  @ParameterizedTest
  @CsvSource({"0.1, 6", "0, 1", "0.001, 1", "0.024, 1", "0.026, 2", "1, 60"})
  void aDelayRoundsToTheNearestStepButAtLeastTheNext(float seconds, int due) {
    world.after(seconds, this::note);
    step(100);
    assertThat(fired).containsExactly(due);
  }

  @Test
  void aTimerSetInAStepCountsFromThatStep() {
    stepWith(
        () ->
            world.after(
                0,
                () -> {
                  note();
                  world.after(0.1f, this::note);
                }));
    step(20);
    assertThat(fired).containsExactly(2, 8);
  }

  @Test
  void aRepeatingTimerNeverDrifts() {
    world.every(0.07f, this::note);
    step(420_000);
    assertThat(fired).startsWith(4, 8, 13, 17, 21).endsWith(420_000).hasSize(100_000);
  }

  @Test
  void aPeriodShorterThanAStepFiresSeveralTimesInIt() {
    world.every(0.005, this::note);
    step(60);
    assertThat(fired).hasSizeBetween(200, 201);
  }

  @Test
  void timersFireByDueStepAndThenByCreation() {
    world.after(0.2, () -> log.add("late"));
    world.every(0.1, () -> log.add("repeating"));
    world.after(0.1, () -> log.add("early"));
    step(12);
    assertThat(log).containsExactly("repeating", "early", "late", "repeating");
  }

  @Test
  void aTimerCancelledByAnEarlierOneOfItsStepDoesNotFire() {
    List<Countdown> timers = new ArrayList<>();
    world.after(0.5, () -> timers.forEach(Countdown::cancel));
    timers.add(world.every(0.5, this::note));
    step(15);
    assertThat(timers.get(0).remaining()).isEqualTo(0.25f);
    step(60);
    assertThat(fired).isEmpty();
    assertThat(timers.get(0).remaining()).isZero();
    assertThat(engine.timers.size()).isZero();
  }

  @Test
  void aTimerSetBeforeItsOwnerJoinsCountsFromTheJoining() {
    EntitySystem owner = new EntitySystem() {};
    owner.after(0.1, this::note);
    step(10);
    world.addSystem(owner);
    step(10);
    assertThat(fired).containsExactly(16);
  }

  @Test
  void anOwnerWhoseTimersAreStoppedStillHearsEvents() {
    world.after(0, this::note);
    world.on(String.class, log::add);
    EcsAccess.GET.stopTimers(world);
    world.after(0, this::note);
    world.post("heard");
    step();
    assertThat(fired).isEmpty();
    assertThat(log).containsExactly("heard");
  }

  @Test
  void anImpossibleDelayIsRefused() {
    assertThatThrownBy(() -> world.after(-1, this::note)).hasMessageContaining("0 or more");
    assertThatThrownBy(() -> world.after(Double.NaN, this::note)).hasMessageContaining("finite");
    assertThatThrownBy(() -> world.every(0, this::note)).hasMessageContaining("use tick");
  }

  private void note() {
    fired.add(Math.round(world.time() * 60));
  }
}
