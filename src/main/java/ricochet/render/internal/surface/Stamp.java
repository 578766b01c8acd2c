package ricochet.render.internal.surface;

/** A small picture that is ready to be laid on the surface at whole pixels. */
final class Stamp {
  final int[] pixels;

  // The box of its pixels, from the corner of the picture that it was made from.
  final int left;
  final int top;
  final int width;
  final int height;

  final boolean opaque;

  /** Takes over a whole picture. */
  Stamp(int[] pixels, int width, int height) {
    this(pixels, 0, 0, width, height);
  }

  private Stamp(int[] pixels, int left, int top, int width, int height) {
    this.pixels = pixels;
    this.left = left;
    this.top = top;
    this.width = width;
    this.height = height;
    opaque = Pixels.areOpaque(pixels, pixels.length);
  }

  /** Copies a picture without its transparent margins. */
  static Stamp trimmed(int[] picture, int width, int height) {
    int left = width;
    int top = height;
    int right = 0;
    int bottom = 0;
    for (int y = 0; y < height; y++) {
      for (int x = 0; x < width; x++) {
        if (picture[y * width + x] != 0) {
          left = Math.min(left, x);
          top = Math.min(top, y);
          right = Math.max(right, x + 1);
          bottom = y + 1;
        }
      }
    }
    int columns = Math.max(0, right - left);
    int rows = Math.max(0, bottom - top);
    int[] kept = new int[columns * rows];
    for (int row = 0; row < rows; row++) {
      System.arraycopy(picture, (top + row) * width + left, kept, row * columns, columns);
    }
    return new Stamp(kept, left, top, columns, rows);
  }
}
