package ricochet.actor;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.Test;
import ricochet.Game;
import ricochet.collision.ColliderComponent;
import ricochet.collision.OverlapEnd;
import ricochet.ecs.EntitySystem;
import ricochet.geometry.Bounds;
import ricochet.geometry.Shape;

class LevelTest {
  private final Game game = new Game();
  private final List<String> log = new ArrayList<>();
  private final Level next = Level.of("next", level -> level.spawn(new Probe("n", log)));

  class Rules extends GameMode {
    Rules() {
      state().setLives(5);
    }

    @Override
    public void beginPlay() {
      log.add("mode begin");
      on(OverlapEnd.class, end -> log.add("overlap " + end.reason()));
    }

    @Override
    public void endPlay(EndReason reason) {
      log.add("mode end with " + world().entityCount());
    }
  }

  @Test
  void aNewGameHasAnEmptyLevelThatIsPlaying() {
    assertThat(game.world().entityCount()).isZero();
    assertThat(game.state().phase()).isEqualTo(Phase.PLAYING);
    assertThat(game.level().bounds()).isEqualTo(Bounds.of(0, 0, 640, 360));
  }

  @Test
  void allArePlacedBeforeAnyBeginsAndTheModeBeginsLast() {
    game.on(LevelOpened.class, opened -> log.add(opened.name()));
    game.open(
        Level.of(
                "one",
                level -> {
                  Probe a = level.spawn(new Probe("a", log));
                  a.begin = () -> log.add("sees " + a.world().entityCount());
                  game.spawn(new Probe("b", log));
                  level.spawn(new Probe("never", log)).destroy();
                })
            .withMode(Rules::new));
    game.close();

    assertThat(log)
        .containsExactly(
            "a begin",
            "sees 2",
            "b begin",
            "mode begin",
            "one",
            "mode end with 2",
            "a end LEVEL_CLOSED",
            "b end LEVEL_CLOSED");
  }

  @Test
  void closingEndsOverlapsThenTheModeThenTheActors() {
    game.open(Level.of(level -> {}).withMode(Rules::new));
    for (String name : List.of("a", "b")) {
      game.spawn(new Probe(name, log))
          .attach(new ColliderComponent(Shape.circle(5)).overlaps("default"));
    }
    game.step(1);
    log.clear();

    game.open(next);

    assertThat(log)
        .containsExactly(
            "overlap LEVEL_CLOSED",
            "mode end with 2",
            "a end LEVEL_CLOSED",
            "b end LEVEL_CLOSED",
            "n begin");
  }

  @Test
  void aLevelAskedForInAStepOpensAfterItsTeardownAndTheLastRequestWins() {
    Probe a = game.spawn(new Probe("a", log));
    game.spawn(new Probe("b", log));
    a.each =
        () -> {
          game.restart();
          a.level().open(next);
          a.destroy();
        };
    log.clear();

    game.step(2);

    assertThat(log)
        .containsExactly(
            "a tick", "b tick", "a end DESTROYED", "b end LEVEL_CLOSED", "n begin", "n tick");
  }

  @Test
  void aLevelAskedForInAHookOutsideAStepWaitsForThatHook() {
    Probe a = new Probe("a", log);
    a.begin =
        () -> {
          game.open(next);
          log.add("still in " + game.level().name());
        };

    game.spawn(a);

    assertThat(log).containsExactly("a begin", "still in empty", "a end LEVEL_CLOSED", "n begin");
  }

  @Test
  void aLevelOpensEvenIfItsStepAndTheOldLevelThrow() {
    Probe a = game.spawn(new Probe("a", log));
    a.end = Probe.throwing("second");
    a.each =
        () -> {
          game.open(next);
          Probe.throwing("first").run();
        };

    assertThatThrownBy(() -> game.step(1))
        .hasMessage("first")
        .satisfies(
            e ->
                assertThat(e.getSuppressed())
                    .extracting(Throwable::getMessage)
                    .containsExactly("second"));
    assertThat(game.level().name()).isEqualTo("next");
  }

  @Test
  void aBuilderThatThrowsLeavesAUsableGame() {
    Level broken =
        Level.of(
            level -> {
              level.spawn(new Probe("a", log));
              Probe.throwing("broken").run();
            });

    assertThatThrownBy(() -> game.open(broken)).hasMessage("broken");
    game.step(1);
    game.open(next);

    assertThat(log).containsExactly("a begin", "a tick", "a end LEVEL_CLOSED", "n begin");
  }

  @Test
  void aModeCannotBeUsedTwice() {
    Rules rules = new Rules();
    game.open(next.withMode(() -> rules));
    assertThatThrownBy(game::restart).hasMessageContaining("withMode(Rules::new)");
    game.step(1);
    assertThat(log).endsWith("n begin", "n tick");
  }

  @Test
  void aLevelThatRestartsItselfForEverIsStopped() {
    assertThatThrownBy(() -> game.open(Level.of("loop", RunningLevel::restart)))
        .hasMessageContainingAll("100 levels in a row", "loop");
    game.step(1);
  }

  @Test
  void aClosingLevelCanNeitherSpawnNorRedirect() {
    Probe a = game.spawn(new Probe("a", log));
    a.end =
        () -> {
          game.restart();
          log.add("alive " + a.spawn(new Probe("ghost", log)).isAlive());
        };

    game.open(next);

    assertThat(log).containsExactly("a begin", "a end LEVEL_CLOSED", "alive false", "n begin");
  }

  @Test
  void openingResetsScoreAndLivesAndAdvancingCarriesThem() {
    Level ruled = next.withMode(Rules::new);
    game.open(ruled);
    game.state().addScore(7.5);
    game.state().loseLife();

    game.level().advanceTo(ruled);
    game.level().retry();
    game.state().addScore(0.5);
    assertThat(List.of(game.state().score(), game.state().lives())).containsExactly(8, 4);

    game.restart();
    assertThat(List.of(game.state().score(), game.state().lives())).containsExactly(0, 5);
  }

  @Test
  void aPlayerAddedLaterStillGetsWhatWasCarried() {
    game.level().mode().addPlayer(new PlayerController());
    game.level().mode().addPlayer(new PlayerController()).addScore(9);

    game.level().advanceTo(next);
    game.level().mode().addPlayer(new PlayerController());

    assertThat(game.level().mode().addPlayer(new PlayerController()).score()).isEqualTo(9);
  }

  @Test
  void optionsAndBoundsSurviveARestartAndLeaveTheOriginalAlone() {
    game.open(next.withOption("players", 2).withBounds(Bounds.of(0, 0, 50, 60)));
    game.restart();

    assertThat(game.level().option("players", 1)).isEqualTo(2);
    assertThat(game.level().bounds().height()).isEqualTo(60);
    assertThatThrownBy(() -> game.level().option("players", 1f))
        .hasMessageContainingAll("Integer 2", "Float");
    assertThatThrownBy(() -> game.level().mode(Rules.class)).hasMessageContaining("not a Rules");
    game.open(next);
    assertThat(game.level().option("players", 1)).isEqualTo(1);
  }

  @Test
  void aSystemReachesTheGameThroughItsWorld() {
    class Scoring extends EntitySystem implements Participant {
      @Override
      public void onUpdate(float dt) {
        state().addScore(1);
        level().advanceTo(next);
      }
    }
    game.world().addSystem(new Scoring());
    game.step(5);
    assertThat(game.state().score()).isEqualTo(1);
  }
}
