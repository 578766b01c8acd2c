package ricochet.render.internal.timeline;

import static java.util.stream.Collectors.joining;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Consumer;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import processing.core.PApplet;
import ricochet.Game;
import ricochet.actor.Actor;
import ricochet.actor.Level;
import ricochet.collision.ColliderComponent;
import ricochet.collision.Contact;
import ricochet.collision.TileLayer;
import ricochet.collision.TileLegend;
import ricochet.ecs.Entity;
import ricochet.ecs.EntitySystem;
import ricochet.ecs.internal.WorldContext;
import ricochet.geometry.Shape;
import ricochet.geometry.Vec2;
import ricochet.input.Keys;
import ricochet.internal.GameAccess;
import ricochet.internal.loop.FrameLoop;
import ricochet.motion.Respond;
import ricochet.render.internal.history.History;
import ricochet.spatial.Velocity;
import ricochet.testing.TestGame;

/** The ball goes 2 px a step from x = 50. It takes the coin in step 18 and hits the wall in 66. */
class DebuggerTest {
  static class Ball extends Actor {
    int bounces;

    Ball() {
      attach(new ColliderComponent(Shape.circle(10), "ball").blocks("wall").overlaps("coin"));
      attach(new Velocity(120, 0));
    }

    @Override
    public void onHit(Contact contact) {
      bounces++;
      Respond.bounce(transform(), entity().require(Velocity.class), contact);
    }
  }

  static class Wall extends Actor {
    Wall() {
      attach(new ColliderComponent(Shape.rect(18, 100), "wall"));
    }
  }

  static class Coin extends Actor {
    Coin() {
      attach(new ColliderComponent(Shape.circle(5), "coin"));
    }
  }

  static class Court extends PApplet {
    final List<String> heard = new ArrayList<>();
    final Ball ball = new Ball();
    Game game;

    @Override
    public void settings() {
      size(480, 320);
    }

    @Override
    public void setup() {
      game = new Game(this);
      game.spawn(ball, 50, 100);
      game.spawn(new Wall(), 200, 100);
      game.spawn(new Coin(), 100, 100);
      game.setWarnings(false);
      game.onOverlap(Ball.class, Wall.class, (a, b, contact) -> {});
      game.onOverlap(Ball.class, Coin.class, (a, coin, contact) -> coin.destroy());
    }

    @Override
    public void draw() {
      game.frame();
    }

    @Override
    public void keyPressed() {
      heard.add("key " + keyCode);
    }

    @Override
    public void mousePressed() {
      heard.add("mouse");
    }
  }

  private final Court court = new Court();
  private TestGame test;
  private FrameLoop loop;
  private Debugger debugger;

  private void start(Consumer<Game> more) {
    test = TestGame.start(court);
    loop = GameAccess.GET.parts(court.game).loop;
    debugger = loop.debugger;
    more.accept(court.game);
  }

  private void freezeAfter(int steps, Consumer<Game> more) {
    start(more);
    court.game.setCollisionOverlay(true);
    court.game.step(steps);
    test.tap(Keys.F3);
  }

  private void freezeAfter(int steps) {
    freezeAfter(steps, game -> {});
  }

  private void click(double worldX, double worldY) {
    clickWindow(
        debugger.scene.camera.screenX(worldX, worldY),
        debugger.scene.camera.screenY(worldX, worldY));
  }

  private void clickWindow(double x, double y) {
    test.pointAt((int) Math.round(x), (int) Math.round(y)).tap(Keys.MOUSE_LEFT).step();
  }

  private void goTo(long step) {
    debugger.goTo(step);
    test.step();
  }

  private String inspector() {
    return debugger.rows.stream()
        .map(row -> (row.label() + " " + row.text()).strip())
        .collect(joining("\n"));
  }

  @Test
  void theKeysScrubAndStopAtTheEnds() {
    freezeAfter(80);
    assertThat(debugger.step()).isEqualTo(80);
    test.tap(Keys.LEFT).tap(Keys.LEFT).tap(Keys.RIGHT);
    assertThat(debugger.step()).isEqualTo(79);
    test.tap(Keys.PAGE_UP);
    assertThat(debugger.step()).isEqualTo(49);
    test.tap(Keys.HOME).tap(Keys.LEFT);
    assertThat(debugger.step()).isEqualTo(1);
    test.tap(Keys.F4);
    assertThat(debugger.step()).isEqualTo(81);
  }

  @Test
  void thePointerScrubsAndAMarkSelectsItsContact() {
    freezeAfter(100);
    int track = 320 - 52; // The keys below it take two lines.
    clickWindow(10 + 4.6 * 39.5, track);
    assertThat(debugger.step()).isEqualTo(40);
    assertThat(debugger.contact()).isNull();
    clickWindow(10 + 4.6 * 65.5, track);
    assertThat(debugger.contact().b.name()).startsWith("Wall");
  }

