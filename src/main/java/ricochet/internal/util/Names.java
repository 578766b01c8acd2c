package ricochet.internal.util;

import java.util.Arrays;
import java.util.Locale;

/** Names as error messages show them. */
public final class Names {
  /** Longer names are compared by their start, which bounds the cost of a suggestion. */
  private static final int COMPARED_LENGTH = 64;

  private Names() {}

  /** Returns the name that an author knows a class by; an anonymous one goes by its parent's. */
  public static String of(Class<?> type) {
    Class<?> parent = type.getSuperclass();
    return type.isAnonymousClass() && parent != null ? of(parent) : type.getSimpleName();
  }

  /** Returns {@code Did you mean "x"?} after a space, or nothing if no name is known. */
  public static String suggest(String wrong, Iterable<String> known) {
    String nearest = null;
    int least = Integer.MAX_VALUE;
    for (String candidate : known) {
      int edits = edits(compared(wrong), compared(candidate));
      if (edits < least) {
        least = edits;
        nearest = candidate;
      }
    }
    return nearest == null ? "" : " Did you mean \"" + nearest + "\"?";
  }

  /** Says whether a name is a likely slip for a known one: an edit or swap away, or two if long. */
  public static boolean isNear(String wrong, Iterable<String> known) {
    String typed = compared(wrong);
    for (String candidate : known) {
      String meant = compared(candidate);
      int edits = edits(typed, meant);
      int shorter = Math.min(typed.length(), meant.length());
      boolean swapped =
          Arrays.equals(typed.chars().sorted().toArray(), meant.chars().sorted().toArray());
      if (shorter >= 2 && edits <= (shorter >= 6 || swapped ? 2 : 1)) {
        return true;
      }
    }
    return false;
  }

  private static String compared(String name) {
    return name.substring(0, Math.min(name.length(), COMPARED_LENGTH)).toLowerCase(Locale.ROOT);
  }

  /** Levenshtein distance, one row at a time. */
  private static int edits(String a, String b) {
    int[] row = new int[b.length() + 1];
    for (int j = 0; j < row.length; j++) {
      row[j] = j;
    }
    for (int i = 1; i <= a.length(); i++) {
      int diagonal = row[0];
      row[0] = i;
      for (int j = 1; j < row.length; j++) {
        int replaced = diagonal + (a.charAt(i - 1) == b.charAt(j - 1) ? 0 : 1);
        diagonal = row[j];
        row[j] = Math.min(replaced, Math.min(row[j], row[j - 1]) + 1);
      }
    }
    return row[b.length()];
  }
}
