package ricochet.cli.internal.export;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.nio.file.FileSystem;
import java.nio.file.FileSystems;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collection;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.stream.Stream;

/** Lists the libraries that an archive holds, going by its entries, with their licences. */
public final class Notices {
  static final String IN_JAR = "META-INF/third-party/";
  static final String LIST = "THIRD-PARTY.txt";

  private static final String INTRODUCTION =
      """
      Third-party software

      This lists the software of others that came with it. Each licence covers only its own
      library, and the texts lie beside this file. In the Processing editor's Ricochet.jar,
      packages are renamed to lie under ricochet.internal.shaded, and Guava's Subscribe
      annotation to ricochet.event.

      Libraries under the LGPL are neither changed nor renamed, and you may replace them. Where one
      has a jar of its own, replace that jar. Where all is one jar, put your version before it on the
      class path, and run the Main-Class that its manifest names.
      """;

  private Notices() {}

  /** For the build: adds the notices to an archive. The arguments are it and a folder in it. */
  public static void main(String[] args) throws IOException {
    Path archive = Path.of(args[0]);
    Map<String, byte[]> notices = of(entries(archive));
    try (FileSystem zip = FileSystems.newFileSystem(archive)) {
      write(notices, zip.getPath(args[1]));
    }
  }

  /** Returns the names of an archive's files, and of those in the jars inside it. */
  public static List<String> entries(Path archive) throws IOException {
    List<String> names = new ArrayList<>();
    try (FileSystem zip = FileSystems.newFileSystem(archive);
        Stream<Path> files = Files.walk(zip.getPath("/"))) {
      for (Path file : files.filter(Files::isRegularFile).toList()) {
        String name = file.toString().substring(1);
        names.addAll(name.endsWith(".jar") ? entries(file) : List.of(name));
      }
    }
    return names;
  }

  /** Returns the list and the texts by file name; nothing if no entry is a library's. */
  static Map<String, byte[]> of(Collection<String> entries) {
    Map<String, byte[]> files = new TreeMap<>();
    StringBuilder list = new StringBuilder(INTRODUCTION);
    for (Library library : Library.ALL) {
      if (entries.stream().anyMatch(library::owns)) {
        list.append('\n').append(library.paragraph()).append('\n');
        library.texts().forEach(text -> files.put(text, Library.text(text)));
      }
    }
    if (!files.isEmpty()) {
      files.put(LIST, list.toString().getBytes(UTF_8));
    }
    return files;
  }

  static void write(Map<String, byte[]> notices, Path folder) throws IOException {
    Files.createDirectories(folder);
    for (Map.Entry<String, byte[]> notice : notices.entrySet()) {
      Files.write(folder.resolve(notice.getKey()), notice.getValue());
    }
  }
}
