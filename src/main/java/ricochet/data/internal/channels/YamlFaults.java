package ricochet.data.internal.channels;

import java.nio.file.Path;
import org.snakeyaml.engine.v2.exceptions.Mark;
import org.snakeyaml.engine.v2.exceptions.MarkedYamlEngineException;
import org.snakeyaml.engine.v2.exceptions.ReaderException;
import ricochet.data.BadFileException;
import ricochet.data.internal.text.TextFile;
import ricochet.data.internal.text.Wording;

/** Puts the YAML parser's complaints in an author's words, with the fix. */
final class YamlFaults {
  private static final String LIKE = "\"ball: {wall: block}\"";

  private YamlFaults() {}

  /** Returns the fault; {@code line} is the last one that was read well. */
  static BadFileException explain(Path file, String text, int line, RuntimeException error) {
    if (error instanceof ReaderException reader) {
      return new BadFileException(
          file,
          TextFile.lineAt(text, Math.max(0, text.indexOf(reader.getCodePoint()))),
          "This line has the invisible character U+%04X. Delete it, or type the line again."
              .formatted(reader.getCodePoint()));
    }
    if (!(error instanceof MarkedYamlEngineException marked)) {
      return new BadFileException(
          file, line, "What follows is not YAML 1.2. Write each line like " + LIKE + ".");
    }
    int found = marked.getProblemMark().map(Mark::getLine).orElse(line - 1) + 1;
    int opened = marked.getContextMark().map(Mark::getLine).orElse(found - 1) + 1;
    String context = String.valueOf(marked.getContext());
    String problem = String.valueOf(marked.getProblem());
    boolean atEnd = problem.contains("<stream end>") || problem.contains("end of stream");
    if (context.contains("quoted scalar") && atEnd) {
      return new BadFileException(
          file,
          opened,
          "A quote opens here and never closes. Close it; the file may be cut short.");
    }
    if (atEnd) {
      return new BadFileException(
          file,
          Math.min(opened, TextFile.lineAt(text, text.stripTrailing().length())),
          "The file ends before this line's bracket closes. Close it; the file may be cut short.");
    }
    if (context.contains("flow")) {
      return new BadFileException(
          file,
          opened,
          "A comma or a closing bracket is missing, or one is too many. Write it like"
              + " \"ball: {wall: block, goal: overlap}\".");
    }
    if (context.contains("simple key")) {
      return new BadFileException(
          file,
          opened,
          "This line has no colon with a space after it. Write it like "
              + LIKE
              + "; the file may be cut short.");
    }
    if (problem.contains("mapping values are not allowed")) {
      return new BadFileException(
          file,
          found,
          "A colon is out of place. Check this line's indentation, and that the line above has a"
              + " colon with a space after it.");
    }
    if (context.contains("block")) {
      return new BadFileException(
          file,
          found,
          "This line does not fit with those above. Indent it like its neighbours, and remove any"
              + " stray comma, dash or bracket.");
    }
    return new BadFileException(
        file,
        found,
        "This is not YAML: %s. Write it like %s, with quotes around a name that has punctuation."
            .formatted(Wording.quote(problem), LIKE));
  }
}
