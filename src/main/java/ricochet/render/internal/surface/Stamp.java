package ricochet.render.internal.surface;

/** A small picture that is ready to be laid on the surface at whole pixels. */
final class Stamp {
  final int[] pixels;
  final int width;
  final int height;
  final boolean opaque;

  Stamp(int[] pixels, int width, int height) {
    this.pixels = pixels;
    this.width = width;
    this.height = height;
    opaque = Pixels.areOpaque(pixels, pixels.length);
  }
}
