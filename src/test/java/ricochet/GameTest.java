package ricochet;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import com.sun.management.ThreadMXBean;
import java.lang.management.ManagementFactory;
import java.lang.reflect.Field;
import java.lang.reflect.Modifier;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import java.util.function.Consumer;
import org.junit.jupiter.api.Test;
import org.mockito.Mockito;
import processing.core.PVector;
import ricochet.actor.Actor;
import ricochet.actor.Level;
import ricochet.actor.Phase;
import ricochet.actor.PlayerController;
import ricochet.collision.ColliderComponent;
import ricochet.ecs.Component;
import ricochet.geometry.Shape;
import ricochet.geometry.Vec2;
import ricochet.input.Keys;
import ricochet.render.ShapeComponent;
import ricochet.spatial.Velocity;

class GameTest {
  private final Game game = new Game();

  static class Health extends Component {
    int points = 3;
    Phase mood = Phase.WAITING;
    transient float glow;
  }

  static class Rock extends Actor {
    final Health health = attach(new Health());
    final Velocity velocity = attach(new Velocity());
    final ShapeComponent look = attach(new ShapeComponent(Shape.circle(5)));
    String label = "a";
    Vec2 target = Vec2.ZERO;

    Rock() {
      attach(new ColliderComponent(Shape.circle(5)).overlaps("default"));
    }

    @Override
    public void tick(float dt) {
      moveBy(rng().range(-1, 1) + input().axis(Keys.LEFT, Keys.RIGHT), 0);
    }
  }

  private static long hashAfter(Consumer<Rock> change) {
    Game game = new Game();
    change.accept(game.spawn(new Rock()));
    return game.stateHash();
  }

  @Test
  void theHashSeesEveryKindOfState() {
    List<Consumer<Rock>> changes =
        List.of(
            rock -> {},
            rock -> rock.moveBy(1e-9, 0),
            rock -> rock.transform().rotateTo(1),
            rock -> rock.velocity.set(0, 1),
            rock -> rock.addTag("t"),
            rock -> rock.entity().setName("n"),
            rock -> rock.entity().setActive(false),
            rock -> rock.health.points--,
            rock -> rock.health.mood = Phase.OVER,
            rock -> rock.label = "b",
            rock -> rock.target = Vec2.of(0, 1),
            rock -> rock.state().addScore(0.5),
            rock -> rock.state().loseLife(),
            rock -> rock.state().setPhase(Phase.OVER),
            rock -> rock.world().setPaused(true),
            rock -> rock.world().create(),
            Rock::destroy);
    assertThat(changes.stream().map(GameTest::hashAfter).toList()).doesNotHaveDuplicates();
  }

  @Test
  void theHashIsBlindToLooks() {
    long plain = hashAfter(rock -> {});
    assertThat(hashAfter(rock -> rock.health.glow = 1)).isEqualTo(plain);
    assertThat(hashAfter(rock -> rock.look.fill(9))).isEqualTo(plain);
    assertThat(hashAfter(rock -> rock.level().camera().zoomTo(2))).isEqualTo(plain);
  }

  @Test
  void theHashRemembersEvents() {
    Game other = new Game();
    other.post("once");
    other.step(1);
    game.step(1);
    assertThat(other.stateHash()).isNotEqualTo(game.stateHash());
  }

  private static long play(long seed, int framesPerSecond) {
    Game game = new Game(new GameOptions().withSeed(seed));
    game.open(
        Level.of(
            level -> {
              for (int i = 0; i < 20; i++) {
                level.spawn(new Rock(), i * 9, 0);
              }
            }));
    game.every(0.75, game::restart);
    for (int frame = 0; frame < framesPerSecond * 2; frame++) {
      game.frame(1.0 / framesPerSecond);
    }
    return game.stateHash();
  }

  @Test
  void aSeedGivesOneHashAtAnyFrameRateAndOnAnyThread() {
    long alone = play(3, 60);
    assertThat(List.of(13, 30, 144, 240).parallelStream().map(rate -> play(3, rate)).toList())
        .containsOnly(alone);
    assertThat(play(4, 60)).isNotEqualTo(alone);
  }

  @Test
  void anotherThreadIsRefusedUnlessItUsesLater() {
    Rock rock = new Rock();
    List<Runnable> calls =
        List.of(
            () -> game.spawn(rock),
            () -> game.step(1),
            game::frame,
            game::restart,
            game::close,
            game::stateHash,
            () -> game.state().addScore(1),
            () -> game.state().loseLife(),
            () -> game.setPaused(true));
    for (Runnable call : calls) {
      assertThatThrownBy(CompletableFuture.runAsync(call)::join)
          .hasMessageContaining("game.later(");
    }
    assertThat(game.stateHash()).isEqualTo(new Game().stateHash());

    CompletableFuture.runAsync(() -> game.later(() -> game.spawn(rock))).join();
    assertThat(game.world().entityCount()).isZero();
    game.step(1);
    assertThat(game.world().all(Rock.class)).containsExactly(rock);
  }

  @Test
  void aTaskThatQueuesItselfRunsOnceAStep() {
    game.later(
        new Runnable() {
          @Override
          public void run() {
            game.state().addScore(1);
            game.later(this);
          }
        });
    game.step(3);
    assertThat(game.state().score()).isEqualTo(3);
  }

  @Test
  void aClosedGameRefusesToGoOn() {
    Rock rock = game.spawn(new Rock());
    game.close();
    game.close();

    assertThat(rock.isAlive()).isFalse();
    assertThatThrownBy(() -> game.step(1)).hasMessageContaining("closed");
    assertThatThrownBy(game::restart).hasMessageContaining("closed");
  }

  @Test
  void stepsInWhichNothingMeetsAllocateNothing() {
    Mockito.clearAllCaches(); // Another test's mock of an actor leaves allocating code in Actor.
    for (int i = 0; i < 50; i++) {
      game.spawn(new Rock(), i * 5000, 0);
    }
    game.level().mode().addPlayer(new PlayerController());
    game.step(2000);
    ThreadMXBean threads = (ThreadMXBean) ManagementFactory.getThreadMXBean();
    int steps = 5000;

    long before = threads.getCurrentThreadAllocatedBytes();
    game.step(steps);

    // The smallest object takes 16 bytes, so this allows for the meter but not for one a step.
    assertThat(threads.getCurrentThreadAllocatedBytes() - before).isLessThan(steps);
  }

  @Test
  void anActorsFieldsFitInFortyBytes() {
    int bytes = 12; // the header, with compressed pointers
    for (Class<?> type = Actor.class; type != null; type = type.getSuperclass()) {
      for (Field field : type.getDeclaredFields()) {
        Class<?> kind = field.getType();
        int size =
            kind == long.class || kind == double.class
                ? 8
                : kind == byte.class || kind == boolean.class ? 1 : 4;
        bytes += Modifier.isStatic(field.getModifiers()) ? 0 : size;
      }
    }
    assertThat(bytes).isLessThanOrEqualTo(40);
  }

  @Test
  void vectorsConvertBothWays() {
    assertThat(PVectors.toVec2(new PVector(1, 2, 3))).isEqualTo(Vec2.of(1, 2));
    assertThat(PVectors.toPVector(Vec2.of(1, 2))).isEqualTo(new PVector(1, 2));
  }
}
