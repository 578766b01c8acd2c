package ricochet.render.internal.surface;

import java.awt.RenderingHints;
import java.awt.Shape;
import java.awt.geom.Rectangle2D;
import java.awt.image.BufferedImage;
import java.awt.image.DataBufferInt;
import java.util.Arrays;
import org.jspecify.annotations.Nullable;
import processing.awt.PGraphicsJava2D;
import processing.core.PGraphics;

/**
 * A JAVA2D renderer's own pixels, within its clip. What is laid on them is there at once, so it
 * keeps its order with whatever Processing draws. The exception is {@link #setQueuing}.
 */
public final class Surface {
  static final int NO_TINT = 0xFFFFFFFF;

  /** The pixels in a {@link #patch}: few enough to stay in the processor's cache. */
  static final int PATCH = 1 << 15;

  /** With fewer pixels than this in a row, blending in place beats copying the rows about. */
  private static final int NARROW = 8;

  /** The same for one colour, which is blended a row at a time. */
  private static final int NARROW_FILL = 56;

  private static final int[] NO_PIXELS = {};

  /** Where a rasterizer builds what it is about to {@link #lay}. */
  final int[] patch = new int[PATCH];

  private final int[] source = new int[PATCH];
  private final int[] ground = new int[PATCH];
  private final StampQueue waiting = new StampQueue(this);
  int[] pixels = NO_PIXELS;
  int stride;
  private boolean smooth;
  private boolean queuing;

  /**
   * Whether all the pixels in its rows are known to be opaque. Nothing laid on them changes that.
   */
  private boolean opaqueGround;

  /** How many more pixels are checked patch by patch, before checking them all is worth it. */
  private long patience;

  // The clip. Right and bottom lie just outside it.
  int left;
  int top;
  int right;
  int bottom;

  /** Takes hold of a renderer's pixels and clip, if it can. The matrix must be the screen's. */
  public void begin(PGraphics g) {
    pixels = NO_PIXELS;
    if (g instanceof PGraphicsJava2D java2d
        && java2d.image instanceof BufferedImage image
        && image.getType() == BufferedImage.TYPE_INT_ARGB
        && image.getWidth() <= PATCH
        && takeClip(java2d.g2.getClip(), image, g.pixelDensity)) {
      pixels = ((DataBufferInt) image.getRaster().getDataBuffer()).getData();
      stride = image.getWidth();
      smooth =
          RenderingHints.VALUE_ANTIALIAS_ON.equals(
              java2d.g2.getRenderingHint(RenderingHints.KEY_ANTIALIASING));
    }
    mayHaveChanged();
  }

  /** Call this after the sketch's code has run, since that may have cleared pixels. */
  public void mayHaveChanged() {
    opaqueGround = false;
    patience = (long) (bottom - top) * stride / 4;
  }

  /** While set, stamps wait until something else is laid, and Processing must {@link #settle}. */
  public void setQueuing(boolean queuing) {
    this.queuing = queuing;
    settle();
  }

  /** Lays the stamps that wait. */
  public void settle() {
    waiting.flush();
  }

  /** Becomes some rows of another surface. */
  void share(Surface whole, int firstRow, int endRow) {
    pixels = whole.pixels;
    stride = whole.stride;
    left = whole.left;
    right = whole.right;
    top = firstRow;
    bottom = endRow;
    mayHaveChanged();
  }

  /** Says whether it can be drawn on in this frame. If not, Processing must draw everything. */
  public boolean isOpen() {
    return pixels.length > 0;
  }

  /** Says whether it is open, and the sketch wants the edges of shapes smoothed. */
  public boolean isSmooth() {
    return smooth && isOpen();
  }

  /** Lays a stamp whose picture has its corner at (x, y), cut to a width and a height. */
  void stamp(Stamp stamp, int x, int y, int width, int height, int tint) {
    int columns = Math.min(stamp.width, width - stamp.left);
    int rows = Math.min(stamp.height, height - stamp.top);
    waiting.add(stamp, x + stamp.left, y + stamp.top, columns, rows, tint);
    if (!queuing) {
      settle();
    }
  }

  /** Lays rows of {@code width} pixels at (x, y). */
  void lay(int[] from, int x, int y, int width, int height) {
    lay(from, width, x, y, width, height, NO_TINT, false);
  }

  /** Lays rows that start {@code pitch} apart at (x, y), multiplied by a tint. */
  void lay(int[] from, int pitch, int x, int y, int width, int height, int tint, boolean opaque) {
    settle();
    layNow(from, pitch, x, y, width, height, tint, opaque);
  }

