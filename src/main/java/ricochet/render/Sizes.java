package ricochet.render;

import ricochet.internal.util.Check;

/** Checks sizes that drawables keep as floats, in which a huge double would become infinite. */
final class Sizes {
  private Sizes() {}

  static float notNegative(double size, String what) {
    return (float) Math.min(Check.notNegative(size, what), Float.MAX_VALUE);
  }

  static float positive(double size, String what) {
    return Math.max(Float.MIN_NORMAL, notNegative(Check.positive(size, what), what));
  }
}
