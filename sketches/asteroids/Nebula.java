package asteroids;

import static processing.core.PConstants.RGB;

import processing.core.PApplet;
import processing.core.PImage;

/** The backdrop. It is painted once, because copying a picture is far quicker than shading one. */
final class Nebula {
  private Nebula() {}

  static PImage paint(PApplet sketch) {
    PImage image = sketch.createImage(sketch.pixelWidth, sketch.pixelHeight, RGB);
    sketch.noiseSeed(5);
    sketch.noiseDetail(7, 0.55f);
    for (int row = 0; row < image.height; row++) {
      for (int column = 0; column < image.width; column++) {
        float x = (float) column / image.width;
        float y = (float) row / image.height;
        float cloud = sketch.noise(x * 5, y * 3.2f);
        float across = x * 0.6f + y - 0.85f + (cloud - 0.5f) * 0.6f;
        float band = PApplet.exp(-9 * across * across);
        int hue = PApplet.lerpColor(0xFF0C4A78, 0xFF58207C, x, RGB);
        image.pixels[row * image.width + column] =
            PApplet.lerpColor(Neon.NIGHT, hue, band * cloud * cloud * 1.5f, RGB);
      }
    }
    image.updatePixels();
    return image;
  }
}
