package ricochet.internal.util;

/**
 * Sine and cosine that are the same on every JVM and make no garbage. Those of {@code Math} differ
 * between processors, and those of {@code StrictMath} allocate on JDK 21 and later.
 */
public final class Trig {
  // A quarter turn in three parts. The first two are short, so their multiples are exact.
  private static final double QUARTER_HIGH = (float) (Math.PI / 2);
  private static final double QUARTER_MIDDLE = Math.PI / 2 - QUARTER_HIGH;
  private static final double QUARTER_LOW = StrictMath.cos(Math.PI / 2);

  /** Past this many radians the multiples would round. */
  private static final double LARGEST = 1 << 24;

  /**
   * One over each factorial. Within an eighth of a turn, later terms are below a double's grain.
   */
  private static final double[] TAYLOR = new double[18];

  static {
    double factorial = 1;
    for (int n = 0; n < TAYLOR.length; n++) {
      factorial *= Math.max(1, n);
      TAYLOR[n] = 1 / factorial;
    }
  }

  private Trig() {}

  /** Returns the sine of an angle in radians. */
  public static double sin(double radians) {
    return Math.abs(radians) <= LARGEST ? sinAhead(radians, 0) : StrictMath.sin(radians);
  }

  /** Returns the cosine of an angle in radians. */
  public static double cos(double radians) {
    return Math.abs(radians) <= LARGEST ? sinAhead(radians, 1) : StrictMath.cos(radians);
  }

  /** Returns the sine of the angle that is so many quarter turns further on. */
  private static double sinAhead(double radians, int quarters) {
    double whole = Math.rint(radians * (2 / Math.PI));
    double rest = radians - whole * QUARTER_HIGH - whole * QUARTER_MIDDLE - whole * QUARTER_LOW;
    int quadrant = (int) whole + quarters;
    // The odd terms make the sine of the rest, and the even ones its cosine.
    int odd = ~quadrant & 1;
    double sum = 0;
    for (int n = TAYLOR.length - 2; n >= 0; n -= 2) {
      sum = TAYLOR[n + odd] - rest * rest * sum;
    }
    return (odd == 1 ? rest * sum : sum) * (1 - (quadrant & 2));
  }
}
