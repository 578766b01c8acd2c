package ricochet.cli.internal.export;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.google.common.base.Splitter;
import com.google.common.io.Resources;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.util.List;
import java.util.Locale;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/**
 * Others' software that a jar or zip of ours may hold. Each is a paragraph of {@code
 * libraries.txt}.
 *
 * @param texts the files of its licences and notices, beside {@code libraries.txt}
 * @param prefixes how the names of its files in a jar begin
 */
public record Library(String name, String paragraph, List<String> texts, List<String> prefixes) {
  public static final List<Library> ALL =
      Splitter.onPattern("\\R\\R")
          .splitToStream(new String(text("libraries.txt"), UTF_8))
          .map(Library::parse)
          .toList();

  /** Where the editor's jar keeps its libraries, less the first words of their packages. */
  private static final String SHADED = "ricochet/internal/shaded/";

  /** What may come before a package: a Java version, or a system and its processor. */
  private static final Pattern VARIANT =
      Pattern.compile("^(META-INF/(versions/\\d+/)?)?((linux|windows|macos|freebsd)/\\w+/)?");

  /** Says whether an entry of a jar is this library's. */
  public boolean owns(String entry) {
    if (entry.startsWith(SHADED)) {
      String rest = entry.substring(SHADED.length());
      return Stream.of("com/", "org/", "io/", "com/fasterxml/").anyMatch(top -> owns(top + rest));
    }
    String plain = VARIANT.matcher(entry).replaceFirst("");
    return prefixes.stream().anyMatch(plain::startsWith);
  }

  String jarName() {
    return name.toLowerCase(Locale.ROOT).replace(' ', '-') + ".jar";
  }

  static byte[] text(String file) {
    try {
      return Resources.toByteArray(
          Resources.getResource(Library.class, "/ricochet/cli/third-party/" + file));
    } catch (IOException e) {
      throw new UncheckedIOException("The launcher's jar is damaged. Build it again.", e);
    }
  }

  private static Library parse(String paragraph) {
    List<String> lines = paragraph.lines().toList();
    return new Library(
        lines.get(0),
        String.join("\n", lines),
        field(lines, "  Texts: "),
        field(lines, "  Files: "));
  }

  private static List<String> field(List<String> lines, String label) {
    return lines.stream()
        .filter(line -> line.startsWith(label))
        .flatMap(line -> Splitter.on(' ').splitToStream(line.substring(label.length())))
        .toList();
  }
}
