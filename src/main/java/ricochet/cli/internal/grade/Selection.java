package ricochet.cli.internal.grade;

import java.lang.reflect.Method;
import java.nio.file.Path;
import java.util.List;
import java.util.Set;
import java.util.function.Predicate;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.junit.platform.commons.annotation.Testable;
import org.junit.platform.commons.support.AnnotationSupport;
import ricochet.cli.internal.compile.CompiledSketch;
import ricochet.testing.internal.TestFunctions;

/** Chooses what a test process runs. Each choice is one line: a kind, a space and a name. */
final class Selection {
  /** A class that may hold JUnit tests. */
  static final String CLASS = "class ";

  /** A JUnit test that is a function of the sketch. */
  static final String METHOD = "method ";

  /** A test as the editor runs them. */
  static final String FUNCTION = "function ";

  private static final Pattern DECLARED = Pattern.compile("\\b(?:class|void)\\s+([\\p{L}\\d_$]+)");

  private Selection() {}

  /** Chooses every test that the sketch has. */
  static List<String> everything(CompiledSketch sketch) {
    // In a sketch that knows no test tab, testCollisions() is just a function.
    boolean hasTestTab = sketch.classes().mention("ricochet/testing/");
    return Stream.concat(
            classes(sketch.classes().names().stream()), functions(sketch, function -> hasTestTab))
        .toList();
  }

  /** Chooses only the tests that these files hold. */
  static List<String> from(List<Path> files, CompiledSketch sketch) {
    Class<?> main = sketch.constructor().getDeclaringClass();
    Set<String> inTabs =
        DECLARED
            .matcher(sketch.lines().textOf(files))
            .results()
            .map(found -> found.group(1))
            .collect(Collectors.toSet());
    Stream<String> inner =
        Stream.of(main.getDeclaredClasses())
            .filter(type -> inTabs.contains(type.getSimpleName()))
            .map(Class::getName)
            .sorted();
    Stream<String> methods =
        Stream.of(main.getDeclaredMethods())
            .filter(method -> inTabs.contains(method.getName()) && isJUnits(method))
            .map(method -> METHOD + method.getName())
            .sorted();
    return Stream.of(
            classes(Stream.concat(sketch.classes().namesFrom(files).stream(), inner)),
            methods,
            functions(sketch, function -> inTabs.contains(function.getName())))
        .flatMap(each -> each)
        .toList();
  }

  /** Leaves out the anonymous and local ones. */
  private static Stream<String> classes(Stream<String> names) {
    return names.filter(name -> !name.matches(".*\\$\\d.*")).map(name -> CLASS + name);
  }

  private static Stream<String> functions(CompiledSketch sketch, Predicate<Method> chosen) {
    return TestFunctions.of(sketch.constructor().getDeclaringClass()).stream()
        .filter(function -> chosen.test(function) && !isJUnits(function))
        .map(function -> FUNCTION + function.getName());
  }

  private static boolean isJUnits(Method method) {
    return AnnotationSupport.isAnnotated(method, Testable.class);
  }
}
