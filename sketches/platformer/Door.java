package platformer;

import processing.core.PGraphics;
import ricochet.actor.Actor;
import ricochet.collision.ColliderComponent;
import ricochet.geometry.Shape;
import ricochet.render.CustomDrawable;

/** The den at the end of a level. */
final class Door extends Actor {
  Door() {
    attach(new ColliderComponent(Shape.rect(12, 32), "marker"));
    attach(new CustomDrawable(Door::den).layer(-3));
  }

  private static void den(PGraphics g) {
    g.noStroke();
    g.fill(0xFFE9D7B4);
    g.rect(-36, -44, 72, 60);
    g.fill(Palette.DARK_WOOD);
    g.rect(16, -84, 12, 30);
    g.rect(-18, -30, 36, 46, 18, 18, 0, 0);
    g.fill(Palette.RED);
    g.triangle(-48, -40, 0, -86, 48, -40);
    g.fill(Palette.GOLD);
    g.rect(-13, -25, 26, 41, 13, 13, 0, 0);
    g.circle(0, -57, 13);
  }
}
