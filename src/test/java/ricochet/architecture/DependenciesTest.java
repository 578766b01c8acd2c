package ricochet.architecture;

import static com.tngtech.archunit.lang.syntax.ArchRuleDefinition.noClasses;
import static com.tngtech.archunit.library.dependencies.SlicesRuleDefinition.slices;
import static java.util.Map.entry;
import static org.assertj.core.api.Assertions.assertThat;

import com.tngtech.archunit.core.domain.Dependency;
import com.tngtech.archunit.core.domain.JavaClass;
import com.tngtech.archunit.library.dependencies.SliceAssignment;
import com.tngtech.archunit.library.dependencies.SliceIdentifier;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

class DependenciesTest {
  /** What each package may import, and through those what they may. */
  private static final Map<String, List<String>> MAY_IMPORT =
      Map.ofEntries(
          entry("util", List.of()),
          entry("geometry", List.of("util")),
          entry("event", List.of("util")),
          entry("input", List.of("geometry")),
          entry("ecs", List.of("event")),
          entry("spatial", List.of("ecs", "geometry")),
          entry("collision", List.of("spatial")),
          entry("motion", List.of("collision")),
          entry("audio", List.of("event")),
          entry("actor", List.of("collision", "input", "audio")),
          entry("render", List.of("collision")),
          entry("effects", List.of("actor", "render")),
          entry("ui", List.of("actor", "render")),
          entry("data", List.of("effects", "ui", "motion")),
          entry("maps", List.of("data")),
          entry("replay", List.of("data")),
          entry("loop", List.of("replay", "maps")),
          entry("warnings", List.of("effects")),
          entry("host", List.of("loop", "warnings")),
          entry("testwriter", List.of("host")),
          entry("ricochet", List.of("testwriter")),
          entry("testing", List.of("ricochet")),
          entry("cli", List.of("testing")));

  @Test
  void everyPackageImportsOnlyWhatLiesBelowIt() {
    List<String> upward = new ArrayList<>();
    for (JavaClass type : Library.CLASSES) {
      String from = Library.layerOf(type);
      assertThat(MAY_IMPORT).containsKey(from);
      for (Dependency dependency : type.getDirectDependenciesFromSelf()) {
        JavaClass target = dependency.getTargetClass().getBaseComponentType();
        if (Library.isOurs(target) && !reaches(from, Library.layerOf(target))) {
          upward.add(dependency.getDescription());
        }
      }
    }
    assertThat(upward).isEmpty();
  }

  @Test
  void topLevelPackagesFormNoCycle() {
    SliceAssignment byLayer =
        new SliceAssignment() {
          @Override
          public SliceIdentifier getIdentifierOf(JavaClass type) {
            return Library.isOurs(type)
                ? SliceIdentifier.of(Library.layerOf(type))
                : SliceIdentifier.ignore();
          }

          @Override
          public String getDescription() {
            return "top-level packages";
          }
        };
    slices().assignedFrom(byLayer).should().beFreeOfCycles().check(Library.CLASSES);
  }

  @Test
  void onlyGeometryUsesJbox2d() {
    confine("org.jbox2d..", "ricochet.geometry..");
  }

  @Test
  void onlyEventUsesTheEventBus() {
    confine("com.google.common.eventbus..", "ricochet.event..");
  }

  @Test
  void sketchesUseNoInternalPackage() throws IOException {
    Pattern internal = Pattern.compile("ricochet(\\.\\w+)*\\.internal\\b");
    List<Path> sources;
    try (Stream<Path> files = Files.walk(Path.of("sketches"))) {
      sources = files.filter(file -> file.toString().matches(".*\\.(java|pde)")).toList();
    }
    assertThat(sources).isNotEmpty();
    for (Path source : sources) {
      assertThat(Files.readString(source)).as("%s", source).doesNotContainPattern(internal);
    }
  }

  private static void confine(String library, String user) {
    noClasses()
        .that()
        .resideOutsideOfPackage(user)
        .should()
        .dependOnClassesThat()
        .resideInAPackage(library)
        .check(Library.CLASSES);
  }

  private static boolean reaches(String from, String to) {
    return from.equals(to) || MAY_IMPORT.get(from).stream().anyMatch(next -> reaches(next, to));
  }
}
