package ricochet.internal.util;

import org.jspecify.annotations.Nullable;

/** Argument checks. Each returns its argument, and names it as {@code what} when it refuses. */
public final class Check {
  private Check() {}

  /** Refuses NaN and infinity. */
  public static double finite(double value, String what) {
    if (!Double.isFinite(value)) {
      throw new IllegalArgumentException(
          what + " is " + value + ", but must be a finite number. Look for a division by zero.");
    }
    return value;
  }

  /** Refuses all but finite numbers from zero up. */
  public static double notNegative(double value, String what) {
    if (finite(value, what) < 0) {
      throw new IllegalArgumentException(what + " is " + value + ", but must be 0 or more.");
    }
    return value;
  }

  /** Refuses all but finite numbers above zero. */
  public static double positive(double value, String what) {
    if (finite(value, what) <= 0) {
      throw new IllegalArgumentException(what + " is " + value + ", but must be more than 0.");
    }
    return value;
  }

  /** Refuses null. */
  public static <T> T given(@Nullable T value, String what) {
    if (value == null) {
      throw new NullPointerException(what + " is null. Create it before you pass it.");
    }
    return value;
  }

  /** Refuses a null or blank name. */
  public static String name(@Nullable String value, String what) {
    String name = given(value, what);
    if (name.isBlank()) {
      throw new IllegalArgumentException(what + " is blank. Give it at least one character.");
    }
    return name;
  }
}
