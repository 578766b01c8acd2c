package ricochet.architecture;

import static org.assertj.core.api.Assertions.assertThat;

import java.lang.reflect.Executable;
import java.lang.reflect.Field;
import java.lang.reflect.Modifier;
import java.util.Arrays;
import java.util.List;
import java.util.Set;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

class PublicApiTest {
  /** What the Processing editor imports into every sketch, whole. */
  private static final List<String> IMPORTED_PACKAGES =
      List.of(
          "java.lang",
          "java.util",
          "java.io",
          "processing.core",
          "processing.data",
          "processing.event",
          "processing.opengl");

  private static final Pattern OUR_TYPE = Pattern.compile("ricochet(\\.[a-z]\\w*)*\\.[A-Z][\\w$]*");

  @Test
  void noPublicSignatureShowsATypeThatGamesMayNotUse() {
    Set<String> allowed = Set.copyOf(Library.publicTypes().stream().map(Class::getName).toList());
    assertThat(
            Library.publicTypes().stream()
                .flatMap(PublicApiTest::signatures)
                .filter(
                    signature ->
                        OUR_TYPE
                            .matcher(signature)
                            .results()
                            .anyMatch(found -> !allowed.contains(found.group()))))
        .isEmpty();
  }

  @Test
  void noPublicTypeIsNamedLikeOneThatSketchesImport() {
    assertThat(
            topLevelNames()
                .flatMap(name -> IMPORTED_PACKAGES.stream().map(imported -> imported + "." + name))
                .filter(PublicApiTest::isPublicClass))
        .isEmpty();
  }

  @Test
  void noTwoPublicTypesShareAName() {
    assertThat(topLevelNames()).contains("World").doesNotHaveDuplicates();
  }

  private static Stream<String> topLevelNames() {
    return Library.publicTypes().stream()
        .filter(type -> type.getEnclosingClass() == null)
        .map(Class::getSimpleName);
  }

  private static Stream<String> signatures(Class<?> type) {
    Stream<String> supertypes =
        Stream.concat(
                Stream.ofNullable(type.getGenericSuperclass()),
                Arrays.stream(type.getGenericInterfaces()))
            .map(parent -> type.getName() + " extends " + parent.getTypeName());
    Stream<String> fields =
        Arrays.stream(type.getDeclaredFields())
            .filter(field -> Library.isVisible(field.getModifiers()))
            .map(Field::toGenericString);
    Stream<String> calls =
        Stream.<Executable>concat(
                Arrays.stream(type.getDeclaredMethods()),
                Arrays.stream(type.getDeclaredConstructors()))
            .filter(call -> Library.isVisible(call.getModifiers()))
            .map(Executable::toGenericString);
    return Stream.of(supertypes, fields, calls).flatMap(each -> each);
  }

  private static boolean isPublicClass(String name) {
    try {
      return Modifier.isPublic(
          Class.forName(name, false, PublicApiTest.class.getClassLoader()).getModifiers());
    } catch (ClassNotFoundException e) {
      return false;
    }
  }
}
