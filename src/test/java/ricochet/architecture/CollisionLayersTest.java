package ricochet.architecture;

import static com.tngtech.archunit.lang.syntax.ArchRuleDefinition.noClasses;
import static org.assertj.core.api.Assertions.assertThat;

import com.tngtech.archunit.core.domain.JavaClass;
import com.tngtech.archunit.core.domain.JavaMember;
import com.tngtech.archunit.core.domain.JavaModifier;
import java.util.List;
import org.junit.jupiter.api.Test;
import ricochet.internal.util.Ints;

/** The broad phase owns its arrays, and the pass and the queries are built on it. */
class CollisionLayersTest {
  private static final String BROAD = "ricochet.collision.internal.broad";
  private static final String PASS = "ricochet.collision.internal.pass";
  private static final String QUERY = "ricochet.collision.internal.query";

  @Test
  void importsRunFromQueryToPassToBroad() {
    forbid(BROAD, PASS, QUERY);
    forbid(PASS, QUERY);
  }

  @Test
  void onlyCollisionUsesItsMachinery() {
    noClasses()
        .that()
        .resideOutsideOfPackage("ricochet.collision..")
        .should()
        .dependOnClassesThat()
        .resideInAnyPackage(BROAD, PASS, QUERY)
        .check(Library.CLASSES);
  }

  /** Flags live in those arrays, so with none in reach, only the broad phase can write one. */
  @Test
  void theBroadPhaseHandsOutNoArray() {
    assertThat(broad().stream().flatMap(type -> type.getFields().stream()))
        .filteredOn(CollisionLayersTest::isExposed)
        .isNotEmpty()
        .noneMatch(field -> isArray(field.getRawType()));
    assertThat(broad().stream().flatMap(type -> type.getMethods().stream()))
        .filteredOn(CollisionLayersTest::isExposed)
        .isNotEmpty()
        .noneMatch(method -> isArray(method.getRawReturnType()));
  }

  /** Others say what happened, as with {@code markEnded}; the broad phase picks the bits. */
  @Test
  void theMethodsThatWriteAnyFlagStayInTheBroadPhase() {
    assertThat(broad().stream().flatMap(type -> type.getMethods().stream()))
        .filteredOn(method -> List.of("set", "enlist").contains(method.getName()))
        .isNotEmpty()
        .noneMatch(CollisionLayersTest::isExposed);
  }

  private static List<JavaClass> broad() {
    return Library.CLASSES.stream().filter(type -> type.getPackageName().equals(BROAD)).toList();
  }

  private static boolean isExposed(JavaMember member) {
    return member.getModifiers().contains(JavaModifier.PUBLIC)
        || member.getModifiers().contains(JavaModifier.PROTECTED);
  }

  private static boolean isArray(JavaClass type) {
    return type.isArray() || type.isEquivalentTo(Ints.class);
  }

  private static void forbid(String user, String... used) {
    noClasses()
        .that()
        .resideInAPackage(user)
        .should()
        .dependOnClassesThat()
        .resideInAnyPackage(used)
        .check(Library.CLASSES);
  }
}
