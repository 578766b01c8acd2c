package pong;

import static processing.core.PApplet.lerp;

import java.util.List;
import ricochet.actor.Actor;
import ricochet.geometry.Shape;
import ricochet.render.ShapeComponent;

/** The words of the title level. */
final class Menu extends Actor {
  private static final int FIRST_ROW = 352;
  private static final int ROW_HEIGHT = 46;

  private final Title title;
  private final ShapeComponent cursor = new ShapeComponent(Shape.capsule(280, 40));

  Menu(Title title) {
    this.title = title;
    attach(Look.bulbs(40, () -> "first to " + Match.POINTS_TO_WIN).offset(0, 62));
    attach(Look.card(400, 320).offset(0, 325));
    attach(Look.bulbs(130, () -> "PO").fill(Side.LEFT.colour).offset(-78, 288));
    attach(Look.bulbs(130, () -> "NG").fill(Side.RIGHT.colour).offset(78, 288));
    attach(cursor.fill(Look.TABLE).setScreenSpace(true).layer(10).offset(0, row(title.choice())));
    for (Rival rival : Rival.values()) {
      attach(Look.print(24, () -> rival.label).offset(0, row(rival) + 8));
    }
    attach(
        Look.print(18, () -> "Up / Down  choose          Space  play          M  mute")
            .fill(Look.DIM)
            .offset(0, 585));
  }

  @Override
  public void tick(float dt) {
    cursor.offset(0, lerp(cursor.offset().y(), row(title.choice()), 20 * dt));
  }

  private static int row(Rival rival) {
    return FIRST_ROW + ROW_HEIGHT * List.of(Rival.values()).indexOf(rival);
  }
}
