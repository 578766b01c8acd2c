package breakout;

import processing.core.PGraphics;
import ricochet.actor.Actor;
import ricochet.collision.ColliderComponent;
import ricochet.collision.Contact;
import ricochet.geometry.Bounds;
import ricochet.geometry.Shape;

/** The paper and its three walls. They are one pixel thin: a continuous ball needs no more. */
final class Court extends Actor {
  static final Bounds AREA = Bounds.of(24, 24, 672, 576);
  static final float MIDDLE = AREA.center().x();

  /** Below the screen, so that things fall out of sight before they are removed. */
  static final float DRAIN_Y = AREA.bottom() + 30;

  Court() {
    wall(AREA.left() - 1, 0, 1, DRAIN_Y + 50);
    wall(AREA.right(), 0, 1, DRAIN_Y + 50);
    wall(0, AREA.top() - 1, AREA.right() + 24, 1);
    attach(new ColliderComponent(Shape.rectFromCorner(0, DRAIN_Y, AREA.right(), 50), "drain"));
  }

  /** The only thing that overlaps is the drain, and it takes whatever falls in. */
  @Override
  public void onOverlapBegin(Contact contact) {
    contact.other().destroy();
  }

  @Override
  public void paint(PGraphics g) {
    g.noStroke();
    g.fill(Palette.PAPER);
    g.rect(AREA.left(), AREA.top(), AREA.width(), AREA.height());
    g.fill(Palette.SHADE);
    g.rect(AREA.left(), AREA.top(), AREA.width(), 6);
    g.rect(AREA.left(), AREA.top(), 5, AREA.height());
    for (int y = 48; y < AREA.height(); y += 48) {
      for (int x = Brick.WIDTH; x < AREA.width(); x += Brick.WIDTH) {
        g.square(AREA.left() + x - 1, AREA.top() + y - 1, 3);
      }
    }
  }

  private void wall(double x, double y, double width, double height) {
    attach(new ColliderComponent(Shape.rectFromCorner(x, y, width, height), "breakout-wall"));
  }
}
