package platformer;

import processing.core.PApplet;
import processing.core.PGraphics;
import ricochet.actor.Actor;
import ricochet.collision.ColliderComponent;
import ricochet.effects.Ease;
import ricochet.effects.Tween;
import ricochet.geometry.Shape;

/** A checkpoint. It is tall, so that it cannot be jumped over. */
final class Flag extends Actor {
  private boolean reached;
  private float hoisted;

  Flag() {
    attach(new ColliderComponent(Shape.rectFromCorner(-8, -176, 16, 192), "marker"));
  }

  /** Hoists it, and says whether that is news. */
  boolean reach() {
    if (reached) {
      return false;
    }
    reached = true;
    audio().play("flag");
    attach(Tween.of(0, 1).over(0.5).ease(Ease.CUBIC_OUT).onValue(share -> hoisted = share));
    Burst.of(Palette.RED, 130).burst(this, x(), y() - 40, 12);
    return true;
  }

  @Override
  public void paint(PGraphics g) {
    float top = -8 - 38 * hoisted;
    g.noStroke();
    g.fill(reached ? Palette.RED : 0xFF9AA3BD);
    g.triangle(0, top, 28, top + 9 + 3 * PApplet.sin(world().time() * 6), 0, top + 18);
    g.fill(Palette.CREAM);
    g.rect(-2, -48, 4, 64);
    g.fill(Palette.GOLD);
    g.circle(0, -50, 9);
  }
}
