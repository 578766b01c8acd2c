package ricochet.testing;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.ByteArrayOutputStream;
import java.io.PrintStream;
import org.junit.jupiter.api.Test;
import processing.core.PApplet;
import ricochet.Game;
import ricochet.actor.Actor;
import ricochet.collision.Contact;

class SketchTestsTest {
  static class Shop extends PApplet {
    Game game;

    @Override
    public void setup() {
      game = new Game(this);
      SketchTests.run(this);
    }

    class Coin extends Actor {
      @Override
      public void onHit(Contact contact) {
        game.state().addScore(10);
      }
    }

    void testAScore(TestGame test) {
      test.deliver(Contacts.of(new Coin()).hit());
      SketchTests.checkEquals(10, test.state().score());
    }

    void testBFails() {
      SketchTests.checkEquals(10, game.state().score());
    }

    void testCCrashes() {
      game.state().addScore(Integer.parseInt("ten"));
    }

    void testimony() {
      throw new AssertionError("This is no test.");
    }
  }

  @Test
  void eachTestGetsItsOwnGlobalsAndALineOfTheSummary() {
    Shop shop = new Shop();
    TestGame.start(shop);
    PrintStream real = System.out;
    ByteArrayOutputStream printed = new ByteArrayOutputStream();
    System.setOut(new PrintStream(printed, true, UTF_8));
    try {
      assertThat(SketchTests.run(shop)).isFalse();
    } finally {
      System.setOut(real);
    }

    assertThat(printed.toString(UTF_8))
        .startsWith("passed  testAScore")
        .containsSubsequence(
            "FAILED  testBFails",
            "Expected 10, but it is 0.",
            "FAILED  testCCrashes",
            "NumberFormatException",
            "1 of 3 tests passed.");
    assertThat(shop.game.state().score()).isZero();
  }

  @Test
  void numbersOfAnyTypeAreEqualWithinAHundredth() {
    SketchTests.checkEquals(300, 299.995f);
    assertThatThrownBy(() -> SketchTests.checkEquals(300, 299.98f))
        .isInstanceOf(AssertionError.class);
    assertThatThrownBy(() -> SketchTests.checkEquals(Long.MAX_VALUE, Long.MAX_VALUE - 1))
        .isInstanceOf(AssertionError.class);
    assertThatThrownBy(() -> SketchTests.check(false, "a coin")).hasMessage("Expected: a coin");
  }

  @Test
  void aRunningSketchIsRefusedWithTheFix() {
    Shop shop = new Shop();
    TestGame running = TestGame.start(shop);

    assertThatThrownBy(() -> TestGame.start(shop))
        .hasMessageContainingAll("SketchTests.run(this)", "TestGame.start(new Shop())");
    assertThat(running.step().game()).isSameAs(shop.game);
  }
}
