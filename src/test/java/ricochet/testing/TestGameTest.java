package ricochet.testing;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.within;
import static org.mockito.Mockito.mock;
import static org.mockito.Mockito.when;

import java.awt.image.BufferedImage;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import javax.imageio.ImageIO;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import processing.core.PApplet;
import processing.core.PGraphics;
import ricochet.Game;
import ricochet.GameOptions;
import ricochet.actor.Actor;
import ricochet.actor.ScoreChanged;
import ricochet.collision.CollisionEvent;
import ricochet.collision.Contact;
import ricochet.collision.Hit;
import ricochet.collision.OverlapBegin;
import ricochet.collision.OverlapEnd;
import ricochet.geometry.Vec2;
import ricochet.input.KeyPress;
import ricochet.input.Keys;

class TestGameTest {
  static class Ship extends Actor {
    final List<String> heard = new ArrayList<>();

    @Override
    public void tick(float dt) {
      moveBy(input().axis(Keys.LEFT, Keys.RIGHT) * 200 * dt, 0);
    }

    @Override
    public void paint(PGraphics g) {
      g.fill(255, 0, 0);
      g.circle(0, 0, 20);
    }

    @Override
    public void onHit(Contact contact) {
      heard.add("hit " + contact.normal());
    }

    @Override
    public void onOverlapBegin(Contact contact) {
      heard.add("begin");
    }

    @Override
    public void onOverlapEnd(Contact contact) {
      heard.add("end " + contact.reason());
    }
  }

  static class Coin extends Actor {}

  private final TestGame test = TestGame.start();

  @Test
  void aHeldKeyMovesAnActorUntilItIsReleased() {
    Ship ship = test.spawn(new Ship(), 100, 100);
    test.press(Keys.RIGHT).step(60).release(Keys.RIGHT).step(60);
    assertThat(ship.x()).isCloseTo(300, within(0.01f));
  }

  @Test
  void aTapRunsTheOneStepThatSeesIt() {
    Recording<KeyPress> presses = test.record(KeyPress.class);
    test.pointAt(30, 40).wheel(2).tap(Keys.MOUSE_LEFT);

    assertThat(presses.expectOne().key()).isEqualTo(Keys.MOUSE_LEFT);
    assertThat(test.input().pointer()).isEqualTo(Vec2.of(30, 40));
    assertThat(test.input().wheel()).isEqualTo(2);
    assertThat(test.step().input().held(Keys.MOUSE_LEFT)).isFalse();
  }

  @Test
  void steppingUntilAConditionCountsTheSteps() {
    Ship ship = test.spawn(new Ship());
    assertThat(test.press(Keys.RIGHT).stepUntil(() -> ship.x() > 99)).isEqualTo(30);
    assertThat(test.stepUntil(() -> true)).isZero();
  }

  @Test
  void aFailureSaysWhatHappenedInstead() {
    test.spawn(new Ship(), 7, 8);
    Recording<Hit> hits = test.record(Hit.class);
    test.tap(Keys.SPACE);

    assertThatThrownBy(() -> test.stepUntil(test.state()::isOver, 5))
        .isInstanceOf(AssertionError.class)
        .hasMessageContainingAll(
            "within 5 steps",
            "After step 6",
            "PLAYING",
            "lives 3",
            "Ship #1 at (7.0, 8.0)",
            "step 1: KeyPress[key=SPACE]");
    assertThatThrownBy(hits::expectOne).hasMessageStartingWith("Expected 1 of Hit, but saw 0.");
    assertThatThrownBy(() -> test.only(Coin.class)).hasMessageStartingWith("Expected one Coin");
  }

