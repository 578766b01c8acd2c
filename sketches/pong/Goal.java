package pong;

import processing.core.PGraphics;
import ricochet.actor.Actor;
import ricochet.collision.ColliderComponent;
import ricochet.collision.Contact;
import ricochet.effects.Tween;
import ricochet.geometry.Shape;

/** A trigger behind a paddle. The ball passes into it, and it lights up. */
final class Goal extends Actor {
  static final float DEPTH = 60;

  final Side side;
  private float glow;

  Goal(Side side) {
    this.side = side;
    attach(new ColliderComponent(Shape.rect(DEPTH, Table.AREA.height()), "pong-goal"));
  }

  @Override
  public void onOverlapBegin(Contact contact) {
    attach(Tween.of(1, 0).over(0.75).onValue(left -> glow = left));
  }

  @Override
  public void paint(PGraphics g) {
    float height = Table.AREA.height();
    g.scale(side.facing, 1);
    g.translate(DEPTH / 2, -height / 2);
    g.noStroke();
    g.fill(side.colour);
    g.rect(-6, 0, 6, height);
    for (int band = 0; band < 6 && glow > 0; band++) {
      g.fill(side.other().colour, glow * (200 - band * 35));
      g.rect(band * 25, 0, 25, height);
    }
  }
}
