package ricochet.actor;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.Test;
import ricochet.Game;
import ricochet.geometry.Vec2;
import ricochet.spatial.Transform;
import ricochet.spatial.Velocity;

class ActorTest {
  private final Game game = new Game();
  private final List<String> log = new ArrayList<>();

  private Probe probe(String name) {
    return new Probe(name, log);
  }

  @Test
  void anUnspawnedActorHoldsItsTransformComponentsTagsAndLife() {
    Probe actor = probe("a");
    Velocity velocity = actor.attach(new Velocity());
    actor.moveTo(1, 2);
    actor.moveBy(3, 4);
    assertThat(actor.position()).isEqualTo(Vec2.of(4, 6));
    actor.moveTo(Vec2.of(2, 5));
    actor.moveBy(Vec2.of(2, 1));
    actor.addTag("rock");
    actor.destroy();

    assertThat(actor.position()).isEqualTo(Vec2.of(4, 6));
    assertThat(actor.entity().get(Velocity.class)).isSameAs(velocity);
    assertThat(actor.hasTag("rock")).isTrue();
    assertThat(actor.isAlive()).isFalse();
    assertThat(log).isEmpty();
  }

  @Test
  void worldCallsBeforeTheSpawnNameBeginPlayAndTheTestKit() {
    Probe actor = probe("a");
    List<Runnable> calls =
        List.of(
            actor::input,
            actor::audio,
            actor::state,
            actor::rng,
            actor::collisions,
            actor::level,
            () -> actor.spawn(probe("b")),
            new GameMode()::input,
            new PlayerController()::rng);
    for (Runnable call : calls) {
      assertThatThrownBy(call::run).hasMessageContainingAll("beginPlay", "ricochet.testing");
    }
  }

  @Test
  void itIsPlacedBeforeItBeginsAndIsFoundFromItsEntity() {
    Probe actor = probe("a");
    actor.begin = () -> log.add("at " + actor.position());

    assertThat(game.spawn(actor, 5, 6)).isSameAs(actor);

    assertThat(log).containsExactly("a begin", "at (5.0, 6.0)");
    assertThat(game.world().find(1).get(Probe.class)).isSameAs(actor);
    assertThat(actor).hasToString("Probe #1");
  }

  @Test
  void aSecondSpawnIsRefusedAndMovesNothing() {
    Probe actor = game.spawn(probe("a"), 1, 1);
    assertThatThrownBy(() -> game.spawn(actor, 9, 9)).hasMessageContaining("spawned already");
    assertThat(actor.x()).isEqualTo(1);
  }

  @Test
  void timersAndSubscriptionsWaitForTheSpawnAndEndWithTheActor() {
    Probe actor = new Probe("a", new ArrayList<>());
    actor.every(0.1, () -> log.add("timer " + game.stepCount()));
    actor.on(String.class, log::add);
    game.post("before");
    game.step(10);

    game.spawn(actor);
    game.post("during");
    game.step(6);
    actor.destroy();
    game.step(1);
    game.post("after");
    game.step(20);

    assertThat(log).containsExactly("during", "timer 15");
  }

  @Test
  void destroyingStopsTicksAtOnceAndEndsPlayOnceWithDataReadable() {
    Probe first = game.spawn(probe("a"));
    Probe second = game.spawn(probe("b"), 7, 0);
    first.each = second::destroy;
    second.end = () -> log.add("x " + second.x());
    log.clear();

    game.step(2);

    assertThat(log).containsExactly("a tick", "b end DESTROYED", "x 7.0", "a tick");
    assertThatThrownBy(second::x).hasMessageContaining("Probe #2 was destroyed");
  }

  @Test
  void aTimerThatIsDueLaterInTheStepDiesWithItsActor() {
    Probe bomb = game.spawn(probe("a"));
    bomb.after(0, () -> log.add("bang"));
    bomb.each = bomb::destroy;

    game.step(1);

    assertThat(log).containsExactly("a begin", "a tick", "a end DESTROYED");
  }

  @Test
  void anActorFollowsATransformThatReplacesItsOwn() {
    Probe actor = game.spawn(probe("a"));
    actor.entity().set(new Transform(8, 9));
    assertThat(actor.position()).isEqualTo(Vec2.of(8, 9));
  }

  @Test
  void aThrowingHookComesOutWithItsOwnTypeAndTheOthersStillRun() {
    Probe bad = probe("a");
    bad.begin = Probe.throwing("begin");
    bad.each = Probe.throwing("tick");
    bad.end = Probe.throwing("end");
    assertThatThrownBy(() -> game.spawn(bad)).isInstanceOf(ArithmeticException.class);
    game.spawn(probe("b"));

    assertThatThrownBy(() -> game.step(5)).hasMessage("tick");
    bad.destroy();
    assertThatThrownBy(() -> game.step(5)).hasMessage("end");
    game.step(1);

    assertThat(log)
        .containsExactly(
            "a begin", "b begin", "a tick", "b tick", "b tick", "a end DESTROYED", "b tick");
    assertThat(game.stepCount()).isEqualTo(3);
  }

  @Test
  void anActorThatSpawnsItsLikeForEverIsStopped() {
    class Rabbit extends Actor {
      @Override
      public void beginPlay() {
        spawn(new Rabbit());
        spawn(new Rabbit());
      }
    }
    assertThatThrownBy(() -> game.spawn(new Rabbit())).hasMessageContaining("nested 256 deep");
    assertThatThrownBy(() -> game.open(Level.of(level -> level.spawn(new Rabbit()))))
        .hasMessageContaining("nested 256 deep");

    game.open(Level.of(level -> level.spawn(probe("a"))));
    game.step(1);
    assertThat(log).containsExactly("a begin", "a tick");
  }

  @Test
  void anActorAddedThroughItsEntityBeginsAtOnce() {
    game.world().add(probe("a").entity());
    assertThat(log).containsExactly("a begin");
    game.step(1);
    assertThat(log).containsExactly("a begin", "a tick");
  }
}
