package crypt;

import java.util.ArrayList;
import java.util.List;
import processing.core.PApplet;
import processing.core.PConstants;
import processing.core.PGraphics;
import ricochet.actor.Actor;
import ricochet.geometry.Shape;
import ricochet.render.CustomDrawable;
import ricochet.render.SpriteComponent;

/** Hearts, keys, the score, what is left of the horde, and a line of news or advice. */
final class Hud extends Actor {
  private static final int MIDDLE = Crypt.WIDTH / 2;
  private static final int SHADE = 0xB0120E1F;

  private final List<SpriteComponent> hearts = new ArrayList<>();
  private final SpriteComponent key = icon(3, 12, 25);
  private String line = "";
  private int horde;

  Hud() {
    attach(new CustomDrawable(this::panels).setScreenSpace(true).layer(Art.HUD - 1));
    for (int i = 0; i < Rules.HEARTS; i++) {
      hearts.add(icon(0, 12 + 11 * i, 11));
    }
    icon(2, Crypt.WIDTH - 12, 11);
    attach(Art.label(() -> state().score(), Art.GOLD, PConstants.RIGHT, Crypt.WIDTH - 18, 15));
    attach(Art.label(() -> line, Art.BONE, PConstants.CENTER, MIDDLE, Crypt.HEIGHT - 9));
    attach(
        Art.label(
            () -> horde > 0 ? "Rats: " + Rules.of(this).rats : "",
            Art.BONE,
            PConstants.CENTER,
            MIDDLE,
            14));
  }

  @Override
  public void tick(float dt) {
    Rules rules = Rules.of(this);
    for (int i = 0; i < hearts.size(); i++) {
      hearts.get(i).frame(i < state().lives() ? 0 : 1);
    }
    key.setEnabled(rules.hero.keys > 0);
    horde = rules.rats > 0 ? Math.max(horde, rules.rats) : 0;
    line = rules.message();
    if (line.isEmpty()) {
      collisions()
          .query(Region.Hint.class, Shape.circle(1), rules.hero.position())
          .forEach(hint -> line = hint.text);
    }
  }

  private void panels(PGraphics g) {
    panel(g, 4, 4, 11 * Rules.HEARTS + 6, 15);
    panel(g, Crypt.WIDTH - 54, 4, 50, 15);
    if (!line.isEmpty()) {
      int width = 6 * line.length() + 12;
      panel(g, MIDDLE - width / 2, Crypt.HEIGHT - 20, width, 15);
    }
    if (horde > 0) {
      panel(g, MIDDLE - 54, 4, 108, 19);
      g.fill(Art.RED);
      g.rect(MIDDLE - 50, 17, PApplet.ceil(100f * Rules.of(this).rats / horde), 3);
    }
  }

  /** Draws a dark box with its corner pixels left out. */
  private static void panel(PGraphics g, int x, int y, int width, int height) {
    g.noStroke();
    g.fill(SHADE);
    g.rect(x, y + 1, width, height - 2);
    g.fill(0xFF453F63);
    g.rect(x + 1, y, width - 2, 1);
    g.rect(x + 1, y + height - 1, width - 2, 1);
    g.rect(x, y + 1, 1, height - 2);
    g.rect(x + width - 1, y + 1, 1, height - 2);
  }

  private SpriteComponent icon(int frame, int x, int y) {
    return attach(
        new SpriteComponent("hud.png")
            .sheet(13, 11)
            .frame(frame)
            .setPixelArt(true)
            .offset(x + 0.5, y + 0.5)
            .setScreenSpace(true)
            .layer(Art.HUD));
  }
}
