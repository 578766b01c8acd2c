package ricochet.actor;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import org.junit.jupiter.api.Test;
import ricochet.geometry.Vec2;
import ricochet.input.Keys;
import ricochet.testing.TestGame;

class PossessionTest {
  private final TestGame test = TestGame.start();
  private final List<String> log = new ArrayList<>();

  static class Paddle extends Pawn {
    int shots;
    int releases;

    @Override
    public void tick(float dt) {
      moveBy(0, axis("up", "down"));
      shots += pressed("fire") ? 1 : 0;
      releases += released("fire") ? 1 : 0;
    }
  }

  class Bot extends AiController {
    @Override
    public void beginPlay() {
      log.add("bot begins with " + pawn());
    }

    @Override
    public void tick(float dt) {
      hold("down", pawn(Paddle.class).y() < 5);
    }

    @Override
    public void endPlay(EndReason reason) {
      log.add("bot ends " + reason);
    }
  }

  class Rules extends GameMode {
    @Override
    public void pawnDied(PlayerState player, Pawn pawn) {
      log.add(pawn + " of " + pawn.player().index() + " died at " + pawn.x());
      player.loseLife();
      if (player.pawn() == null) {
        respawn(player);
      }
    }
  }

  private GameMode open(double... spawnXs) {
    test.input().bind("fire", Keys.SPACE).bind("up", Keys.UP).bind("down", Keys.DOWN);
    test.game()
        .open(
            Level.of(
                    level ->
                        Arrays.stream(spawnXs).forEach(x -> level.spawn(new SpawnPoint(), x, 0)))
                .withMode(Rules::new));
    return test.level().mode();
  }

  @Test
  void eachPlayerHasTheirOwnKeysAndFallsBackOnTheGames() {
    GameMode mode = open(10, 20);
    PlayerController wasd = new PlayerController().bind("up", Keys.W).bind("down", Keys.S);
    Paddle left = (Paddle) mode.addPlayer(wasd, Paddle::new).pawn();
    Paddle right = (Paddle) mode.addPlayer(new PlayerController(), Paddle::new).pawn();

    test.press(Keys.W, Keys.DOWN).step(2).tap(Keys.SPACE);

    assertThat(left.position()).isEqualTo(Vec2.of(10, -3));
    assertThat(right.position()).isEqualTo(Vec2.of(20, 3));
    assertThat(List.of(left.shots, right.shots)).containsExactly(1, 1);
    assertThatThrownBy(() -> wasd.held("dwon")).hasMessageContaining("Did you mean \"down\"?");
  }

  @Test
  void anActionOnTwoKeysIsReleasedWithTheLast() {
    PlayerController keys = new PlayerController().bind("fire", Keys.A, Keys.B);
    Paddle paddle = (Paddle) open().addPlayer(keys, Paddle::new).pawn();

    test.press(Keys.A, Keys.B).step().release(Keys.A).step();
    assertThat(paddle.releases).isZero();
    test.release(Keys.B).step(2);
    assertThat(paddle.releases).isEqualTo(1);
  }

  @Test
  void aBotWorksTheSamePawnAndOneStepSeesItsTap() {
    Bot bot = new Bot();
    Paddle paddle = (Paddle) open(0).addBot(bot, Paddle::new).pawn();
    bot.after(0.05, () -> bot.tap("fire"));

    test.step(20);

    assertThat(paddle.y()).isEqualTo(5);
    assertThat(List.of(paddle.shots, paddle.releases)).containsExactly(1, 1);
  }

  @Test
  void aBotAndItsPawnCanBeTestedWithNoWorld() {
    Bot bot = new Bot();
    Paddle paddle = new Paddle();
    bot.possess(paddle);

    bot.tick(0);
    paddle.tick(0);

    assertThat(paddle.y()).isEqualTo(1);
  }

  @Test
  void theModeHearsOfADeathOnceAndTheControllerCarriesOn() {
    PlayerState player = open(10).addBot(new Bot(), Paddle::new);
    player.pawn().destroy();

    test.step(3);

    assertThat(log).containsExactly("bot begins with Paddle #2", "Paddle #2 of 0 died at 10.0");
    assertThat(player.lives()).isEqualTo(2);
    assertThat(player.pawn().y()).isEqualTo(2);
  }

  @Test
  void respawningALivingPawnOrClosingTheLevelIsNoDeath() {
    GameMode mode = open();
    PlayerState player = mode.addPlayer(new PlayerController(), Paddle::new);
    Pawn old = player.pawn();

    Pawn fresh = mode.respawn(player);
    test.step();

    assertThat(old.isAlive()).isFalse();
    assertThat(fresh.position()).isEqualTo(Vec2.of(320, 180));
    test.game().restart();
    assertThat(log).isEmpty();
  }

  @Test
  void aPawnThatDiedStillCountsIfItIsReplacedInTheSameStep() {
    GameMode mode = open(10);
    PlayerState player = mode.addPlayer(new PlayerController(), Paddle::new);
    player.pawn().destroy();
    Pawn fresh = mode.respawn(player);

    test.step();

    assertThat(log).containsExactly("Paddle #2 of 0 died at 10.0");
    assertThat(player.pawn()).isSameAs(fresh);
  }

  @Test
  void playersAddedInTheModesConstructorAppearAtTheSpawnPoints() {
    class Early extends GameMode {
      Early() {
        addBot(new Bot(), Paddle::new);
      }
    }
    test.game().open(Level.of(level -> level.spawn(new SpawnPoint(), 7, 8)).withMode(Early::new));
    assertThat(test.only(Paddle.class).position()).isEqualTo(Vec2.of(7, 8));

    test.close();
    assertThat(log).containsExactly("bot begins with Paddle #2", "bot ends LEVEL_CLOSED");
  }

  @Test
  void aControllerThatPlaysForNobodyComesAndGoesWithItsPawn() {
    open();
    Paddle guard = new Paddle();
    new Bot().possess(guard);
    test.spawn(guard);
    test.step(2);
    assertThat(guard.y()).isEqualTo(2);

    guard.destroy();
    test.step(2).close();

    assertThat(log).containsExactly("bot begins with Paddle #1", "bot ends DESTROYED");
  }

  @Test
  void possessingTakesThePawnFromItsControllerAndFreesTheOldOne() {
    Paddle car = test.spawn(new Paddle());
    Paddle walker = test.spawn(new Paddle());
    Bot driver = new Bot();
    Bot thief = new Bot();
    driver.possess(car);
    thief.possess(walker);

    thief.possess(car);
    test.step();

    assertThat(car.controller()).isSameAs(thief);
    assertThat(driver.pawn()).isNull();
    assertThat(walker.controller()).isNull();
    assertThat(List.of(car.y(), walker.y())).containsExactly(1f, 0f);
  }

  @Test
  void misuseNamesTheFix() {
    GameMode mode = new GameMode();
    PlayerController keys = new PlayerController();
    PlayerState player = mode.addPlayer(keys);
    Paddle dead = new Paddle();
    dead.destroy();

    assertThatThrownBy(() -> mode.respawn(player)).hasMessageContaining("with a factory");
    assertThatThrownBy(() -> mode.addPlayer(keys)).hasMessageContaining("new controller");
    assertThatThrownBy(() -> keys.pawn(Paddle.class)).hasMessageContaining("possesses nothing");
    assertThatThrownBy(() -> keys.possess(dead)).hasMessageContaining("the pawn has ended");
    assertThatThrownBy(dead::player).hasMessageContaining("addPlayer");
  }
}
