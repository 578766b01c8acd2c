package pong;

import ricochet.actor.Level;
import ricochet.actor.Phase;
import ricochet.actor.PlayerController;
import ricochet.geometry.Vec2;
import ricochet.input.Keys;

/** The match level: count down, serve, score, and so on until one side has won. */
final class Match extends Rally {
  static final Level LEVEL = Level.of("match", Table::build).withMode(Match::new);
  static final int POINTS_TO_WIN = 5;

  private int count; // What the countdown shows, or 0.
  private int returns;

  Match() {
    tickWhenPaused(true);
    onHit(Ball.class, Table.class, (ball, table, contact) -> audio().play("wall"));
    onHit(
        Ball.class,
        Paddle.class,
        (ball, paddle, contact) -> {
          returns++;
          audio().play(paddle.side == Side.LEFT ? "ping" : "pong");
        });
  }

  Rival rival() {
    return level().option("rival", Rival.ROOKIE);
  }

  int count() {
    return count;
  }

  int returns() {
    return returns;
  }

  int score(Side side) {
    return state().player(side.player).score();
  }

  Side leader() {
    return score(Side.LEFT) >= score(Side.RIGHT) ? Side.LEFT : Side.RIGHT;
  }

  @Override
  public void beginPlay() {
    if (rival() == Rival.FRIEND) {
      addPlayer(
          new PlayerController().bind("up", Keys.W).bind("down", Keys.S),
          () -> new Paddle(Side.LEFT));
      addPlayer(
          new PlayerController().bind("up", Keys.UP).bind("down", Keys.DOWN),
          () -> new Paddle(Side.RIGHT));
    } else {
      // With no keys of their own, a player has the game's: both W / S and the arrows.
      addPlayer(new PlayerController(), () -> new Paddle(Side.LEFT));
      addBot(rival() == Rival.ROOKIE ? Bot.rookie() : Bot.champion(), () -> new Paddle(Side.RIGHT));
    }
    spawn(new Scoreboard(this));
    countDown(3, Side.LEFT);
  }

  private void countDown(int from, Side receiver) {
    count = from;
    if (from > 0) {
      audio().play("count");
      after(0.55, () -> countDown(from - 1, receiver));
    } else {
      audio().play("serve");
      state().setPhase(Phase.PLAYING);
      returns = 0;
      serve(receiver);
    }
  }

  @Override
  void goalFor(Side scorer) {
    state().player(scorer.player).addScore(1);
    if (score(scorer) < POINTS_TO_WIN) {
      audio().play("goal");
      after(0.6, () -> countDown(3, scorer.other()));
    } else {
      audio().play("win");
      state().setPhase(Phase.OVER);
      every(0.25, () -> firework(scorer));
    }
  }

  private void firework(Side winner) {
    Vec2 at = Vec2.of(winner.x(rng().range(0, 420)), rng().range(120, 530));
    sparks(at, winner.colour, 30);
  }

  @Override
  public void tick(float dt) {
    if (input().pressed("menu")) {
      level().fade(0.4, () -> level().open(Title.LEVEL.withOption("rival", rival())));
    } else if (state().isOver() && input().pressed("start")) {
      level().restart();
    } else if (!state().isOver() && input().pressed("pause")) {
      world().setPaused(!world().isPaused());
    }
  }
}
