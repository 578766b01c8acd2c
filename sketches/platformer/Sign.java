package platformer;

import processing.core.PConstants;
import processing.core.PGraphics;
import ricochet.actor.Actor;
import ricochet.geometry.Shape;
import ricochet.render.CustomDrawable;

/** A signpost, which shows its words while the hero is near. */
final class Sign extends Actor {
  private final String words;
  private float shown;

  Sign(String words) {
    this.words = words;
    attach(new CustomDrawable(this::bubble).layer(3));
  }

  @Override
  public void tick(float dt) {
    boolean near = !collisions().query(Hero.class, Shape.circle(130), position()).isEmpty();
    shown += ((near ? 1 : 0) - shown) * 10 * dt;
  }

  @Override
  public void paint(PGraphics g) {
    g.noStroke();
    g.fill(Palette.DARK_WOOD);
    g.rect(-2, -4, 4, 20);
    g.fill(Palette.WOOD);
    g.rect(-14, -16, 28, 19, 3);
    g.fill(Palette.DARK_WOOD);
    g.rect(-9, -11, 18, 2);
    g.rect(-9, -5, 12, 2);
  }

  private void bubble(PGraphics g) {
    if (shown > 0.02f) {
      g.textSize(16);
      float half = g.textWidth(words) / 2 + 12;
      g.noStroke();
      g.fill(Palette.INK, 200 * shown);
      g.rect(-half, -70, 2 * half, 28, 14);
      g.fill(Palette.CREAM, 255 * shown);
      g.textAlign(PConstants.CENTER);
      g.text(words, 0, -51);
    }
  }
}
