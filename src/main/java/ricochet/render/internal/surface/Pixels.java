package ricochet.render.internal.surface;

/**
 * Arithmetic on premultiplied ARGB, two channels to a multiplication.
 *
 * <p>The JIT turns the loops here into vector instructions, but only while they are short, have no
 * branch, and index all their arrays alike. Run the benchmark after changing one.
 */
final class Pixels {
  private static final int LOW = 0x00FF00FF;
  private static final int HIGH = 0xFF00FF00;

  private Pixels() {}

  static int premultiply(int argb) {
    int alpha = argb >>> 24;
    int redBlue = (argb & LOW) * alpha + 0x800080;
    int green = (argb & 0xFF00) * alpha + 0x8000;
    redBlue = (redBlue + ((redBlue >>> 8) & LOW)) & HIGH;
    green = (green + ((green >>> 8) & 0xFF00)) & 0xFF0000;
    return (alpha << 24) | ((redBlue | green) >>> 8);
  }

  /** Scales all four channels by a share out of 256. */
  static int scale(int pixel, int share) {
    return ((((pixel & LOW) * share) >>> 8) & LOW) | ((((pixel >>> 8) & LOW) * share) & HIGH);
  }

  /** Goes from one pixel towards another by a share out of 256. */
  static int mix(int from, int to, int share) {
    int rest = 256 - share;
    int redBlue = (from & LOW) * rest + (to & LOW) * share + 0x800080;
    int alphaGreen = ((from >>> 8) & LOW) * rest + ((to >>> 8) & LOW) * share + 0x800080;
    return ((redBlue >>> 8) & LOW) | (alphaGreen & HIGH);
  }

  /** Lays a pixel over another that is premultiplied too, as an opaque one is. */
  static int over(int below, int pixel) {
    return pixel + scale(below, 256 - (pixel >>> 24));
  }

  /** Lays a pixel over one of the surface's, which are not premultiplied. */
  static int overGround(int ground, int pixel) {
    return ground >>> 24 == 255 ? over(ground, pixel) : overTranslucent(ground, pixel);
  }

  private static int overTranslucent(int ground, int pixel) {
    int alpha = pixel >>> 24;
    if (alpha == 0) {
      return ground;
    }
    int showing = (ground >>> 24) * (255 - alpha);
    int total = alpha * 255 + showing;
    int result = ((total + 127) / 255) << 24;
    for (int shift = 0; shift < 24; shift += 8) {
      int sum = ((pixel >> shift) & 255) * 255 * 255 + ((ground >> shift) & 255) * showing;
      result |= ((sum + total / 2) / total) << shift;
    }
    return result;
  }

  /** Lays pixels over opaque ones. */
  static void overAll(int[] below, int[] pixels, int count) {
    for (int i = 0; i < count; i++) {
      below[i] = over(below[i], pixels[i]);
    }
  }

  /** Replaces each share out of 256 by that much of one pixel, under a share of another. */
  static void shadeAll(int[] shares, int[] sharesAbove, int count, int below, int above) {
    int hiding = (above >>> 24) + 1;
    for (int i = 0; i < count; i++) {
      shares[i] = (shares[i] * (256 - ((sharesAbove[i] * hiding) >> 8))) >> 8;
    }
    for (int i = 0; i < count; i++) {
      shares[i] = scale(below, shares[i]);
    }
    for (int i = 0; i < count; i++) {
      shares[i] += scale(above, sharesAbove[i]);
    }
  }

  /** Multiplies pixels by a colour that is not premultiplied. The arrays may be the same. */
  static void tintAll(int[] from, int[] to, int count, int tint) {
    int factors = premultiply(tint);
    int alpha = (factors >>> 24) + 1;
    int red = ((factors >> 16) & 255) + 1;
    int green = ((factors >> 8) & 255) + 1;
    int blue = (factors & 255) + 1;
    for (int i = 0; i < count; i++) {
      int pixel = from[i];
      to[i] =
          ((((pixel >>> 8) & 0xFF0000) * alpha) & 0xFF000000)
              | (((((pixel & 0xFF0000) * red) & 0xFF000000)
                      | (((pixel & 0xFF00) * green) & 0xFF0000)
                      | ((pixel & 0xFF) * blue))
                  >>> 8);
    }
  }

  static boolean areOpaque(int[] pixels, int count) {
    return areOpaque(pixels, 0, count);
  }

  static boolean areOpaque(int[] pixels, int from, int to) {
    int alphas = -1;
    for (int i = from; i < to; i++) {
      alphas &= pixels[i] >> 24;
    }
    return alphas == -1;
  }
}
