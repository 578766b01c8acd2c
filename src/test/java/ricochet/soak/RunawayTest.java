package ricochet.soak;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.catchThrowable;

import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import ricochet.Game;
import ricochet.actor.ChildOf;
import ricochet.collision.ColliderComponent;
import ricochet.collision.OverlapBegin;
import ricochet.collision.TileLayer;
import ricochet.collision.TileLegend;
import ricochet.ecs.Entity;
import ricochet.geometry.Shape;
import ricochet.geometry.Vec2;
import ricochet.motion.ArcadeBody;
import ricochet.motion.CharacterMover;
import ricochet.spatial.ScreenWrap;
import ricochet.spatial.Transform;
import ricochet.spatial.Velocity;

/** Numbers and recursion that run away. A step returns or throws; the timeout only ends a hang. */
@Timeout(value = 120, threadMode = Timeout.ThreadMode.SEPARATE_THREAD)
class RunawayTest {
  private static Entity put(Game game, double x, double y, ColliderComponent collider) {
    return game.world().create().add(new Transform(x, y)).add(collider);
  }

  private static ColliderComponent ball() {
    return new ColliderComponent(Shape.circle(5), "ball");
  }

  @ParameterizedTest
  @ValueSource(doubles = {1e10, 3.4028234e38, 1e39, -1e39, 1e300, -1e300})
  void collidersFarAwayMeetAndAreFound(double far) {
    Game game = new Game();
    List<OverlapBegin> begins = new ArrayList<>();
    game.on(OverlapBegin.class, begins::add);
    put(game, 0, 0, ball().overlaps("ball"));
    for (int i = 0; i < 2; i++) {
      put(game, far, far, ball().overlaps("ball"));
      put(game, far, 100, ball().overlaps("ball"));
    }
    game.step(2);
    assertThat(begins).hasSize(2);
    assertThat(game.collisions().query(Shape.circle(1), Vec2.of(far, far))).hasSize(2);
    assertThat(game.collisions().at(Vec2.of(far, 100))).hasSize(2);
    assertThat(game.collisions().raycastAll(Vec2.of(-50, 0), Vec2.of(1, 0), 1e305)).hasSize(1);
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "plain",
        "swept",
        "mover",
        "body",
        "swept body",
        "turns",
        "child",
        "wraps",
        "swept seamless",
        "waits",
        "seamless body",
        "grows"
      })
  void aSpeedThatKeepsMultiplyingEndsInAnErrorThatSaysSoOrInNone(String kind) {
    Game game = new Game();
    ColliderComponent collider = new ColliderComponent(Shape.rect(20, 8), "ball");
    collider.blocks("wall").setContinuous(kind.contains("swept"));
    Velocity velocity = new Velocity();
    Entity runner = put(game, 100, 100, collider).add(velocity);
    put(game, 100, 60, new ColliderComponent(Shape.rect(600, 4), "wall"));
    put(game, 0, 0, new TileLayer(16, "wall", new TileLegend().solid('#'), "# #", "###"));
    if (kind.contains("body")) {
      runner.add(new ArcadeBody().bounce(1));
    }
    switch (kind) {
      case "mover" -> runner.add(new CharacterMover().setTopDown(true));
      case "turns" -> collider.setSweepsTurns(true);
      case "child" ->
          put(game, 0, 0, ball().blocks("wall").setContinuous(true))
              .add(new ChildOf(runner).offset(20, 0));
      case "wraps" -> runner.add(new ScreenWrap());
      case "waits" -> runner.add(new ScreenWrap().setWaitsForShape(true));
      case "swept seamless", "seamless body" -> runner.add(new ScreenWrap().setSeamless(true));
      default -> {}
    }
    Transform transform = runner.require(Transform.class);
    Throwable thrown =
        catchThrowable(
            () -> {
              for (double speed = 100; speed < 1e308; speed *= speed < 1e45 ? 30 : 1e20) {
                velocity.set(speed, speed / 2);
                transform.rotateBy(kind.equals("turns") || kind.equals("child") ? speed : 0);
                transform.scaleTo(kind.equals("grows") ? speed : 1);
                game.step(1);
                game.collisions().overlaps(runner);
                game.collisions().raycast(transform.position(), Vec2.of(-2, -1), speed);
                game.collisions().shapeCast(Shape.circle(4), Vec2.ZERO, Vec2.of(2, 1), speed);
              }
            });
    assertThat(game.stepCount()).as("%s", thrown).isGreaterThan(20);
    if (thrown != null) {
      assertThat(thrown).isInstanceOf(IllegalArgumentException.class);
    }
  }

  private static void explode(List<Entity> barrels, int at) {
    barrels.get(at).destroy();
    if (at + 1 < barrels.size()) {
      explode(barrels, at + 1);
    }
  }

  /** Runs a chain reaction on so small a stack that it overflows. */
  @ParameterizedTest
  @ValueSource(strings = {"in a step", "caught in a step", "between steps"})
  void afterAnOverflowInsideTheEngineTheGameRefusesToStepButCloses(String when) throws Exception {
    List<Throwable> thrown = new ArrayList<>();
    Runnable play =
        () -> {
          Game game = new Game();
          List<Entity> barrels = new ArrayList<>();
          for (int i = 0; i < 15_000; i++) {
            barrels.add(put(game, 8 * i, 0, ball()));
          }
          switch (when) {
            case "in a step" -> game.after(0, () -> explode(barrels, 0));
            case "caught in a step" ->
                game.after(0, () -> thrown.add(catchThrowable(() -> explode(barrels, 0))));
            default -> thrown.add(catchThrowable(() -> explode(barrels, 0)));
          }
          thrown.add(catchThrowable(() -> game.step(1)));
          Throwable later = catchThrowable(() -> game.step(1));
          // The stack may also have ended just before a change, which leaves the game whole.
          boolean whole =
              later == null
                  && game.collisions().query(Shape.rect(1e6, 9), Vec2.ZERO).size()
                      == game.world().entityCount();
          game.close();
          thrown.add(whole ? null : later == null ? new AssertionError("Half made") : later);
          thrown.add(new Throwable("closed"));
        };
    Thread thread = new Thread(null, play, "small stack", 200_000);
    thread.setDaemon(true);
    thread.start();
    thread.join();
    assertThat(thrown.get(0)).isInstanceOf(StackOverflowError.class);
    assertThat(thrown.get(thrown.size() - 1)).hasMessage("closed");
    Throwable later = thrown.get(thrown.size() - 2);
    if (later != null) {
      assertThat(later)
          .isInstanceOf(IllegalStateException.class)
          .hasMessageContaining("the stack overflowed")
          .hasCauseInstanceOf(StackOverflowError.class);
    }
  }

  @Test
  void anOverflowOutsideTheEngineIsHeldLikeAnyException() {
    Game game = new Game();
    List<Object> itself = new ArrayList<>();
    itself.add(itself);
    List<Integer> ran = new ArrayList<>();
    game.after(0, () -> ran.add(itself.hashCode()));
    game.after(0, () -> ran.add(2));
    assertThatThrownBy(() -> game.step(1)).isInstanceOf(StackOverflowError.class);
    game.step(1);
    assertThat(ran).containsExactly(2);
  }
}
