package pong;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Test;
import ricochet.actor.PlayerState;
import ricochet.audio.SoundStarted;
import ricochet.collision.OverlapBegin;
import ricochet.input.Keys;
import ricochet.testing.Contacts;
import ricochet.testing.Recording;
import ricochet.testing.TestGame;

/** The whole sketch. Long waits use {@code game().step}, which skips the drawing. */
class PongTest {
  /** Maven runs tests in the project's folder, and the launcher in the sketch's. */
  private static final Path FOLDER =
      Path.of(Files.exists(Path.of("pom.xml")) ? "sketches/pong" : "");

  private final TestGame test = TestGame.start(new Pong(), FOLDER);

  @AfterEach
  void close() {
    test.close();
  }

  @Test
  void theTitlePlaysItselfInSilenceAndTheBallStaysOnTheTable() {
    Recording<SoundStarted> sounds = test.record(SoundStarted.class);
    Recording<OverlapBegin> goals = test.record(OverlapBegin.class);
    for (int step = 0; step < 10_000; step++) {
      test.game().step(1);
      assertThat(test.world().all(Ball.class)).allMatch(b -> Table.AREA.contains(b.position()));
    }
    assertThat(goals.count()).isPositive();
    sounds.expect(0);
  }

  @Test
  void aCountdownOfThreeComesBeforeTheServe() {
    Recording<SoundStarted> sounds = test.record(SoundStarted.class);
    test.tap(Keys.SPACE).game().step(95);
    assertThat(test.world().all(Ball.class)).isEmpty();
    test.game().step(10);
    assertThat(test.only(Ball.class).velocity.x()).isNegative();
    assertThat(sounds.events())
        .extracting(SoundStarted::name)
        .containsExactly("count", "count", "count", "serve");
  }

  @Test
  void twoPlayersHaveKeysOfTheirOwn() {
    test.tap(Keys.UP).tap(Keys.ENTER).press(Keys.W, Keys.DOWN).step().game().step(60);
    assertThat(test.state().players()).noneMatch(PlayerState::isBot);
    assertThat(test.state().player(0).pawn().y()).isEqualTo(148);
    assertThat(test.state().player(1).pawn().y()).isEqualTo(502);
  }

  @Test
  void aGoalScoresForTheOtherSide() {
    test.tap(Keys.SPACE).game().step(105);
    Goal left = test.world().all(Goal.class).get(0);
    test.deliver(Contacts.between(test.only(Ball.class), left).overlapBegin());
    assertThat(test.state().players()).extracting(PlayerState::score).containsExactly(0, 1);
    assertThat(test.world().all(Ball.class)).isEmpty();
  }

  @Test
  void aPauseHoldsTheCountdown() {
    test.tap(Keys.SPACE).tap(Keys.P).game().step(200);
    assertThat(match().count()).isEqualTo(3);
    test.tap(Keys.P).game().step(40);
    assertThat(match().count()).isEqualTo(2);
  }

  @Test
  void anIdlePlayerLosesAndTheRematchAndMenuKeepTheRival() {
    test.tap(Keys.DOWN).tap(Keys.SPACE);
    assertThat(winner()).isEqualTo(Side.RIGHT);
    test.tap(Keys.SPACE);
    assertThat(match().score(Side.RIGHT)).isZero();
    assertThat(match().rival()).isEqualTo(Rival.CHAMPION);
    test.tap(Keys.Q).step(15); // It fades out first.
    assertThat(test.level().mode(Title.class).choice()).isEqualTo(Rival.CHAMPION);
  }

  @Test
  void betterPlayBeatsTheRookie() {
    test.tap(Keys.SPACE);
    Bot.champion().possess(test.state().player(0).pawn());
    assertThat(winner()).isEqualTo(Side.LEFT);
  }

  private Match match() {
    return test.level().mode(Match.class);
  }

  private Side winner() {
    for (int step = 0; step < 30_000 && !test.state().isOver(); step++) {
      test.game().step(1);
    }
    assertThat(match().score(match().leader())).isEqualTo(Match.POINTS_TO_WIN);
    return match().leader();
  }
}
