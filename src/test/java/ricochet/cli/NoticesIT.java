package ricochet.cli;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.File;
import java.io.IOException;
import java.util.List;
import java.util.stream.Stream;
import java.util.zip.ZipEntry;
import java.util.zip.ZipFile;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** Every archive that the build makes lists what it holds. The lists are read as a person would. */
class NoticesIT {
  /** Ricochet's own files, and those that only describe a jar. */
  private static final String OURS =
      "ricochet/(?!internal/shaded/).*|META-INF/(.*MANIFEST.MF|[\\w-]+\\.kotlin_module"
          + "|(third-party|maven|services|proguard|native-image)/.*)";

  @ParameterizedTest
  @CsvSource({"ricochet-all.jar", "editor/Ricochet.jar", "editor/gamepads.jar"})
  void aJarListsAllThatItHoldsAndNothingElse(String file) throws IOException {
    try (ZipFile jar = new ZipFile("target/" + file)) {
      String list = read(jar, "META-INF/third-party/");
      List<String> others = names(jar).filter(name -> !name.matches(OURS)).toList();
      List<String> prefixes = field(list, "Files").toList();

      assertThat(others.stream().filter(name -> prefixes.stream().noneMatch(p -> holds(name, p))))
          .as("files that no paragraph of libraries.txt claims")
          .isEmpty();
      assertThat(prefixes).allMatch(p -> others.stream().anyMatch(name -> holds(name, p)));
      assertThat(names(jar)).noneMatch(name -> name.matches("(META-INF/)?LICENSE.*"));
    }
  }

  @Test
  void theZipListsWhatIsInItsJarsAndItsReference() throws IOException {
    try (ZipFile zip = new ZipFile("target/Ricochet.zip")) {
      assertThat(read(zip, "Ricochet/third-party/"))
          .contains("Guava", "JBox2D", "Aircompressor", "JOrbis", "JLayer", "SDL", "jQuery")
          .doesNotContain("JOGL", "JUnit");
      assertThat(names(zip).filter(name -> name.endsWith(".jar")).map(n -> new File(n).getName()))
          .containsOnly("Ricochet.jar", "jorbis.jar", "jlayer.jar", "gamepads.jar");
    }
  }

  @Test
  void theJarForMavenHoldsOnlyRicochet() throws IOException {
    File[] jars = new File("target").listFiles((in, name) -> name.matches("ricochet-\\d.*\\.jar"));
    assertThat(jars).isNotEmpty();
    for (File file : jars) {
      try (ZipFile jar = new ZipFile(file)) {
        assertThat(names(jar)).allMatch(name -> name.matches(OURS));
      }
    }
  }

  /** Returns the list in a folder, having checked that the texts that it names lie beside it. */
  private static String read(ZipFile zip, String folder) throws IOException {
    ZipEntry entry = zip.getEntry(folder + "THIRD-PARTY.txt");
    String list = new String(zip.getInputStream(entry).readAllBytes(), UTF_8);
    assertThat(field(list, "Texts"))
        .isNotEmpty()
        .allMatch(text -> zip.getEntry(folder + text).getSize() > 0);
    return list;
  }

  private static boolean holds(String name, String prefix) {
    String renamed = "shaded/" + prefix.replaceFirst("^(com/fasterxml|com|org|io)/", "");
    return name.startsWith(prefix)
        || name.contains(renamed)
        || (!name.startsWith("ricochet/") && name.contains("/" + prefix));
  }

  private static Stream<String> field(String list, String label) {
    return list.lines()
        .filter(line -> line.startsWith("  " + label + ": "))
        .flatMap(line -> Stream.of(line.strip().split(" ", -1)).skip(1));
  }

  private static Stream<String> names(ZipFile zip) {
    return zip.stream().filter(entry -> !entry.isDirectory()).map(ZipEntry::getName);
  }
}
