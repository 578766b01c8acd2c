package pong;

import java.util.List;
import ricochet.actor.Level;

/** The title level: a menu, with two bots knocking the ball about behind it. */
final class Title extends Rally {
  static final Level LEVEL = Level.of("title", Table::build).withMode(Title::new);

  private Rival choice = Rival.ROOKIE;

  Rival choice() {
    return choice;
  }

  @Override
  public void beginPlay() {
    choice = level().option("rival", choice);
    for (Side side : Side.values()) {
      addBot(Bot.champion(), () -> new Paddle(side));
    }
    spawn(new Menu(this), Pong.WIDTH / 2f, 0);
    serve(Side.LEFT);
  }

  @Override
  void goalFor(Side scorer) {
    after(0.7, () -> serve(scorer));
  }

  @Override
  public void tick(float dt) {
    int move = (input().pressed("down") ? 1 : 0) - (input().pressed("up") ? 1 : 0);
    if (move != 0) {
      List<Rival> rivals = List.of(Rival.values());
      choice = rivals.get(Math.floorMod(rivals.indexOf(choice) + move, rivals.size()));
      audio().play("ping");
    }
    if (input().pressed("start")) {
      level().open(Match.LEVEL.withOption("rival", choice));
    }
  }
}
