package ricochet.release;

import static java.util.stream.Collectors.joining;
import static java.util.stream.Collectors.toSet;

import com.google.common.reflect.TypeToken;
import java.io.IOException;
import java.lang.reflect.Member;
import java.lang.reflect.Method;
import java.lang.reflect.Modifier;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Set;
import java.util.stream.Stream;

/** What a game can see of one build of the library. */
final class Api {
  private Api() {}

  /** Returns the types under {@code root} that a game can name. */
  static List<Class<?>> types(Path root, ClassLoader loader)
      throws IOException, ClassNotFoundException {
    List<Class<?>> types = new ArrayList<>();
    try (Stream<Path> files = Files.walk(root)) {
      for (Path file : files.sorted().toList()) {
        String name = root.relativize(file).toString().replaceAll("[/\\\\]", ".");
        if (name.endsWith(".class") && !name.contains(".internal.")) {
          types.add(Class.forName(name.replaceFirst("\\.class$", ""), false, loader));
        }
      }
    }
    return types.stream().filter(Api::isVisible).toList();
  }

  /** Says whether a game can extend or implement a type. */
  static boolean isOpen(Class<?> type) {
    return !Modifier.isFinal(type.getModifiers())
        && !type.isSealed()
        && (type.isInterface()
            || Arrays.stream(type.getDeclaredConstructors()).anyMatch(Api::isVisible));
  }

  /** Returns the methods, fields and member types that a game's subclass would inherit. */
  static Set<String> members(Class<?> type) {
    return TypeToken.of(type).getTypes().rawTypes().stream()
        .flatMap(Api::declaredMembers)
        .collect(toSet());
  }

  private static Stream<String> declaredMembers(Class<?> type) {
    return Stream.of(
            Arrays.stream(type.getDeclaredMethods()).filter(Api::isVisible).map(Api::signature),
            Arrays.stream(type.getDeclaredFields()).filter(Api::isVisible).map(Member::getName),
            Arrays.stream(type.getDeclaredClasses())
                .filter(member -> isVisible(member.getModifiers()))
                .map(member -> "class " + member.getSimpleName()))
        .flatMap(names -> names);
  }

  private static String signature(Method method) {
    return Arrays.stream(method.getParameterTypes())
        .map(Class::getTypeName)
        .collect(joining(", ", method.getName() + "(", ")"));
  }

  private static boolean isVisible(Class<?> type) {
    return isVisible(type.getModifiers())
        && (type.getEnclosingClass() == null || isVisible(type.getEnclosingClass()));
  }

  private static boolean isVisible(Member member) {
    return isVisible(member.getModifiers()) && !member.isSynthetic();
  }

  private static boolean isVisible(int modifiers) {
    return Modifier.isPublic(modifiers) || Modifier.isProtected(modifiers);
  }
}
