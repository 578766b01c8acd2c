package crypt;

import java.util.Arrays;
import processing.core.PApplet;
import processing.core.PConstants;
import processing.core.PGraphics;
import processing.core.PImage;
import ricochet.actor.Actor;
import ricochet.geometry.Bounds;
import ricochet.render.SpriteComponent;
import ricochet.spatial.Transform;

/** A veil over the view, which each {@link Light} thins and colours in bands. */
final class Darkness extends Actor {
  /** In world pixels. */
  private static final int CELL = 2;

  /** In cells, so that the veil's edge stays out of a shaken view. */
  private static final int MARGIN = 6;

  private static final int COLUMNS = Crypt.WIDTH / CELL + 2 * MARGIN;
  private static final int ROWS = Crypt.HEIGHT / CELL + 2 * MARGIN;
  private static final int BANDS = 10;
  private static final int NIGHT = 0x0B0820;

  private final transient PImage picture = new PImage(COLUMNS, ROWS, PConstants.ARGB);
  private final transient float[] warm = new float[COLUMNS * ROWS];
  private final transient float[] cold = new float[COLUMNS * ROWS];
  private final transient int[][] shades = new int[BANDS + 1][BANDS + 1];
  private final SpriteComponent veil =
      attach(
          new SpriteComponent(picture)
              .size(COLUMNS * CELL, ROWS * CELL)
              .anchor(0, 0)
              .setPixelArt(true)
              .layer(Art.DARKNESS));

  Darkness() {
    for (int w = 0; w <= BANDS; w++) {
      for (int c = 0; c <= BANDS; c++) {
        shades[w][c] = shade((float) w / BANDS, (float) c / BANDS);
      }
    }
  }

  /** Works out the veil once a frame, before its layer is drawn. */
  @Override
  public void paint(PGraphics g) {
    Bounds view = level().camera().visible();
    int left = (Math.round(view.left() / CELL / 2) * 2 - MARGIN) * CELL;
    int top = (Math.round(view.top() / CELL / 2) * 2 - MARGIN) * CELL;
    Arrays.fill(warm, 0);
    Arrays.fill(cold, 0);
    for (Light light : world().all(Light.class)) {
      Transform at = light.entity().get(Transform.class);
      float phase = world().time() * 7 + light.entity().id();
      float flicker = 1 + 0.02f * (PApplet.sin(phase) + PApplet.sin(2.3f * phase));
      shine(light, (at.x() - left) / CELL, (at.y() - top) / CELL, light.radius * flicker / CELL);
    }
    for (int i = 0; i < warm.length; i++) {
      float dither = (i + i / COLUMNS) % 2 * 0.3f;
      picture.pixels[i] = shades[band(warm[i], dither)][band(cold[i], dither)];
    }
    picture.updatePixels();
    veil.offset(left, top);
  }

  /** Adds one light. Its place and radius are in cells. */
  private void shine(Light light, float x, float y, float radius) {
    float[] cells = light.cold ? cold : warm;
    for (int row = Math.max(0, (int) (y - radius)); row < Math.min(ROWS, y + radius); row++) {
      for (int column = Math.max(0, (int) (x - radius));
          column < Math.min(COLUMNS, x + radius);
          column++) {
        float near =
            Math.max(0, 1 - (PApplet.sq(column - x) + PApplet.sq(row - y)) / PApplet.sq(radius));
        cells[row * COLUMNS + column] += light.strength * near * near;
      }
    }
  }

  private static int band(float light, float dither) {
    return Math.min(BANDS, (int) (light * BANDS + dither));
  }

  /** Returns the veil's colour under so much of each kind of light. */
  private static int shade(float warm, float cold) {
    float night = 0.56f * PApplet.sq(1 - Math.min(1, warm + cold));
    float fire = 0.2f * warm * warm;
    float magic = 0.16f * cold;
    int glow =
        PApplet.lerpColor(
            0xFF8A30, 0x30F0C0, magic / Math.max(0.001f, fire + magic), PConstants.RGB);
    int color = PApplet.lerpColor(glow, NIGHT, night / (night + fire + magic), PConstants.RGB);
    return (int) (255 * (night + fire + magic)) << 24 | color;
  }
}