  @Test
  void aContactShowsItsManifoldItsHandlersAndWhatTheyChanged() {
    freezeAfter(80);
    test.tap(Keys.UP);
    assertThat(debugger.step()).isEqualTo(66);
    assertThat(inspector())
        .contains("normal, a to b (1, 0)", "depth 1 px", "impact speed 120 px/s")
        .contains("Ball.onHit", "Ball.bounces 1, was 0", "Velocity.x -120, was 120");

    assertThat(debugger.contact().handlers).containsExactly("Ball.onHit of #1");

    test.tap(Keys.HOME).tap(Keys.DOWN);
    assertThat(debugger.step()).isEqualTo(18);
    assertThat(debugger.contact().handlers).containsExactly("onOverlap(Ball, Coin) in Court");
    assertThat(inspector()).contains("Destroyed or removed");
  }

  @Test
  void aColliderShowsItsFieldsTableAndMovesAsTheyWereThen() {
    freezeAfter(80);
    goTo(30);
    click(110, 100);
    assertThat(inspector())
        .contains(
            "position (110, 100)", "bounces 0", "wall block", "coin overlap, but none is here")
        .contains("the built-in movement\n(2, 0)");
    goTo(66);
    assertThat(inspector())
        .contains("bounces 1, was 0", "Ball.onHit\n(-1")
        .containsPattern("bounce in Ball.onHit")
        .doesNotContain("overwrite");
  }

  @Test
  void twoCollidersAreExplainedAtTheStepShown() {
    freezeAfter(40);
    click(130, 100);
    click(200, 130);
    assertThat(inspector()).contains("would block, but are 51 px apart");
    goTo(30);
    assertThat(inspector()).contains("would block, but the step left them 71 px apart");
    goTo(5);
    click(100, 100);
    assertThat(inspector()).contains("Both tables ignored: \"wall\" and \"coin\"");
  }

  @Test
  void aMoveThatOverwritesAnothersIsFlaggedWithBothNames() {
    class Leash extends EntitySystem {
      @Override
      public void onUpdate(float dt) {
        court.ball.moveTo(51, 100);
      }
    }
    freezeAfter(3, game -> game.world().addSystem(new Leash()));
    assertThat(inspector()).contains("Moves that were overwritten\nBall");
    click(court.ball.x(), 100);
    assertThat(inspector())
        .contains("the system Leash", "the built-in movement", "overwrite each other")
        .containsPattern("moveTo in Leash.onUpdate, line \\d+");
  }

  @Test
  void movesThatAddUpAreNamedAndNotFlagged() {
    freezeAfter(3, game -> game.every(1 / 60.0, () -> court.ball.moveBy(1, 0)));
    click(court.ball.x(), 100);
    assertThat(inspector()).contains("a timer in DebuggerTest").doesNotContain("overwrite");
  }

  @Test
  void aContactOutOfSightIsBroughtIntoView() {
    freezeAfter(80, game -> game.camera().moveTo(5000, 0));
    test.tap(Keys.UP);
    assertThat(debugger.scene.camera.screenX(191, 100)).isBetween(100.0, 200.0);
  }

  @Test
  void aHiddenChannelHasNoColliderToClickAndNoContactToSeek() {
    freezeAfter(80);
    debugger.selection.toggleChannel("wall");
    click(200, 130);
    assertThat(debugger.selection.colliders).isEmpty();
    test.tap(Keys.UP);
    assertThat(debugger.step()).isEqualTo(18);
  }

  @Test
  void aPastStepHasTheTilesAsTheyWere() {
    TileLayer tiles = new TileLayer(40, "wall", new TileLegend().solid('#'), "##");
    freezeAfter(2, game -> game.world().add(new Entity().add(tiles)));
    tiles.setSymbol(1, 0, ' ');
    test.tap(Keys.F4);
    click(60, 20);
    assertThat(debugger.selection.colliders).isEmpty();
    test.tap(Keys.LEFT);
    click(60, 20);
    assertThat(debugger.selection.colliders).hasSize(1);
  }

  @Test
  void neitherTheGameNorTheSketchNoticesBeingInspected() {
    Game undisturbed = TestGame.start(new Court()).step(120).game();

    freezeAfter(70);
    test.tap(Keys.LEFT).tap(Keys.UP).wheel(-2);
    click(200, 130);
    test.tap(Keys.F3).step(49);

    assertThat(court.heard).containsOnly("key " + java.awt.event.KeyEvent.VK_F3);
    assertThat(court.game.input().pointer()).isEqualTo(undisturbed.input().pointer());
    assertThat(court.game.stepCount()).isEqualTo(120);
    assertThat(court.game.stateHash()).isEqualTo(undisturbed.stateHash());
    assertThat(test.press(Keys.LEFT).step().input().held(Keys.LEFT)).isTrue();
  }

