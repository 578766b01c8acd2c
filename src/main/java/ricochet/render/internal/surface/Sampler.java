package ricochet.render.internal.surface;

/**
 * Reads a region of a texture along rows of the surface. Its edge pixels repeat outwards, so its
 * neighbours on a sheet never bleed in.
 */
final class Sampler {
  /** One pixel of the texture, in the fixed point that walks along a row. */
  private static final long ONE = 1L << 32;

  private int[] texels = {};
  private int pitch;
  private int origin;
  private boolean hard;

  /** The region's size, in pixels of the texture. */
  int width;

  int height;

  // How the region's coordinates (u, v) change with the surface's (x, y).
  double uPerX;
  double uPerY;
  double vPerX;
  double vPerY;

  /** Chooses a region, and whether to take the nearest pixel instead of blending four. */
  void read(Texture texture, int x, int y, int width, int height, boolean hard) {
    texels = texture.pixels;
    pitch = texture.width;
    origin = y * pitch + x;
    this.width = width;
    this.height = height;
    this.hard = hard;
  }

  /** Returns the colour at the middle of a cell. A texel is 2 to the {@code detail} cells wide. */
  int cell(int u, int v, int detail) {
    return filter((2 * u + 1) << (7 - detail), (2 * v + 1) << (7 - detail));
  }

  /** Stretches the region's top side to (ux, uy), and its left side to (vx, vy). */
  void stretch(double ux, double uy, double vx, double vy) {
    double area = ux * vy - uy * vx;
    uPerX = width * vy / area;
    uPerY = -width * vx / area;
    vPerX = -height * uy / area;
    vPerY = height * ux / area;
  }

  /** Fills rows of {@code columns} pixels. The first is at (x, y) from the region's corner. */
  void box(double x, double y, int columns, int rows, int[] out) {
    long last = 0;
    for (int row = 0; row < rows; row++) {
      long texelRow = fixed(vPerY * (y + row)) >> 32;
      if (hard && uPerY == 0 && vPerX == 0 && row > 0 && texelRow == last) {
        System.arraycopy(out, (row - 1) * columns, out, row * columns, columns);
      } else {
        row(x, y + row, out, row * columns, (row + 1) * columns);
      }
      last = texelRow;
    }
  }

  /** Fills part of {@code out} with a row that starts at (x, y) from the region's corner. */
  void row(double x, double y, int[] out, int from, int to) {
    long u = fixed(uPerX * x + uPerY * y);
    long v = fixed(vPerX * x + vPerY * y);
    long du = (long) (uPerX * ONE);
    long dv = (long) (vPerX * ONE);
    boolean centred = (int) (u - ONE / 2) >>> 24 == 0 && (int) (v - ONE / 2) >>> 24 == 0;
    if (du == ONE && dv == 0 && (hard || centred) && holds(u >> 32, v >> 32, to - from)) {
      System.arraycopy(
          texels, origin + (int) (v >> 32) * pitch + (int) (u >> 32), out, from, to - from);
    } else if (hard) {
      nearest(u, v, du, dv, out, from, to);
    } else {
      bilinear(u, v, du, dv, out, from, to);
    }
  }

  private boolean holds(long u, long v, int count) {
    return u >= 0 && u + count <= width && v >= 0 && v < height;
  }

  /** Adds a little, so that rounding errors never decide on which side of a border a point is. */
  private static long fixed(double coordinate) {
    return (long) (coordinate * ONE) + (ONE >> 18);
  }

  private void nearest(long firstU, long firstV, long du, long dv, int[] out, int from, int to) {
    long u = firstU;
    long v = firstV;
    for (int i = from; i < to; i++, u += du, v += dv) {
      out[i] =
          texels[
              origin
                  + clamp((int) (v >> 32), height - 1) * pitch
                  + clamp((int) (u >> 32), width - 1)];
    }
  }

  private void bilinear(long firstU, long firstV, long du, long dv, int[] out, int from, int to) {
    long u = firstU;
    long v = firstV;
    for (int i = from; i < to; i++, u += du, v += dv) {
      out[i] = filter((int) (u >> 24), (int) (v >> 24));
    }
  }

  /** Blends the four texels round a point, which is given in 256ths of a texel. */
  private int filter(int u, int v) {
    int across = clamp(u - 128, (width - 1) << 8);
    int down = clamp(v - 128, (height - 1) << 8);
    int at = origin + (down >> 8) * pitch + (across >> 8);
    return Pixels.mix(
        Pixels.mix(texels[at], texels[at + 1], across & 255),
        Pixels.mix(texels[at + pitch], texels[at + pitch + 1], across & 255),
        down & 255);
  }

  private static int clamp(int value, int most) {
    return Math.min(Math.max(value, 0), most);
  }
}