  /** Does {@link #lay}, under the stamps that wait. */
  void layNow(
      int[] from, int pitch, int x, int y, int width, int height, int tint, boolean opaque) {
    int firstX = Math.max(x, left);
    int firstY = Math.max(y, top);
    int columns = Math.min(x + width, right) - firstX;
    int rows = Math.min(y + height, bottom) - firstY;
    if (columns <= 0 || rows <= 0) {
      return;
    }
    int start = (firstY - y) * pitch + firstX - x;
    int at = firstY * stride + firstX;
    if (opaque && tint == NO_TINT) {
      copy(from, start, pitch, pixels, at, stride, columns, rows);
    } else if (start == 0 && columns == pitch && columns * rows <= PATCH) {
      blend(from, at, columns, rows, tint);
    } else {
      for (int row = 0, band = PATCH / columns; row < rows; row += band) {
        int count = Math.min(band, rows - row);
        copy(from, start + row * pitch, pitch, source, 0, columns, columns, count);
        blend(source, at + row * stride, columns, count, tint);
      }
    }
  }

  /** Lays one pixel all over a box, whose right and bottom lie just outside it. */
  void fill(int fromX, int fromY, int toX, int toY, int pixel) {
    settle();
    int firstX = Math.max(fromX, left);
    int columns = Math.min(toX, right) - firstX;
    int end = Math.min(toY, bottom) * stride;
    if (columns <= 0 || pixel == 0) {
      return;
    }
    int[] target = pixels;
    int first = Math.max(fromY, top) * stride + firstX;
    if (pixel >>> 24 == 255) {
      for (int at = first; at < end; at += stride) {
        Arrays.fill(target, at, at + columns, pixel);
      }
    } else if (columns == 1) {
      for (int at = first; at < end; at += stride) {
        target[at] = Pixels.overGround(target[at], pixel);
      }
    } else if (columns < NARROW_FILL) {
      for (int at = first; at < end; at += stride) {
        for (int i = at; i < at + columns; i++) {
          target[i] = Pixels.overGround(target[i], pixel);
        }
      }
    } else {
      Arrays.fill(source, 0, columns, pixel);
      for (int at = first; at < end; at += stride) {
        blend(source, at, columns, 1, NO_TINT);
      }
    }
  }

  /**
   * Lays one pixel through a mask at (x, y).
   *
   * @param dots each holds a row in its top 12 bits, a column in the next 11, and a share of 256
   */
  void mask(int[] dots, int x, int y, int width, int height, int pixel) {
    settle();
    boolean whole = x >= left && y >= top && x + width <= right && y + height <= bottom;
    int[] target = pixels;
    for (int dot : dots) {
      int row = y + (dot >>> 20);
      int column = x + ((dot >>> 9) & 0x7FF);
      if (whole || (column >= left && column < right && row >= top && row < bottom)) {
        int at = row * stride + column;
        target[at] = Pixels.overGround(target[at], Pixels.scale(pixel, dot & 0x1FF));
      }
    }
  }

  /** Gathers the rows below into one run, since one long loop is what the JIT makes fast. */
  private void blend(int[] plain, int at, int columns, int rows, int tint) {
    int count = columns * rows;
    int[] from = plain;
    if (tint != NO_TINT) {
      Pixels.tintAll(plain, source, count, tint);
      from = source;
    }
    if (patience >= 0 && (patience -= count) < 0) {
      opaqueGround = Pixels.areOpaque(pixels, top * stride, bottom * stride);
    }
    if (columns >= NARROW) {
      copy(pixels, at, stride, ground, 0, columns, columns, rows);
      if (opaqueGround || Pixels.areOpaque(ground, count)) {
        Pixels.overAll(ground, from, count);
        copy(ground, 0, columns, pixels, at, stride, columns, rows);
        return;
      }
    }
    blendInPlace(from, at, columns, rows);
  }

  private void blendInPlace(int[] from, int at, int columns, int rows) {
    int[] target = pixels;
    for (int row = 0; row < rows; row++) {
      int shift = at + row * (stride - columns);
      for (int i = row * columns, end = i + columns; i < end; i++) {
        target[i + shift] = Pixels.overGround(target[i + shift], from[i]);
      }
    }
  }

  private static void copy(
      int[] from, int start, int fromPitch, int[] to, int at, int toPitch, int columns, int rows) {
    for (int row = 0; row < rows; row++) {
      System.arraycopy(from, start + row * fromPitch, to, at + row * toPitch, columns);
    }
  }

  private boolean takeClip(@Nullable Shape clip, BufferedImage image, int density) {
    left = 0;
    top = 0;
    right = image.getWidth();
    bottom = image.getHeight();
    if (clip instanceof Rectangle2D box) {
      left = Math.max(0, firstPixelFrom(box.getMinX() * density));
      top = Math.max(0, firstPixelFrom(box.getMinY() * density));
      right = Math.min(right, firstPixelFrom(box.getMaxX() * density));
      bottom = Math.min(bottom, firstPixelFrom(box.getMaxY() * density));
      return true;
    }
    return clip == null;
  }

  /** Returns the first pixel whose centre is at or past a coordinate, and never overflows a sum. */
  static int firstPixelFrom(double coordinate) {
    return Math.max(-PATCH, Math.min(2 * PATCH, (int) Math.ceil(coordinate - 0.5)));
  }
}
