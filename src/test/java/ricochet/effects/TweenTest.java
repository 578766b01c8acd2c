package ricochet.effects;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.within;

import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;
import ricochet.Game;
import ricochet.GameOptions;
import ricochet.actor.Actor;

class TweenTest {
  private final Game game = new Game(new GameOptions().withStepsPerSecond(10));
  private final List<Float> values = new ArrayList<>();
  private final List<Long> done = new ArrayList<>();

  private static final class Thing extends Actor {}

  private Tween noted(double from, double to, double seconds) {
    return Tween.of(from, to).over(seconds).onValue(values::add);
  }

  private void noteDone() {
    done.add(game.stepCount() + 1);
  }

  /** Returns the value at the start and after each of so many steps. */
  private List<Float> trace(Tween tween, int steps) {
    List<Float> trace = new ArrayList<>(List.of(tween.start(game).value()));
    for (int i = 0; i < steps; i++) {
      game.step(1);
      trace.add(tween.value());
    }
    return trace;
  }

  @Test
  void itGivesItsStartAtOnceAndEndsWithATimerOfItsLength() {
    Thing thing = game.spawn(new Thing());
    Tween tween = thing.attach(noted(0, 8, 0.4).onDone(this::noteDone));
    thing.after(0.4, this::noteDone);
    game.step(1);
    assertThat(tween.remaining()).isEqualTo(0.3f);
    game.step(9);

    assertThat(values).containsExactly(0f, 2f, 4f, 6f, 8f);
    assertThat(done).containsExactly(4L, 4L);
    assertThat(tween.isActive()).isFalse();
    assertThat(thing.entity().has(Tween.class)).isFalse();
  }

  @Test
  void oneFromAConstructorWaitsForTheSpawn() {
    Thing thing = new Thing();
    thing.attach(
        Tween.of(1, 1.4).over(0.2).ease(Ease.BACK_OUT).onValue(thing.transform()::scaleTo));
    noted(0, 2, 0.2).start(thing);
    game.step(5);
    game.spawn(thing);
    game.step(1);
    assertThat(thing.transform().scaleX()).isGreaterThan(1.4f);
    game.step(1);
    assertThat(thing.transform().scaleX()).isEqualTo(1.4f);
    assertThat(values).containsExactly(0f, 1f, 2f);
  }

  @Test
  void itEndsWithItsOwnerEvenInMidStep() {
    Thing thing = game.spawn(new Thing());
    game.after(0.2, thing::destroy);
    Tween attached = thing.attach(noted(0, 10, 1).onDone(this::noteDone));
    Tween started = noted(0, 100, 1).onDone(this::noteDone).start(thing);
    game.step(20);

    assertThat(values).containsExactly(0f, 0f, 1f, 10f);
    assertThat(done).isEmpty();
    assertThat(attached.isActive() || started.isActive()).isFalse();
  }

  @Test
  void onlyTheGamesOwnOutlivesALevel() {
    Tween ofLevel = Tween.of(0, 10).start(game.world());
    Tween ofGame = Tween.of(0, 10).start(game);
    game.restart();
    game.step(10);
    assertThat(List.of(ofLevel.value(), ofGame.value())).containsExactly(0f, 10f);
  }

  @Test
  void aYoyoRepeatsAfterOneDelay() {
    assertThat(trace(Tween.of(0, 4).yoyo().repeat(2).delay(0.1).ease(Ease.QUAD_IN).over(0.2), 10))
        .containsExactly(0f, 0f, 1f, 4f, 1f, 0f, 1f, 4f, 1f, 0f, 0f);
  }

  @Test
  void whatFollowsThenAppliesToTheWholeChain() {
    Tween chain =
        Tween.of(0, 2).over(0.2).onDone(this::noteDone).then(Tween.of(2, 9).over(0.1)).yoyo();
    assertThat(trace(chain.repeat(2).onDone(this::noteDone), 13))
        .containsExactly(0f, 1f, 2f, 9f, 2f, 1f, 0f, 1f, 2f, 9f, 2f, 1f, 0f, 0f);
    assertThat(done).containsExactly(2L, 8L, 12L);
  }

  @Test
  void aChainMayEndInARepeatForEver() {
    Tween chain = Tween.of(5, 0).over(0.1).then(Tween.of(0, 1).over(0.1).yoyo().repeatForever());
    assertThat(trace(chain, 5)).containsExactly(5f, 0f, 1f, 0f, 1f, 0f);
    assertThat(chain.remaining()).isInfinite();
  }

