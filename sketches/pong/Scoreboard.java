package pong;

import ricochet.actor.Actor;
import ricochet.geometry.Shape;
import ricochet.render.ShapeComponent;
import ricochet.render.TextComponent;

/** The words of the match level: scores, keys, the countdown and the result. */
final class Scoreboard extends Actor {
  private static final int MIDDLE = Pong.WIDTH / 2;

  private final Match match;
  private final ShapeComponent card = attach(Look.card(620, 170).offset(MIDDLE, 325));
  private final ShapeComponent disc =
      attach(Look.card(0, 0).shape(Shape.circle(62)).offset(MIDDLE, 325));
  private final TextComponent headline = attach(Look.bulbs(70, this::headline).offset(MIDDLE, 330));

  Scoreboard(Match match) {
    this.match = match;
    tickWhenPaused(true);
    for (Side side : Side.values()) {
      attach(Look.bulbs(90, () -> match.score(side)).fill(side.colour).offset(side.x(100), 77));
      attach(Look.bulbs(30, () -> name(side)).fill(side.colour).offset(side.x(300), 56));
      attach(Look.print(18, () -> keys(side)).fill(side.colour).offset(side.x(360), 585));
    }
    attach(Look.print(14, () -> "RALLY").fill(Look.DIM).offset(MIDDLE, 32));
    attach(Look.bulbs(40, match::returns).offset(MIDDLE, 70));
    attach(Look.bulbs(100, () -> disc.isEnabled() ? match.count() : "").offset(MIDDLE, 360));
    attach(Look.print(22, this::advice).offset(MIDDLE, 378));
    attach(
        Look.print(18, () -> "P  pause          Q  menu          M  mute")
            .fill(Look.DIM)
            .offset(MIDDLE, 585));
  }

  @Override
  public void beginPlay() {
    tick(0);
  }

  @Override
  public void tick(float dt) {
    card.setEnabled(state().isOver() || world().isPaused());
    disc.setEnabled(match.count() > 0 && !card.isEnabled());
    headline.fill(state().isOver() ? match.leader().colour : Look.CHALK);
  }

  private String name(Side side) {
    if (match.rival() == Rival.FRIEND) {
      return side == Side.LEFT ? "coral" : "gold";
    }
    return side == Side.LEFT ? "you" : match.rival().name();
  }

  private String keys(Side side) {
    if (match.rival() == Rival.FRIEND) {
      return side == Side.LEFT ? "W / S  move" : "Up / Down  move";
    }
    return side == Side.LEFT ? "Up / Down  move" : "";
  }

  private String headline() {
    if (state().isOver()) {
      String winner = name(match.leader());
      return winner.equals("you") ? "you win!" : winner + " wins";
    }
    return world().isPaused() ? "paused" : "";
  }

  private String advice() {
    if (state().isOver()) {
      return "Space for a rematch, Q for the menu";
    }
    return world().isPaused() ? "P to play on" : "";
  }
}
