package ricochet;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.api.io.TempDir;
import processing.core.PApplet;
import processing.core.PGraphics;
import ricochet.actor.Actor;
import ricochet.actor.Level;
import ricochet.collision.ColliderComponent;
import ricochet.collision.Hit;
import ricochet.collision.OverlapBegin;
import ricochet.geometry.Shape;
import ricochet.geometry.Vec2;
import ricochet.input.KeyPress;
import ricochet.input.Keys;
import ricochet.render.ShapeComponent;
import ricochet.spatial.Camera;
import ricochet.spatial.Transform;
import ricochet.testing.Recording;
import ricochet.testing.TestGame;

class SketchGameTest {
  /** The smallest whole game. */
  static class Coins extends Sketch {
    @Override
    public void setup() {
      game = new Game(this);
      game.spawn(new Player(), 320, 180);
      for (int i = 0; i < 20; i++) {
        game.spawn(new Coin(), random(width), random(height));
      }
      game.onOverlap(
          Player.class,
          Coin.class,
          (player, coin, contact) -> {
            coin.destroy();
            game.state().addScore(1);
          });
    }

    static class Player extends Actor {
      Player() {
        attach(new ShapeComponent(Shape.circle(12)).fill(0xFF7FE0A0));
        attach(new ColliderComponent(Shape.circle(10), "player").overlaps("coin"));
      }

      @Override
      public void tick(float dt) {
        moveBy(
            input().axis(Keys.LEFT, Keys.RIGHT) * 200 * dt,
            input().axis(Keys.UP, Keys.DOWN) * 200 * dt);
      }
    }

    static class Coin extends Actor {
      Coin() {
        attach(new ShapeComponent(Shape.circle(5)).fill(0xFFFFD166));
        attach(new ColliderComponent(Shape.circle(5), "coin"));
      }
    }
  }

  @TempDir Path folder;

  @Test
  void theSmallestGameCanBeWonWithTheArrowKeys() {
    TestGame test = TestGame.start(new Coins());
    Actor player = test.only(Coins.Player.class);
    for (Actor coin : test.world().all(Coins.Coin.class)) {
      Vec2 at = coin.isAlive() ? coin.position() : player.position();
      Keys across = at.x() < player.x() ? Keys.LEFT : Keys.RIGHT;
      Keys along = at.y() < player.y() ? Keys.UP : Keys.DOWN;
      test.press(across).stepUntil(() -> Math.abs(at.x() - player.x()) < 4);
      test.release(across).press(along).stepUntil(() -> Math.abs(at.y() - player.y()) < 4);
      test.release(along);
    }

    assertThat(test.state().score()).isEqualTo(20);
    assertThat(test.screenshot().getRGB((int) player.x(), (int) player.y())).isEqualTo(0xFF7FE0A0);
  }

  @Test
  void aSeedAlsoSeedsTheSketchsRandomAndNoise() {
    List<List<Float>> draws = new ArrayList<>();
    for (long seed : new long[] {5, 5, 6}) {
      Sketch sketch = Sketch.unhosted();
      Game game = new Game(sketch, seed);
      draws.add(List.of(sketch.random(1), sketch.noise(0.5f), game.rng().angle()));
    }
    assertThat(draws.get(0)).isEqualTo(draws.get(1)).doesNotContainAnyElementsOf(draws.get(2));
  }

  @Test
  void aGameMadeBeforeSetupIsRefused() {
    assertThatThrownBy(() -> new Game(new PApplet())).hasMessageContaining("in setup()");
  }

  @Test
  void debugKeysWorkBetweenStepsAndTheGameNeverSeesThem() {
    TestGame test = TestGame.start(new Coins());
    TestGame undisturbed = TestGame.start(new Coins());
    Game game = test.game();

    test.press(Keys.F1, Keys.F1).release(Keys.F1).tap(Keys.F2);
    assertThat(game.showsCollisionOverlay() && game.showsDiagnostics()).isTrue();
    test.tap(Keys.F3).step(10);
    assertThat(game.stepCount()).isEqualTo(1);
    test.tap(Keys.F4).step(10);
    assertThat(game.stepCount()).isEqualTo(2);
    test.tap(Keys.F3);

    assertThat(game.stateHash()).isEqualTo(undisturbed.step(3).game().stateHash());
  }

