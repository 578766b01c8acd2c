package ricochet.release;

import static java.util.stream.Collectors.toSet;
import static org.assertj.core.api.Assertions.assertThat;

import com.google.common.collect.Sets;
import com.google.common.reflect.ClassPath;
import java.io.IOException;
import java.lang.reflect.Modifier;
import java.nio.file.FileSystem;
import java.nio.file.FileSystems;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import java.util.TreeSet;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;
import ricochet.Game;

/** Part of {@code .ci/gate}: the additions that break a sketch, and that japicmp lets pass. */
class ReleasedApiGate {
  private static final ClassLoader TODAY = Game.class.getClassLoader();
  private static final List<String> JDK_PACKAGES =
      List.of("java.awt", "java.io", "java.lang", "java.util");
  private static final Path OTHER_LIBRARIES =
      Path.of("src/test/resources/ricochet/release/imported-types.txt");

  @ParameterizedTest(name = "{0}")
  @MethodSource("ricochet.release.Release#all")
  void typesThatGamesExtendHaveGainedNoMember(Release release) throws Exception {
    List<String> gained = new ArrayList<>();
    try (OldClasses loader = load(release)) {
      List<Class<?>> open = types(release, loader).stream().filter(Api::isOpen).toList();
      assertThat(open).extracting(Class::getSimpleName).contains("Actor", "Participant");
      for (Class<?> old : open) {
        Set<String> now = Api.members(Class.forName(old.getName(), false, TODAY));
        Sets.difference(now, Api.members(old))
            .forEach(member -> gained.add(old.getSimpleName() + ": " + member));
      }
    }
    assertThat(gained)
        .as(
            "Members that would clash with a game's own, or hide its sketch's. Put them in a"
                + " component, a final class or a new subclass")
        .isEmpty();
  }

  @ParameterizedTest(name = "{0}")
  @MethodSource("ricochet.release.Release#all")
  void noNewTypeInAReleasedPackageIsNamedLikeOneThatSketchesImport(Release release)
      throws Exception {
    Set<String> oldTypes;
    Set<String> oldPackages;
    try (OldClasses loader = load(release)) {
      List<Class<?>> old = types(release, loader);
      oldTypes = old.stream().map(Class::getName).collect(toSet());
      oldPackages = old.stream().map(Class::getPackageName).collect(toSet());
    }
    Set<String> listed = listedTypes();
    Set<String> packages = Sets.union(importedPackages(listed), oldPackages);
    List<String> clashes = new ArrayList<>();
    Path classes = Path.of(Game.class.getProtectionDomain().getCodeSource().getLocation().toURI());
    for (Class<?> type : Api.types(classes, TODAY)) {
      if (type.getEnclosingClass() == null
          && oldPackages.contains(type.getPackageName())
          && !oldTypes.contains(type.getName())) {
        packages.stream()
            .filter(imported -> !imported.equals(type.getPackageName()))
            .map(imported -> imported + "." + type.getSimpleName())
            .filter(other -> listed.contains(other) || isPublicClass(other))
            .forEach(other -> clashes.add(type.getName() + " and " + other));
      }
    }
    assertThat(clashes).as("Names that two wildcard imports would make ambiguous").isEmpty();
  }

  private static OldClasses load(Release release) throws IOException {
    assertThat(release.jar()).as("Make it with: .ci/gate build").exists();
    return new OldClasses(release.jar());
  }

  private static List<Class<?>> types(Release release, ClassLoader loader) throws Exception {
    try (FileSystem jar = FileSystems.newFileSystem(release.jar())) {
      return Api.types(jar.getPath("/"), loader);
    }
  }

  private static Set<String> listedTypes() throws IOException {
    Set<String> types = new TreeSet<>();
    for (String line : Files.readAllLines(OTHER_LIBRARIES)) {
      if (!line.startsWith("#")) {
        List<String> words = List.of(line.split(" "));
        words.stream().skip(1).forEach(name -> types.add(words.get(0) + "." + name));
      }
    }
    return types;
  }

  private static Set<String> importedPackages(Set<String> listed) throws IOException {
    Set<String> packages = new TreeSet<>(JDK_PACKAGES);
    listed.forEach(type -> packages.add(type.substring(0, type.lastIndexOf('.'))));
    ClassPath.from(TODAY).getTopLevelClasses().stream()
        .map(ClassPath.ClassInfo::getPackageName)
        .filter(name -> name.matches("processing\\.\\w+|org\\.jbox2d\\..*"))
        .forEach(packages::add);
    assertThat(packages).contains("processing.core", "org.jbox2d.dynamics", "controlP5");
    return packages;
  }

  private static boolean isPublicClass(String name) {
    try {
      return Modifier.isPublic(Class.forName(name, false, TODAY).getModifiers());
    } catch (ClassNotFoundException e) {
      return false;
    }
  }
}
