package platformer;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import ricochet.input.Keys;
import ricochet.testing.TestGame;

class HeroTest {
  private final TestGame test = TestGame.start();
  private Hero hero;

  private void open(String... rows) {
    Platformer.load(test.game());
    String map = "................\n".repeat(6) + String.join("\n", rows) + "\n";
    test.game().open(Rules.levelOf(new Course("test", Palette.DAY, List.of(), map)));
    hero = test.step(5).only(Hero.class);
  }

  private float jumpHeight(int stepsHeld) {
    float floor = hero.y();
    float top = floor;
    test.press(Keys.SPACE);
    for (int i = 1; i <= 60; i++) {
      top = Math.min(top, test.step().only(Hero.class).y());
      if (i == stepsHeld) {
        test.release(Keys.SPACE);
      }
    }
    return floor - top;
  }

  @Test
  void aTapClearsOneTileAndAHeldJumpThree() {
    open(".P.", "###");
    assertThat(jumpHeight(1)).isBetween(32f, 48f);
    assertThat(jumpHeight(40)).isBetween(100f, 120f);
  }

  @ParameterizedTest
  @CsvSource({"3, true", "9, false"})
  void aJumpStillWorksJustAfterALedge(int late, boolean works) {
    open(".P.", "##.", "##.", "##.");
    test.press(Keys.RIGHT).stepUntil(() -> !hero.mover.isGrounded());
    test.step(late).tap(Keys.SPACE);
    assertThat(hero.velocity.y() < 0).isEqualTo(works);
  }

  @ParameterizedTest
  @CsvSource({"30, true", "100, false"})
  void aPressJustBeforeLandingIsRemembered(int height, boolean remembered) {
    open(".P.", "###");
    float floor = hero.y();
    hero.transform().teleport(hero.x(), floor - 110);
    test.stepUntil(() -> hero.y() > floor - height);
    test.tap(Keys.SPACE).stepUntil(hero.mover::isGrounded);
    test.step();
    assertThat(hero.velocity.y() < 0).isEqualTo(remembered);
  }

  @Test
  void itSinksSlowlyInWaterAndSwimsUp() {
    open(".P.", "~~~", "~~~", "~~~", "~~~", "###");
    test.step(50);
    assertThat(hero.isSwimming()).isTrue();
    assertThat(hero.velocity.y()).isBetween(50f, 100f);
    test.tap(Keys.SPACE);
    assertThat(hero.velocity.y()).isBetween(-250f, -200f);
  }

  @ParameterizedTest
  @CsvSource({".P....G., true", ".P.#..G., false", ".G....P., false", "P..........G, false"})
  void aGuardSeesOnlyWhatIsNearAheadAndInTheOpen(String row, boolean seen) {
    open(row, "############");
    assertThat(test.only(Guard.class).isAlert()).isEqualTo(seen);
  }

  @Test
  void aGuardThatSeesItRunsItDown() {
    open(".P....G.", "########");
    test.stepUntil(() -> !hero.isAlive(), 90);
    assertThat(test.state().lives()).isEqualTo(2);
  }

  @Test
  void spikesSendItBackToTheFlagUntilTheGameIsOver() {
    open("P.o.F..^", "########");
    test.press(Keys.RIGHT).stepUntil(() -> !hero.isAlive());
    test.stepUntil(() -> !test.world().all(Hero.class).isEmpty());
    assertThat(test.only(Hero.class).x()).isEqualTo(test.only(Flag.class).x());
    test.stepUntil(test.state()::isOver);
    assertThat(test.state().score()).isEqualTo(10);
    assertThat(test.step(120).world().all(Hero.class)).isEmpty();
    assertThat(test.tap(Keys.ENTER).state().lives()).isEqualTo(3);
  }

  @Test
  void aPauseHoldsItInTheAir() {
    open(".P.", "###");
    float y = test.tap(Keys.SPACE).tap(Keys.P).only(Hero.class).y();
    assertThat(test.step(30).only(Hero.class).y()).isEqualTo(y);
    assertThat(test.tap(Keys.P).step().only(Hero.class).y()).isLessThan(y);
  }
}
