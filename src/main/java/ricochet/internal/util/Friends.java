package ricochet.internal.util;

import java.lang.reflect.Constructor;

/**
 * Lets one of our packages use another's package-private members without making them public.
 *
 * <p>A package {@code p} declares an interface {@code p.internal.XAccess} and implements it in the
 * package-private class {@code p.Access}. The interface keeps that instance in a constant, so calls
 * through it compile to direct ones.
 */
public final class Friends {
  private Friends() {}

  /** Returns the implementation of {@code access} from the package above its own. */
  public static <T> T load(Class<T> access) {
    String internal = access.getPackageName();
    String name = internal.substring(0, internal.lastIndexOf('.')) + ".Access";
    try {
      Constructor<?> constructor =
          Class.forName(name, true, access.getClassLoader()).getDeclaredConstructor();
      constructor.setAccessible(true);
      return access.cast(constructor.newInstance());
    } catch (ReflectiveOperationException e) {
      throw new LinkageError("The Ricochet jar lacks " + name + ". Install it again.", e);
    }
  }
}
