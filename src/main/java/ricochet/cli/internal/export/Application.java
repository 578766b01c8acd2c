package ricochet.cli.internal.export;

import com.google.common.base.Splitter;
import com.google.common.collect.Maps;
import java.io.IOException;
import java.io.PrintWriter;
import java.io.StringWriter;
import java.nio.file.Files;
import java.nio.file.LinkOption;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.spi.ToolProvider;
import java.util.stream.Stream;

/** Writes an export as an application with its own Java. Each library is a jar of its own. */
final class Application {
  private static final String NOTICES = "third-party";
  private static final String JAVA_NOTICE =
      """

      Java runtime (%s %s)
        Licence: in the folder "legal" of the application's runtime
      """;

  private final Export export;
  private final boolean mac = System.getProperty("os.name").startsWith("Mac");
  private final boolean windows = System.getProperty("os.name").startsWith("Windows");

  Application(Export export) {
    this.export = export;
  }

  Path write() throws IOException {
    Path folder = export.output;
    if (Files.exists(folder) && !isEmptyOrEarlierExport(folder)) {
      throw new IllegalArgumentException(
          "%s exists, and is not an earlier export of %s. Give a new or empty folder."
              .formatted(folder, export.name));
    }
    Path work = export.workFolder();
    try {
      Path image = build(work);
      writeNotices(image.resolve(NOTICES));
      if (!Files.isDirectory(folder)) {
        Files.createDirectory(folder);
      }
      // Only what an export writes is replaced: a read-me beside it stays.
      Path replaced = Files.createDirectory(work.resolve("replaced"));
      for (Path part : list(image)) {
        Path target = folder.resolve(image.relativize(part));
        if (Files.exists(target, LinkOption.NOFOLLOW_LINKS)) {
          Files.move(target, replaced.resolve(image.relativize(part)));
        }
        Files.move(part, target);
      }
    } finally {
      Unpacker.discard(work);
    }
    return folder.resolve(starter());
  }

  private String starter() {
    return mac ? export.name + ".app" : windows ? export.name + ".exe" : "bin/" + export.name;
  }

  private boolean isEmptyOrEarlierExport(Path folder) throws IOException {
    return Files.isDirectory(folder)
        && (list(folder).isEmpty()
            || (Files.exists(folder.resolve(starter()))
                && Files.exists(folder.resolve(NOTICES).resolve(Notices.LIST))));
  }

  /** Returns the folder whose contents are the application. */
  private Path build(Path work) throws IOException {
    Path jars = Files.createDirectory(work.resolve("jars"));
    Jars.write(jars.resolve("game.jar"), export.game);
    for (Library library : export.libraries) {
      Jars.write(
          jars.resolve(library.jarName()),
          Maps.filterKeys(export.thirdParty, entry -> library.owns(entry) && suitsSystem(entry)));
    }
    Path made = work.resolve("made");
    List<String> arguments = new ArrayList<>(List.of("--type", "app-image", "--name", export.name));
    arguments.addAll(List.of("--input", jars.toString(), "--dest", made.toString()));
    arguments.addAll(List.of("--main-jar", "game.jar", "--main-class", Jars.MAIN_CLASS));
    arguments.addAll(List.of("--add-modules", String.join(",", export.modules)));
    arguments.addAll(List.of("--java-options", "--enable-native-access=ALL-UNNAMED"));
    for (String opened : Splitter.on(' ').split(Jars.OPENED)) {
      arguments.addAll(List.of("--java-options", "--add-opens=" + opened + "=ALL-UNNAMED"));
    }
    if (windows && export.debug) {
      arguments.add("--win-console");
    }
    jpackage(arguments);
    return mac ? made : made.resolve(export.name);
  }

  private boolean suitsSystem(String entry) {
    String system = mac ? "macos" : windows ? "windows" : "linux";
    return !entry.matches("(natives/|META-INF/)?(linux|windows|macos|freebsd|android).*")
        || entry.contains(system);
  }

  private void writeNotices(Path folder) throws IOException {
    Notices.write(Notices.of(export.thirdParty.keySet()), folder);
    Path list = folder.resolve(Notices.LIST);
    String java = JAVA_NOTICE.formatted(System.getProperty("java.vendor"), Runtime.version());
    Files.writeString(list, Files.readString(list) + java);
  }

  private static void jpackage(List<String> arguments) {
    ToolProvider tool =
        ToolProvider.findFirst("jpackage")
            .orElseThrow(
                () ->
                    new IllegalArgumentException(
                        "This Java has no jpackage. Run the launcher with a whole JDK, or use --jar."));
    StringWriter said = new StringWriter();
    PrintWriter out = new PrintWriter(said, true);
    if (tool.run(out, out, arguments.toArray(String[]::new)) != 0) {
      throw new IllegalArgumentException(
          "The JDK's jpackage could not make the application:\n"
              + said.toString().strip()
              + "\nIt needs the JDK's jmods folder, and on Linux objcopy (binutils). --jar needs neither.");
    }
  }

  private static List<Path> list(Path folder) throws IOException {
    try (Stream<Path> inside = Files.list(folder)) {
      return inside.toList();
    }
  }
}
