package ricochet.collision.internal.broad;

/**
 * Tests that give 1 or 0 by arithmetic. The compiler turns a comparison into a branch, and in a hot
 * loop each wrong guess at a branch also throws away the memory reads that were under way.
 */
public final class Branchless {
  private Branchless() {}

  /** Goes by the sign bit. The difference of two equal numbers is not negative. */
  public static int isNegative(double value) {
    return (int) (Double.doubleToRawLongBits(value) >>> 63);
  }

  public static int isNotNegative(double value) {
    return isNegative(value) ^ 1;
  }

  /** Compares two numbers that are not negative. */
  public static int areEqual(int a, int b) {
    return ((a ^ b) - 1) >>> 31;
  }
}
