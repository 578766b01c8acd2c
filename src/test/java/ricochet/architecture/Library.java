package ricochet.architecture;

import com.tngtech.archunit.core.domain.JavaClass;
import com.tngtech.archunit.core.domain.JavaClasses;
import com.tngtech.archunit.core.importer.ClassFileImporter;
import java.lang.reflect.Modifier;
import java.util.List;
import ricochet.ecs.World;

/** The compiled library, without its tests and sample games. */
final class Library {
  static final JavaClasses CLASSES =
      new ClassFileImporter()
          .importUrl(World.class.getProtectionDomain().getCodeSource().getLocation());

  private Library() {}

  /**
   * Returns the top-level package of one of our classes. {@code x.internal} counts as x, and the
   * {@code ricochet.internal.y} as y.
   */
  static String layerOf(JavaClass type) {
    String name = type.getPackageName().replaceFirst("\\.internal\\b", "");
    return name.replaceFirst("^ricochet\\.(\\w+).*", "$1");
  }

  static boolean isOurs(JavaClass type) {
    return (type.getPackageName() + ".").startsWith("ricochet.");
  }

  static boolean isInternal(JavaClass type) {
    return isOurs(type) && (type.getPackageName() + ".").contains(".internal.");
  }

  /** Returns the types that a game can name. */
  static List<Class<?>> publicTypes() {
    return CLASSES.stream()
        .filter(type -> !isInternal(type))
        .<Class<?>>map(JavaClass::reflect)
        .filter(Library::isVisible)
        .toList();
  }

  static boolean isVisible(Class<?> type) {
    return isVisible(type.getModifiers())
        && (type.getEnclosingClass() == null || isVisible(type.getEnclosingClass()));
  }

  static boolean isVisible(int modifiers) {
    return Modifier.isPublic(modifiers) || Modifier.isProtected(modifiers);
  }
}
