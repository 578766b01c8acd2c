package ricochet.actor;

import static org.assertj.core.api.Assertions.assertThat;
import static org.mockito.Mockito.mock;
import static org.mockito.Mockito.when;

import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import ricochet.Game;
import ricochet.collision.ColliderComponent;
import ricochet.collision.CollisionEvent;
import ricochet.collision.Contact;
import ricochet.ecs.Owner;
import ricochet.ecs.internal.Engine;
import ricochet.ecs.internal.WorldContext;
import ricochet.geometry.Shape;
import ricochet.geometry.Vec2;
import ricochet.input.KeyPress;
import ricochet.input.Keys;
import ricochet.motion.Respond;
import ricochet.spatial.Velocity;
import ricochet.testing.Contacts;
import ricochet.testing.TestGame;

/** Situations that engines are known to get wrong, played with real actors. */
class LifetimeScenariosTest {
  private final TestGame test = TestGame.start();
  private final Game game = test.game();
  private final List<String> log = new ArrayList<>();

  static class Box extends Actor {
    final ColliderComponent collider;

    Box(double size) {
      collider = attach(new ColliderComponent(Shape.rect(size, size)));
    }
  }

  static class Coin extends Box {
    Coin() {
      super(10);
      collider.channel("coin").overlaps("default");
    }
  }

  @ParameterizedTest
  @ValueSource(strings = {"tick", "begin", "mode"})
  void aBoxDestroyedTwiceInATriggerEndsItsOverlapOnceBeforeItsPlay(String where) {
    Box trigger = new Box(100);
    class Victim extends Box {
      Victim() {
        super(10);
        collider.overlaps("default");
        addTag("victim");
      }

      void die(String here) {
        if (here.equals(where) && !log.isEmpty()) {
          destroy();
          destroy();
        }
      }

      @Override
      public void tick(float dt) {
        die("tick");
      }

      @Override
      public void onOverlapBegin(Contact contact) {
        log.add("begin");
        die("begin");
      }

      @Override
      public void onOverlapEnd(Contact contact) {
        log.add(
            "%s %s %s %s"
                .formatted(
                    contact.reason(),
                    hasTag("victim"),
                    position(),
                    collisions().overlaps(trigger.entity())));
      }

      @Override
      public void endPlay(EndReason reason) {
        log.add("endPlay");
      }
    }
    Victim victim = new Victim();
    class Judge extends GameMode {
      @Override
      public void tick(float dt) {
        victim.die("mode");
      }
    }
    game.open(Level.of(level -> {}).withMode(Judge::new));
    test.spawn(trigger, 50, 50);
    test.spawn(victim, 45, 45);

    test.step(4);

    assertThat(log).containsExactly("begin", "DESTROYED true (45.0, 45.0) []", "endPlay");
  }

  @Test
  void oneCoinPaysOnce() {
    Box first = test.spawn(new Box(10), -4, 0);
    Box second = test.spawn(new Box(10), 4, 0);
    test.spawn(new Coin());
    game.onOverlap(
        first.entity(),
        contact -> {
          test.state().addScore(10);
          contact.other().destroy();
        });
    game.on(second.entity(), CollisionEvent.class, event -> log.add(event.toString()));

    test.step(3);

    assertThat(test.state().score()).isEqualTo(10);
    assertThat(log).isEmpty();
  }

  @Test
  void aRayPassesThroughABrickJustDestroyedAndItsFragmentsTickNextStep() {
    Box brick = test.spawn(new Box(10), 50, 0);
    Box ball = test.spawn(new Box(10), 50, 8);
    ball.collider.blocks("default");
    game.onHit(
        brick.entity(),
        contact -> {
          brick.destroy();
          for (int i = 0; i < 3; i++) {
            test.spawn(new Probe("f", log));
          }
          log.add("ray " + test.collisions().raycast(Vec2.ZERO, Vec2.of(1, 0), 100));
        });

    test.step();
    assertThat(log).containsExactly("f begin", "f begin", "f begin", "ray null");
    test.step();
    assertThat(log).filteredOn("f tick"::equals).hasSize(3);
  }

  @Test
  void aLevelRestartedAHundredTimesLeavesNothingBehind() {
    Engine engine = WorldContext.of(test.world()).engine();
    game.open(
        Level.of(
            level -> {
              Box box = level.spawn(new Box(1));
              for (Owner owner : List.of(level.world(), level.mode(), box)) {
                owner.on(KeyPress.class, press -> log.add("key"));
                owner.after(1, () -> log.add("timer"));
              }
            }));
    int subscriptions = engine.events.everyone().size();

    for (int i = 0; i < 100; i++) {
      test.step(30);
      game.restart();
    }
    test.tap(Keys.SPACE);

    assertThat(log).containsExactly("key", "key", "key");
    assertThat(engine.events.everyone().size()).isEqualTo(subscriptions);
    assertThat(engine.timers.size()).isEqualTo(3);
  }

  @Test
  void tenTriesToFillAnEmptyPlaceBeforeAnyStepSpawnOneActor() {
    for (int i = 0; i < 10; i++) {
      if (test.collisions().query(Shape.circle(5), Vec2.of(50, 50)).isEmpty()) {
        test.spawn(new Box(10), 50, 50);
      }
    }
    assertThat(test.world().entityCount()).isEqualTo(1);
  }

  static class Ball extends Box {
    final Velocity velocity = attach(new Velocity());
    int hits;

    Ball() {
      super(16);
      collider.blocks("default");
    }

    @Override
    public void onHit(Contact contact) {
      hits++;
      Respond.bounce(transform(), velocity, contact);
    }
  }

  @Test
  void aBoxOnTwoTilesIsPushedOutOnceAndRests() {
    test.spawn(new Box(16), 8, 108);
    test.spawn(new Box(16), 24, 108);
    Ball ball = test.spawn(new Ball(), 16, 95);

    test.step(10);

    assertThat(ball.position()).isEqualTo(Vec2.of(16, 92));
    assertThat(ball.hits).isEqualTo(1);
  }

  @Test
  void aHandlerRunsWithAMockedOrABuiltContactAndNoWorld() {
    Contact mocked = mock(Contact.class);
    when(mocked.normal()).thenReturn(Vec2.of(0, -1));
    when(mocked.depth()).thenReturn(2f);

    for (Contact wall : List.of(mocked, Contacts.of(new Ball()).normal(0, -1).depth(2).contact())) {
      Ball ball = new Ball();
      ball.velocity.set(30, 100);
      ball.onHit(wall);
      assertThat(ball.velocity.vector()).isEqualTo(Vec2.of(30, -100));
      assertThat(ball.y()).isEqualTo(-2);
    }
  }
}
