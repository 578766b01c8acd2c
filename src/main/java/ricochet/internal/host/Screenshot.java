package ricochet.internal.host;

import java.awt.image.BufferedImage;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Path;
import javax.imageio.ImageIO;
import processing.core.PApplet;
import processing.core.PGraphics;
import ricochet.internal.util.AtomicFiles;

/**
 * A copy of what a sketch has drawn.
 *
 * @param image with a pixel for each of the sketch's at its density
 */
public record Screenshot(BufferedImage image) {
  /** Copies the canvas. In a window, call it on the sketch's thread while a frame is drawn. */
  public static Screenshot of(PApplet sketch) {
    PGraphics canvas = sketch.g;
    canvas.loadPixels();
    int width = canvas.pixelWidth;
    BufferedImage image = new BufferedImage(width, canvas.pixelHeight, BufferedImage.TYPE_INT_RGB);
    image.setRGB(0, 0, width, canvas.pixelHeight, canvas.pixels, 0, width);
    return new Screenshot(image);
  }

  /** Writes a PNG file, atomically. */
  public void save(Path file) {
    ByteArrayOutputStream png = new ByteArrayOutputStream();
    try {
      ImageIO.write(image, "png", png);
    } catch (IOException e) {
      throw new UncheckedIOException("Cannot make a PNG for " + file + ": " + e.getMessage(), e);
    }
    AtomicFiles.write(file, png.toByteArray());
  }
}
