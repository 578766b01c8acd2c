package platformer;

import processing.core.PApplet;
import processing.core.PGraphics;
import ricochet.actor.Actor;
import ricochet.collision.ColliderComponent;
import ricochet.geometry.Bounds;
import ricochet.geometry.Shape;
import ricochet.render.CustomDrawable;

/** Ten points. */
final class Coin extends Actor {
  Coin() {
    attach(new ColliderComponent(Shape.circle(11), "coin"));
    attach(new CustomDrawable(this::spin).bounds(Bounds.of(-12, -16, 24, 32)));
  }

  void collect() {
    state().addScore(10);
    audio().play("coin");
    Burst.of(Palette.GOLD, 110).burst(this, position(), 8);
    destroy();
  }

  private void spin(PGraphics g) {
    float turn = world().time() * 3 + x() / 60;
    g.translate(0, 2 * PApplet.sin(turn));
    face(g, 0.25f + 0.75f * Math.abs(PApplet.cos(turn)));
  }

  /** Paints a coin around the origin, {@code width} times as wide as it is face on. */
  static void face(PGraphics g, float width) {
    g.noStroke();
    g.fill(0xFFD98A1F);
    g.ellipse(0, 0, 20 * width, 20);
    g.fill(Palette.GOLD);
    g.ellipse(0, 0, 15 * width, 16);
    g.fill(Palette.CREAM);
    g.rect(-1.5f * width, -4, 3 * width, 8, 1);
  }
}