  @Test
  void aKeyThatWasDownBeforeTheFreezeStaysTheGames() {
    start(game -> game.setCollisionOverlay(true));
    test.press(Keys.LEFT).step(5).tap(Keys.F3).press(Keys.LEFT).step();
    assertThat(debugger.step()).isEqualTo(5);
    assertThat(test.release(Keys.LEFT).tap(Keys.F3).input().held(Keys.LEFT)).isFalse();
  }

  @Test
  void frozenWithTheOverlayOffItTakesNoKeyAndRecordsNothing() {
    start(game -> game.step(5));
    test.tap(Keys.F3).press(Keys.LEFT).tap(Keys.F4);
    assertThat(test.input().held(Keys.LEFT)).isTrue();
    assertThat(debugger.recorder.history.steps()).isEmpty();
    assertThat(WorldContext.of(test.world()).engine().guard.observer).isNull();

    test.tap(Keys.F1);
    assertThat(debugger.step()).as("the present can still be inspected").isEqualTo(6);
  }

  @Test
  void itKeepsTenSecondsAndLetsGoOfThemWithTheOverlay() {
    start(game -> game.setCollisionOverlay(true));
    History history = debugger.recorder.history;
    court.game.step(700);
    assertThat(history.steps().get(0).number).isEqualTo(100);
    court.game.setCollisionOverlay(false);
    court.game.step(1);
    assertThat(history.steps()).isEmpty();
  }

  @Test
  void aHeavyGameKeepsFewerSteps() {
    start(game -> game.setCollisionOverlay(true));
    for (int i = 0; i < 100; i++) {
      debugger.recorder.charge(1 << 20);
      court.game.step(1);
    }
    assertThat(debugger.recorder.history.steps()).hasSize(47);
  }

  @Test
  void ofTooManyCollidersThoseNearestTheCameraAreKept() {
    start(game -> game.setCollisionOverlay(true));
    for (int i = 4100; i > 0; i--) {
      court.game.spawn(new Coin(), 1000 + 20 * i, 0);
    }
    court.game.step(1);
    assertThat(debugger.recorder.history.newest().colliders.stream().mapToDouble(each -> each.x()))
        .hasSize(4000)
        .contains(52.0, 1020.0)
        .allMatch(x -> x <= 1000 + 20 * 3997);
  }

  @Test
  void theContactThatEndedALevelCanBeSeenFromTheNext() {
    freezeAfter(
        70, game -> game.onHit(Ball.class, Wall.class, (a, b, c) -> game.open(Level.of(l -> {}))));
    test.tap(Keys.UP);
    assertThat(debugger.contact().step).isEqualTo(66);
    click(200, 130);
    assertThat(inspector()).startsWith("Wall #");
  }

  @Test
  void aRayIsKeptInItsStep() {
    Runnable cast = () -> court.game.collisions().raycast(Vec2.of(150, 130), Vec2.of(1, 0), 99);
    freezeAfter(9, game -> game.after(0.1, cast));
    assertThat(debugger.recorder.history.get(6).queries.get(0).xy())
        .containsExactly(150, 130, 191, 130);
    assertThat(debugger.recorder.history.get(7).queries).isEmpty();
  }

  @Test
  void aBreakpointStopsAFrameAtItsStepOnceAndSelectsTheContact() {
    start(game -> loop.attended = true);
    court.game.freezeOn(Coin.class, Ball.class);
    court.game.freezeOn("wall", "ball");
    court.game.freezeWhen(() -> court.ball.bounces > 0 && court.ball.x() < 170);
    List<String> stops = new ArrayList<>();
    for (int frame = 0; frame < 20; frame++) {
      court.game.frame(5 / 60.0);
      if (debugger.isOpen()) {
        stops.add(
            court.game.stepCount() + " " + inspector().lines().skip(1).findFirst().orElseThrow());
        loop.resume();
        court.game.setCollisionOverlay(false);
      }
    }
    assertThat(stops).containsExactly("18 OverlapBegin", "66 Hit", "72 Step 72");
    assertThat(debugger.recorder.history.steps()).isEmpty();
  }

  @Test
  void aBreakpointLeftInASketchDoesNotStopItsTests() {
    start(game -> game.freezeWhen(() -> true));
    assertThat(test.step(3).game().stepCount()).isEqualTo(3);
  }

  @Test
  void aMisspeltChannelIsRefused(@TempDir Path folder) throws Exception {
    Path file = Files.writeString(folder.resolve("c.yaml"), CHANNELS);
    Game game = new Game();
    game.loadChannels(file.toString());
    assertThatThrownBy(() -> game.freezeOn("ball", "wal")).hasMessageContaining("\"wall\"");
  }

  private static final String CHANNELS = "version: 1\nchannels:\n  ball: {}\n  wall: {}\n";
}
