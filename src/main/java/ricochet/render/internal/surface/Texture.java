package ricochet.render.internal.surface;

import java.util.Arrays;
import processing.core.PConstants;
import processing.core.PImage;

/**
 * An image's pixels, premultiplied block by block as they come to be drawn.
 *
 * <p>A change to an image is found by comparing pixels. Its {@code isModified} flag will not do,
 * because whichever renderer draws the image first clears that.
 */
final class Texture {
  /** A block's side is 2 to this power, in pixels. */
  private static final int BLOCK = 6;

  final int width;
  private final int height;
  private final int format;

  /** It has a spare row and pixel, which filtering at the last ones reads and gives no weight. */
  final int[] pixels;

  /** The image's pixels as they were last seen; empty for an image that never changes. */
  private final int[] seen;

  /** By block, the moment at which it was last brought up to date; 0 for never. */
  private final long[] checked;

  private final int blocksAcross;

  /** Names its present pixels: no other texture has it, and it changes when they do. */
  long version;

  Texture(PImage image, boolean mayChange, long version) {
    width = image.pixelWidth;
    height = image.pixelHeight;
    format = image.format;
    this.version = version;
    pixels = new int[width * (height + 1) + 1];
    seen = new int[mayChange ? width * height : 0];
    blocksAcross = (width >> BLOCK) + 1;
    checked = new long[blocksAcross * ((height >> BLOCK) + 1)];
  }

  boolean fits(PImage image) {
    return width == image.pixelWidth && height == image.pixelHeight && format == image.format;
  }

  /**
   * Brings a region up to date, and says whether any of it had changed.
   *
   * @param moment above 0, and another whenever the sketch's code may have run
   */
  boolean update(PImage image, int x, int y, int across, int down, long moment) {
    long now = seen.length == 0 ? 1 : moment;
    boolean changed = false;
    for (int row = y >> BLOCK; row <= (y + down - 1) >> BLOCK; row++) {
      for (int column = x >> BLOCK; column <= (x + across - 1) >> BLOCK; column++) {
        int block = row * blocksAcross + column;
        if (checked[block] != now) {
          changed |= updateBlock(image, column << BLOCK, row << BLOCK, checked[block] == 0);
          checked[block] = now;
        }
      }
    }
    return changed;
  }

  private boolean updateBlock(PImage image, int x, int y, boolean first) {
    if (format == PConstants.RGB && image.pixels[0] >>> 24 == 0) {
      image.filter(PConstants.OPAQUE); // As JAVA2D's own image() does.
    }
    int[] now = image.pixels;
    boolean changed = false;
    for (int row = y; row < Math.min(height, y + (1 << BLOCK)); row++) {
      int from = row * width + x;
      int to = row * width + Math.min(width, x + (1 << BLOCK));
      if (first || !Arrays.equals(now, from, to, seen, from, to)) {
        changed = !first;
        for (int i = from; i < to; i++) {
          pixels[i] =
              format == PConstants.ALPHA ? (now[i] & 255) * 0x01010101 : Pixels.premultiply(now[i]);
        }
        if (seen.length > 0) {
          System.arraycopy(now, from, seen, from, to - from);
        }
      }
    }
    return changed;
  }
}