  @Test
  void roundsOfAnyLengthKeepTimeWithARepeatingTimer() {
    for (double period : new double[] {0.013, 0.1f, 0.137, 1.01}) {
      List<Long> beats = new ArrayList<>();
      done.clear();
      game.restart();
      game.world().every(period, () -> beats.add(game.stepCount() + 1));
      Tween.of(0, 1)
          .over(period - 0.003)
          .then(Tween.of(1, 0).over(0.003).onDone(this::noteDone))
          .repeatForever()
          .start(game.world());
      game.step(1000);
      assertThat(done).hasSizeGreaterThan(90).hasSameSizeAs(beats);
      for (int i = 0; i < beats.size(); i++) {
        assertThat(done.get(i)).isCloseTo(beats.get(i), within(1L)); // A tie may round either way.
      }
    }
  }

  @Test
  void aPauseStopsOnlyWhatDidNotAsk() {
    Tween plain = Tween.of(0, 10).start(game);
    Tween menu = Tween.of(0, 10).runWhenPaused().start(game);
    game.setPaused(true);
    game.step(4);
    assertThat(List.of(plain.value(), menu.value())).containsExactly(0f, 4f);
  }

  @Test
  void itsCallbacksMayCancelOrRestartIt() {
    Tween again = noted(0, 2, 0.2);
    again.onDone(() -> again.start(game)).start(game);
    Tween quitter = Tween.of(0, 1).over(0.1);
    quitter.onDone(quitter::cancel).then(noted(7, 7, 1)).start(game);
    game.step(3);
    assertThat(values).containsExactly(0f, 1f, 2f, 0f, 1f);
  }

  @Test
  void startingAgainReplacesTheRun() {
    Tween tween = game.spawn(new Thing()).attach(noted(0, 3, 0.3));
    game.step(1);
    tween.start(game);
    game.step(5);
    assertThat(values).containsExactly(0f, 1f, 0f, 1f, 2f, 3f);
  }

  @Test
  void mistakesNameTheirFix() {
    assertThatThrownBy(() -> Tween.of(0, 1).start(game).over(2)).hasMessageContaining("before");
    assertThatThrownBy(() -> Tween.of(0, 1).then(Tween.of(1, 0)).over(2))
        .hasMessageContaining("over(...) came after then");
    assertThatThrownBy(() -> Tween.of(0, 1).repeatForever().then(Tween.of(1, 0)))
        .hasMessageContaining("repeatForever() last");
    assertThatThrownBy(() -> Tween.of(0, Double.NaN)).hasMessageContaining("end");
    assertThatThrownBy(() -> Tween.of(0, 1).over(-1)).hasMessageContaining("0 or more");
    assertThatThrownBy(() -> Tween.of(0, 1).repeat(0)).hasMessageContaining("rounds");
    assertThatThrownBy(() -> game.world().runWhenPaused(Tween.of(0, 1)))
        .hasMessageContaining("its own runWhenPaused");
  }

  @ParameterizedTest
  @EnumSource
  void everyEaseRunsFromZeroToOneWithoutAJump(Ease ease) {
    assertThat(List.of(ease.at(-1), ease.at(0), ease.at(1), ease.at(2)))
        .containsExactly(0f, 0f, 1f, 1f);
    float jump = 0;
    for (int i = 0; i < 10_000; i++) {
      jump = Math.max(jump, Math.abs(ease.at((i + 1) / 1e4) - ease.at(i / 1e4)));
    }
    assertThat(jump).isLessThan(0.002f);
  }

  @Test
  void easesHaveTheirUsualValues() {
    assertThat(Ease.QUAD_OUT.at(0.5)).isEqualTo(0.75f);
    assertThat(Ease.CUBIC_IN_OUT.at(0.25)).isEqualTo(0.0625f);
    assertThat(Ease.SINE_OUT.at(1 / 3.0)).isCloseTo(0.5f, within(1e-6f));
    assertThat(Ease.EXPO_OUT.at(0.1)).isCloseTo(0.5f, within(1e-3f));
    assertThat(Ease.BACK_OUT.at(0.58)).isCloseTo(1.1f, within(1e-3f));
    assertThat(Ease.ELASTIC_OUT.at(0.15)).isCloseTo(1.353f, within(2e-3f));
    assertThat(Ease.BOUNCE_OUT.at(0.5)).isEqualTo(0.765625f);
  }
}
