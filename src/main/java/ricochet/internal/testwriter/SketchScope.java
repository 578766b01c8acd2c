package ricochet.internal.testwriter;

import java.lang.reflect.Member;
import java.lang.reflect.Modifier;
import java.nio.file.Path;
import java.util.Optional;

/**
 * What a test of a sketch can name. A Java test is in the sketch's package; a test of a {@code
 * .pde} sketch is a tab, and so inside its class.
 */
record SketchScope(Class<?> sketch, Path folder, boolean tabs) {
  Optional<Class<?>> find(String binaryName) {
    try {
      return Optional.of(Class.forName(binaryName, false, sketch.getClassLoader()));
    } catch (ClassNotFoundException | NoClassDefFoundError absent) {
      return Optional.empty();
    }
  }

  /** Returns a class if the test can name it. */
  Optional<Class<?>> visible(String binaryName) {
    return find(binaryName).filter(this::sees);
  }

  boolean sees(Class<?> type) {
    Class<?> outer = type.getEnclosingClass();
    return type.getCanonicalName() != null
        && (OwnFields.isGames(type) || !type.getName().contains(".internal."))
        && sees(type, type.getModifiers())
        && (outer == null || sees(outer));
  }

  boolean sees(Member member) {
    return sees(member.getDeclaringClass(), member.getModifiers());
  }

  /** Says whether one of the sketch's own classes would hide an import of this name. */
  boolean hides(String simpleName) {
    String prefix = sketch.getPackageName().isEmpty() ? "" : sketch.getPackageName() + ".";
    return find(prefix + simpleName).isPresent()
        || (tabs && find(sketch.getName() + "$" + simpleName).isPresent());
  }

  private boolean sees(Class<?> home, int modifiers) {
    return Modifier.isPublic(modifiers)
        || (tabs && home.getNestHost() == sketch)
        || (!Modifier.isPrivate(modifiers)
            && home.getPackageName().equals(sketch.getPackageName()));
  }
}
