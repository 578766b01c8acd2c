package ricochet.effects;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import ricochet.Game;
import ricochet.GameOptions;
import ricochet.actor.Actor;
import ricochet.ecs.Countdown;
import ricochet.input.Keys;
import ricochet.input.internal.InputFeed;
import ricochet.internal.GameAccess;
import ricochet.spatial.Velocity;

class PauseAndHitStopTest {
  private final Game game = new Game();
  private final List<String> log = new ArrayList<>();

  /** Each press of Space is a blow. */
  private static final class Boxer extends Actor {
    int ticks;
    int blows;

    Boxer() {
      attach(new Velocity(60, 0));
      tickWhenPaused(true);
    }

    @Override
    public void tick(float dt) {
      ticks++;
      if (input().pressed(Keys.SPACE)) {
        blows++;
        level().hitStop(0.05);
      }
    }
  }

  private void tapSpace() {
    InputFeed feed = GameAccess.GET.parts(game).simulation.feed;
    feed.down(Keys.SPACE);
    feed.up(Keys.SPACE);
  }

  @Test
  void aTimerThatAsksKeepsItsTimeThroughAPause() {
    game.setPaused(true);
    game.step(7);
    game.setPaused(false);
    Countdown asking = game.every(0.1, () -> log.add("asking " + (game.stepCount() + 1)));
    game.after(0.1, () -> log.add("plain " + (game.stepCount() + 1)));
    game.step(2);
    game.world().runWhenPaused(asking);
    game.setPaused(true);
    game.step(6);
    assertThat(asking.remaining()).isEqualTo(4 / 60f);
    game.setPaused(false);
    game.step(4);
    asking.cancel();
    game.step(20);

    assertThat(log).containsExactly("asking 13", "asking 19", "plain 19");
  }

  @Test
  void aHitStopHoldsEverythingForItsSteps() {
    Boxer boxer = game.spawn(new Boxer());
    Tween menu = Tween.of(0, 60).runWhenPaused().start(game);
    game.hitStop(0.05);
    game.hitStop(0.01);
    game.step(2);
    assertThat(game.level().isHitStopped()).isTrue();
    assertThat(game.isPaused()).isFalse();
    game.step(1);
    assertThat(List.of(boxer.x(), (float) boxer.ticks, menu.value(), game.world().time()))
        .containsOnly(0f);
    game.step(1);
    assertThat(List.of(boxer.x(), (float) boxer.ticks, menu.value())).containsOnly(1f);
  }

  @Test
  void aPressDuringItCountsOnceWhenItEndsAndReplaysSo(@TempDir Path folder) {
    Boxer boxer = game.spawn(new Boxer());
    tapSpace();
    game.step(2);
    assertThat(game.input().pressed(Keys.SPACE)).isFalse();
    tapSpace();
    game.step(2);
    assertThat(boxer.blows).isEqualTo(1);
    game.step(10);
    assertThat(boxer.blows).isEqualTo(2);

    String file = folder.resolve("blows.replay").toString();
    game.saveReplay(file);
    Game again = new Game(new GameOptions().withReplay(file));
    again.spawn(new Boxer());
    again.step(14);
    assertThat(again.stateHash()).isEqualTo(game.stateHash());
  }

  @Test
  void itEndsWithItsLevel() {
    game.hitStop(1);
    game.restart();
    assertThat(game.level().isHitStopped()).isFalse();
  }

  @Test
  void millisecondsAreRefused() {
    assertThatThrownBy(() -> game.hitStop(50)).hasMessageContaining("Give seconds");
    assertThatThrownBy(() -> game.hitStop(-1)).hasMessageContaining("0 or more");
  }
}
