package platformer;

import processing.core.PApplet;
import processing.core.PConstants;
import processing.core.PGraphics;
import ricochet.ecs.World;
import ricochet.geometry.Vec2;
import ricochet.spatial.Camera;

/** The backdrop, in screen space. Its layers slide by at fractions of the camera's speed. */
record Sky(Palette palette, Camera camera, World world, float floor) {
  private static final int BAND = 6;

  void paint(PGraphics g) {
    g.noStroke();
    for (int y = 0; y < g.height; y += BAND) {
      g.fill(g.lerpColor(palette.skyTop(), palette.skyBottom(), 1.2f * y / g.height));
      g.rect(0, y, g.width, BAND);
    }
    if (palette.night()) {
      stars(g);
    }
    g.fill(Palette.CREAM, 40);
    g.circle(g.width * 0.8f, 120, 120);
    g.fill(Palette.CREAM);
    g.circle(g.width * 0.8f, 120, 76);
    clouds(g);
    hills(g, palette.farHills(), 0.12f, 0.56f, 62);
    hills(g, palette.nearHills(), 0.3f, 0.74f, 38);
    depths(g);
  }

  /** Darkens the bottom of the level, so that a pit does not look like a lawn. */
  private void depths(PGraphics g) {
    float bottom = camera.toScreen(Vec2.of(0, floor)).y();
    for (int y = 0; y < 170; y += BAND) {
      g.fill(Palette.INK, 1.4f * y);
      g.rect(0, (int) bottom - 168 + y, g.width, BAND);
    }
  }

  private void stars(PGraphics g) {
    for (int i = 0; i < 70; i++) {
      g.fill(255, 150 + 100 * PApplet.sin(world.time() * 2 + i));
      g.rect(Scenery.scatter(i, 1) * g.width, Scenery.scatter(i, 2) * g.height * 0.6f, 2, 2);
    }
  }

  private void clouds(PGraphics g) {
    g.fill(palette.night() ? 0xFF403A74 : 0xFFF4FBFF);
    float span = g.width + 300;
    for (int i = 0; i < 5; i++) {
      float travelled = camera.position().x() * 0.06f + world.time() * (4 + i);
      float x = span - (i * span / 5 + travelled) % span - 150;
      float y = 70 + Scenery.scatter(i, 3) * 150;
      g.rect(x - 60, y, 120, 24, 12);
      g.circle(x - 18, y + 2, 40);
      g.circle(x + 16, y - 3, 52);
    }
  }

  private void hills(PGraphics g, int colour, float pace, float level, float height) {
    float shift = camera.position().x() * pace;
    float base = g.height * level - (camera.position().y() - 340) * pace;
    g.fill(colour);
    g.beginShape();
    g.vertex(-20, g.height);
    for (float x = -(shift % 16); x < g.width + 16; x += 16) {
      float along = (x + shift) / (height * 2.2f);
      g.vertex(
          x, base - height * (PApplet.sin(along) * 0.7f + PApplet.sin(along * 2.3f + 1) * 0.3f));
    }
    g.vertex(g.width + 20, g.height);
    g.endShape(PConstants.CLOSE);
  }
}