  @Test
  void switchedOffTheDebugKeysThawTheGameAndAreOrdinaryKeys() {
    Sketch sketch = new Sketch();
    TestGame test = TestGame.start(sketch).tap(Keys.F3);
    assertThat(sketch.litPixels()).as("the note that it is frozen").isPositive();
    Recording<KeyPress> presses = test.record(KeyPress.class);

    test.game().setDebugKeys(false);
    test.game().setEscapeQuits(false);
    test.tap(Keys.F1).tap(Keys.ESCAPE).step();

    assertThat(presses.events()).extracting(KeyPress::key).containsExactly(Keys.F1, Keys.ESCAPE);
    assertThat(test.game().showsCollisionOverlay()).isFalse();
    assertThat(sketch.litPixels()).isZero();
  }

  @Test
  void losingFocusReleasesEveryKey() {
    Sketch sketch = new Sketch();
    TestGame test = TestGame.start(sketch).press(Keys.LEFT).step(2);
    assertThat(test.input().held(Keys.LEFT)).isTrue();

    sketch.focused = false;

    assertThat(test.step().input().held(Keys.LEFT)).isFalse();
  }

  @Test
  void thePointerGoesThroughTheCamera() {
    TestGame test = TestGame.start(new Sketch());
    Camera camera = test.game().camera().teleport(1000, 500).zoomTo(2).rotateTo(0.7);

    test.pointAt(100, 50).step();

    assertThat(test.input().pointer().distanceTo(camera.toWorld(Vec2.of(100, 50))))
        .isLessThan(1e-6f);
  }

  @Test
  void theBoundsFollowAResize() {
    Sketch sketch = Sketch.unhosted();
    sketch.width = 500;
    sketch.draw();
    assertThat(sketch.game.level().bounds().width()).isEqualTo(500);
    sketch.game.restart();
    assertThat(sketch.game.level().bounds().width()).isEqualTo(500);
  }

  @Test
  void inAWindowAnErrorStopsTheGameAndIsShown() {
    Sketch sketch = Sketch.unhosted();
    sketch.game.after(0, () -> assertThat("expected by this test").isEmpty());

    sketch.draw();
    sketch.game.frame(0.1);

    assertThat(sketch.game.stepCount()).isEqualTo(1);
    assertThat(sketch.litPixels()).isPositive();
  }

  @Test
  void anErrorInPaintStopsTheGameInAWindowAndComesOutInATest() {
    class Smudge extends Actor {
      @Override
      public void paint(PGraphics g) {
        throw new ArithmeticException("expected by this test");
      }
    }
    Sketch sketch = Sketch.unhosted();
    sketch.game.spawn(new Smudge());
    sketch.draw();
    sketch.game.frame(0.1);
    assertThat(sketch.game.stepCount()).isEqualTo(1);
    assertThat(sketch.litPixels()).isPositive();

    TestGame test = TestGame.start(new Sketch());
    test.spawn(new Smudge());
    assertThatThrownBy(test::step).isInstanceOf(ArithmeticException.class);
  }

  private static void spawnPair(Game game) {
    for (String channel : List.of("ball", "wall")) {
      game.world()
          .create()
          .add(new Transform())
          .add(new ColliderComponent(Shape.circle(5), channel));
    }
  }

  @Test
  void channelsCarryOverToLaterLevels() throws IOException {
    Files.writeString(folder.resolve("c.yaml"), "channels:\n  ball: {wall: block}\n  wall:\n");
    TestGame test = TestGame.start(new Sketch(), folder);
    Recording<Hit> hits = test.record(Hit.class);

    test.game().loadChannels("c.yaml");
    test.game().open(Level.of(level -> spawnPair(test.game())));
    test.step();

    hits.expectOne();
  }

  @Test
  @Timeout(60)
  void aWatchedFileReloadsAndABadEditKeepsTheOldTable() throws IOException {
    Path file =
        Files.writeString(folder.resolve("c.yaml"), "channels:\n  ball: {wall: block}\n  wall:\n");
    Sketch sketch = new Sketch();
    TestGame test = TestGame.start(sketch, folder);
    test.game().watchChannels("c.yaml");
    spawnPair(test.game());
    Recording<Hit> hits = test.record(Hit.class);
    Recording<OverlapBegin> begins = test.record(OverlapBegin.class);

    for (String bad :
        List.of("channels:\n  ball: {wall: blokk}\n  wall:\n", "channels:\n  ball:\n")) {
      long shown = sketch.litPixels();
      Files.writeString(file, bad);
      test.stepUntil(() -> sketch.litPixels() != shown, Integer.MAX_VALUE);
      hits.expect((int) test.game().stepCount());
    }

    Files.writeString(file, "channels:\n  ball: {wall: overlap}\n  wall:\n");
    test.stepUntil(() -> begins.count() == 1, Integer.MAX_VALUE);
    assertThat(sketch.litPixels()).isZero();
  }
}
