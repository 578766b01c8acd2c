package platformer;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import org.junit.jupiter.api.Test;
import ricochet.GameOptions;
import ricochet.input.Keys;
import ricochet.testing.TestGame;

class PlaythroughTest {
  @Test
  void bothLevelsCanBeFinishedWithoutLosingALife() {
    TestGame test = TestGame.start();
    Platformer.load(test.game());
    finish(test);
    assertThat(test.state().isOver()).isTrue();
    assertThat(test.level().mode(Rules.class).isCleared()).isTrue();
    assertThat(test.state().lives()).isEqualTo(3);
    assertThat(test.state().score()).isGreaterThan(1000);
    test.tap(Keys.ENTER);
    assertThat(test.level().name()).isEqualTo(Course.MEADOW.name());
    assertThat(test.state().score()).isZero();
  }

  @Test
  void drawingChangesNothingInTheGame() {
    TestGame drawn = TestGame.start(new Platformer());
    TestGame unseen = TestGame.start(new GameOptions().withScreen(960, 540));
    Platformer.load(unseen.game());
    for (TestGame test : List.of(drawn, unseen)) {
      test.tap(Keys.ENTER).press(Keys.RIGHT).step(20).tap(Keys.SPACE).step(40);
    }
    assertThat(drawn.game().stateHash()).isEqualTo(unseen.game().stateHash());
  }

  static void finish(TestGame test) {
    Bot bot = new Bot(test.tap(Keys.ENTER));
    bot.run(24).leap(28).run(39).dive(46).surface(48).run(52.5).stomp();
    bot.run(63).awaitLift(65, 14).leap(65).awaitLift(72, 14).leap(75).run(76).leap(80).run(87);
    test.stepUntil(() -> test.level().name().equals(Course.KEEP.name()));
    bot.run(7).leap(11).run(12).leap(16).run(19).stomp();
    bot.run(30).awaitLift(32, 19).leap(32).awaitLift(32, 11).leap(35).run(38).leap(39).stomp();
    bot.run(50).drop().drop().dive(61).surface(63).run(65).leap(65).run(66).leap(68).run(69);
    bot.awaitLift(71, 11).leap(71).awaitLift(78, 11).leap(81).run(82).stomp().run(88);
  }
}
