package ricochet.ecs;

import com.google.common.io.Resources;
import java.io.IOException;
import java.lang.invoke.MethodHandles;

/**
 * Gives each body of a long loop its own copy of {@link RowLoop}, as a hidden class.
 *
 * <p>The JIT inlines a call only where it has seen one or two classes. All of a game's lambdas
 * would meet at the one call in a shared loop, and each entity would then cost twice as much.
 */
final class Loops {
  /** A shorter loop would not repay the loading and compiling of a class. */
  static final int LONG = 1000;

  private static final Loop SHARED = new RowLoop();
  private static final ClassValue<Loop> COPIES =
      new ClassValue<>() {
        @Override
        protected Loop computeValue(Class<?> body) {
          return copy();
        }
      };

  private Loops() {}

  static Loop of(QueryMembers set, Object body) {
    return set.size < LONG ? SHARED : COPIES.get(body.getClass());
  }

  private static Loop copy() {
    try {
      byte[] code = Resources.toByteArray(Resources.getResource(RowLoop.class, "RowLoop.class"));
      Class<?> copy = MethodHandles.lookup().defineHiddenClass(code, true).lookupClass();
      return copy.asSubclass(Loop.class).getDeclaredConstructor().newInstance();
    } catch (IOException | ReflectiveOperationException e) {
      throw new IllegalStateException("Ricochet's jar cannot be read. Install it again.", e);
    }
  }
}
