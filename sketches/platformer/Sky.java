package platformer;

import java.util.ArrayList;
import java.util.List;
import processing.core.PApplet;
import processing.core.PGraphics;
import ricochet.ecs.World;
import ricochet.geometry.Bounds;
import ricochet.geometry.Shape;
import ricochet.geometry.Vec2;
import ricochet.render.CustomDrawable;
import ricochet.render.ShapeComponent;
import ricochet.spatial.Camera;

/** The backdrop. Its hills slide by at fractions of the camera's speed. */
record Sky(Palette palette, Camera camera, World world, Bounds level) {
  private static final int BAND = 6;

  void build() {
    world
        .create("sky")
        .add(new CustomDrawable(this::heavens).setScreenSpace(true).layer(-9))
        .add(hills(palette.farHills(), 0.12f, 310, 62))
        .add(hills(palette.nearHills(), 0.3f, 420, 38))
        .add(new CustomDrawable(this::depths).setScreenSpace(true).layer(-9));
  }

  private void heavens(PGraphics g) {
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
  }

  /** Darkens the bottom of the level, so that a pit does not look like a lawn. */
  private void depths(PGraphics g) {
    float bottom = camera.toScreen(Vec2.of(0, level.bottom())).y();
    g.noStroke();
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

  private ShapeComponent hills(int colour, float pace, float base, float height) {
    float right = Platformer.WIDTH + level.width() * pace;
    List<Vec2> outline = new ArrayList<>(List.of(Vec2.of(right, 900), Vec2.of(-32, 900)));
    for (float x = -32; x < right; x += 16) {
      float along = (x + pace * Platformer.WIDTH / 2) / (height * 2.2f);
      float rise = PApplet.sin(along) * 0.7f + PApplet.sin(along * 2.3f + 1) * 0.3f;
      outline.add(Vec2.of(x, base - height * rise));
    }
    return new ShapeComponent(Shape.polygon(outline)).fill(colour).parallax(pace).layer(-9);
  }
}
