package ricochet.cli.internal.compile;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.nio.file.Path;
import java.util.regex.MatchResult;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import javax.tools.SimpleJavaFileObject;
import ricochet.data.BadFileException;
import ricochet.data.internal.text.FileBytes;
import ricochet.data.internal.text.TextFile;

/** Java text for the compiler, under the name of the file that it came from. */
final class SourceFile extends SimpleJavaFileObject {
  private static final int LARGEST_JAVA_MEBIBYTES = 16;
  private static final int LARGEST_TAB_MEBIBYTES = 1;

  /** The editor's jar renames Guava's annotation to {@code ricochet.event.Subscribe}. */
  private static final String SUBSCRIBE = "com.google.common.eventbus.Subscribe";

  /** Literals and comments match first, so that names inside them are passed over. */
  private static final Pattern EDITORS_NAMES =
      Pattern.compile(
          "(?s)\"\"\".*?\"\"\"|\"(?:[^\"\\\\\n]++|\\\\.)*+\"|'\\\\?.'|//[^\n]*|/\\*.*?\\*/"
              + "|(\\bricochet\\.event\\.Subscribe\\b)|(\\bimport\\s+ricochet\\.event\\.\\*\\s*;)");

  private static final Pattern OWN_SUBSCRIBE =
      Pattern.compile("(class|interface|enum)\\s+Subscribe\\b");

  private final Path path;
  private final String text;

  /**
   * With {@code inEditor}, a wildcard import of {@code ricochet.event} brings {@code Subscribe}.
   */
  SourceFile(Path path, String text, boolean inEditor) {
    super(path.toUri(), Kind.SOURCE);
    this.path = path;
    boolean imports =
        inEditor && text.contains("@Subscribe") && !OWN_SUBSCRIBE.matcher(text).find();
    this.text =
        EDITORS_NAMES
            .matcher(text)
            .replaceAll(found -> Matcher.quoteReplacement(toGuava(found, imports)));
  }

  /** Reads a Java file, without the byte order mark that some editors write and javac refuses. */
  static String readJava(Path file) {
    return TextFile.read(file, LARGEST_JAVA_MEBIBYTES, "a Java file");
  }

  /** Reads a tab as the editor does: UTF-8, with a no-break space as a space. */
  static String readTab(Path file) {
    String text = new String(FileBytes.read(file, LARGEST_TAB_MEBIBYTES, "a tab"), UTF_8);
    if (text.indexOf('\0') >= 0) {
      throw new BadFileException(file, 0, "This is not UTF-8 text. Save it as UTF-8.");
    }
    return text.replace("\uFEFF", "").replace('\u00A0', ' ');
  }

  @Override
  public String getName() {
    return path.toString();
  }

  @Override
  public CharSequence getCharContent(boolean ignoreEncodingErrors) {
    return text;
  }

  @Override
  public boolean isNameCompatible(String simpleName, Kind kind) {
    return Folders.isPde(path)
        ? !simpleName.endsWith("-info")
        : super.isNameCompatible(simpleName, kind);
  }

  private static String toGuava(MatchResult found, boolean imports) {
    if (found.group(1) != null) {
      return SUBSCRIBE;
    }
    return found.group() + (imports && found.group(2) != null ? " import " + SUBSCRIBE + ";" : "");
  }
}
