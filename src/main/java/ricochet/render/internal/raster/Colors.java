package ricochet.render.internal.raster;

import ricochet.internal.util.Check;

/** Colours as ARGB, made by the rules of Processing's default colour mode. */
public final class Colors {
  public static final int WHITE = 0xFFFFFFFF;

  /** Every invisible colour becomes this one. Passed back in, 0 would mean black. */
  public static final int NONE = 0x00FFFFFF;

  private Colors() {}

  /** Takes 0 to 255 as a grey and anything else as ARGB, whose alpha {@code alpha} scales. */
  public static int of(int color, double alpha) {
    int argb = color >= 0 && color <= 255 ? 0xFF000000 | color * 0x010101 : color;
    return withAlpha(argb, alpha(argb) * channel(alpha, "The alpha") / 255);
  }

  /** Takes channels from 0 to 255, and clamps them. */
  public static int of(double red, double green, double blue, double alpha) {
    int rgb = channel(red, "Red") << 16 | channel(green, "Green") << 8 | channel(blue, "Blue");
    return withAlpha(rgb, channel(alpha, "The alpha"));
  }

  /** Scales a colour's alpha by an opacity from 0 to 1. */
  public static int faded(int argb, float opacity) {
    return opacity == 1 ? argb : withAlpha(argb, Math.round(alpha(argb) * opacity));
  }

  /** Returns the alpha, from 0 to 255. */
  public static int alpha(int argb) {
    return argb >>> 24;
  }

  private static int withAlpha(int rgb, int alpha) {
    return alpha == 0 ? NONE : alpha << 24 | (rgb & 0xFFFFFF);
  }

  private static int channel(double value, String what) {
    return (int) Math.max(0, Math.min(255, Check.finite(value, what)));
  }
}
