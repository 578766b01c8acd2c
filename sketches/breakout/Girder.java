package breakout;

import processing.core.PGraphics;
import ricochet.actor.Actor;
import ricochet.collision.ColliderComponent;

/** A block that never breaks. It is on the walls' channel, so a burning ball bounces off it too. */
final class Girder extends Actor {
  Girder() {
    attach(new ColliderComponent(Brick.SHAPE, "breakout-wall"));
  }

  @Override
  public void paint(PGraphics g) {
    Palette.tile(g, Brick.WIDTH - 2, Brick.HEIGHT - 2, 2, Palette.SLATE);
    g.fill(Palette.MIST);
    g.circle(-19, -1.5f, 5);
    g.circle(19, -1.5f, 5);
  }
}