  @Test
  void aBuiltEventReachesHooksAndPairHandlersWithNoStep() {
    Coin coin = test.spawn(new Coin());
    Ship ship = test.spawn(new Ship());
    test.game().onOverlap(Ship.class, Coin.class, (s, c, contact) -> test.state().addScore(10));
    Recording<ScoreChanged> scores = test.record(ScoreChanged.class);
    Contacts meeting = Contacts.between(ship, coin).normal(1, 0);

    test.deliver(meeting.hit())
        .deliver(meeting.overlapBegin())
        .deliver(meeting.overlapEnd(OverlapEnd.Reason.SEPARATED));

    assertThat(ship.heard).containsExactly("hit (1.0, 0.0)", "begin", "end SEPARATED");
    assertThat(scores.expectOne().score()).isEqualTo(10);
    assertThat(test.game().stepCount()).isZero();
  }

  @Test
  void mockedEventsAreDeliveredToo() {
    Ship ship = test.spawn(new Ship());
    Coin coin = test.spawn(new Coin());
    test.game().onOverlap(Coin.class, Ship.class, (c, s, contact) -> c.destroy());

    for (CollisionEvent event :
        List.of(mock(Hit.class), mock(OverlapBegin.class), mock(OverlapEnd.class))) {
      when(event.a()).thenReturn(ship.entity());
      when(event.b()).thenReturn(coin.entity());
      test.deliver(event);
    }

    assertThat(ship.heard).hasSize(3);
    assertThat(coin.isAlive()).isFalse();
  }

  @Test
  void askingAMockedEventForItsPointNamesTheMissingStub() {
    Hit hit = mock(Hit.class);
    when(hit.a()).thenReturn(test.spawn(new Ship()).entity());
    when(hit.b()).thenReturn(test.spawn(new Coin()).entity());
    test.game().onHit(Ship.class, Coin.class, (ship, coin, contact) -> contact.point());

    assertThatThrownBy(() -> test.deliver(hit)).hasMessageContaining("Stub its manifold()");
  }

  @Test
  void anyObjectCanBeDeliveredAndItsHandlersFailureComesOut() {
    test.game().on(String.class, word -> assertThat(word).isEqualTo("right"));
    test.deliver("right");
    assertThatThrownBy(() -> test.deliver("wrong")).isInstanceOf(AssertionError.class);
  }

  @Test
  void aScreenshotShowsTheGameAndRunsNoStep(@TempDir Path folder) throws IOException {
    TestGame small = TestGame.start(new GameOptions().withScreen(80, 50));
    small.spawn(new Ship(), 20, 20);

    small.screenshot(folder.resolve("a.png"));

    BufferedImage image = ImageIO.read(folder.resolve("a.png").toFile());
    assertThat(image.getWidth()).isEqualTo(80);
    assertThat(image.getRGB(20, 20)).isEqualTo(0xFFFF0000);
    assertThat(image.getRGB(60, 20)).isEqualTo(0xFF000000);
    assertThat(small.game().stepCount()).isZero();
  }

  @Test
  void aWholeSketchHearsItsKeysAndStepsOnceAFrame() {
    List<Character> typed = new ArrayList<>();
    PApplet sketch =
        new PApplet() {
          Game game;

          @Override
          public void setup() {
            game = new Game(this);
            game.spawn(new Ship());
          }

          @Override
          public void draw() {
            game.frame();
          }

          @Override
          public void keyPressed() {
            typed.add(key);
          }
        };
    try (TestGame whole = TestGame.start(sketch)) {
      whole.tap(Keys.A).press(Keys.RIGHT).step(3);

      assertThat(typed).startsWith('a');
      assertThat(whole.only(Ship.class).x()).isCloseTo(10, within(0.01f));
      whole.release(Keys.RIGHT).press(Keys.LEFT).game().step(3);
      assertThat(whole.only(Ship.class).x()).isCloseTo(0, within(0.01f));
      assertThatThrownBy(() -> whole.tap(Keys.ESCAPE).step()).hasMessageContaining("has exited");
    }
  }

  @Test
  void aSketchWithNoGameIsRefused() {
    assertThatThrownBy(() -> TestGame.start(new PApplet())).hasMessageContaining("new Game(this)");
  }
}
