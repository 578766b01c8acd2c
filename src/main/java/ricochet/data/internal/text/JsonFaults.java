package ricochet.data.internal.text;

import com.fasterxml.jackson.core.JsonLocation;
import com.fasterxml.jackson.core.JsonParser;
import com.fasterxml.jackson.core.JsonProcessingException;
import com.fasterxml.jackson.core.exc.StreamConstraintsException;
import java.nio.file.Path;
import ricochet.data.BadFileException;

/** Puts the JSON parser's complaints in an author's words, with the fix. */
final class JsonFaults {
  private JsonFaults() {}

  /** Returns the fault, at no later line than {@code lastLine}. */
  static BadFileException explain(
      Path file, int lastLine, JsonParser parser, JsonProcessingException error) {
    JsonLocation at = error.getLocation() == null ? parser.currentLocation() : error.getLocation();
    return new BadFileException(
        file, Math.max(1, Math.min(at.getLineNr(), lastLine)), problem(error, at.getColumnNr()));
  }

  private static String problem(JsonProcessingException error, int column) {
    String said = String.valueOf(error.getOriginalMessage());
    String here = "At column " + column + ", ";
    if (error instanceof StreamConstraintsException) {
      return said.contains("nesting")
          ? "This is nested over the limit of " + JsonTree.MAX_DEPTH + " levels. Flatten it."
          : "A number or a name here is far too long. Shorten it.";
    }
    if (said.contains("Invalid UTF-8")) {
      return "A character here is not UTF-8, or stands outside straight double quotes. Type it"
          + " again, and save the file as UTF-8.";
    }
    if (said.contains("end-of-input")) {
      return "The file ends before a quote, comment or bracket closes. Close it; the file may be"
          + " cut short.";
    }
    if (said.contains("close marker")) {
      return here + "a bracket closes that is not open. Match each { with } and each [ with ].";
    }
    if (said.contains("expecting comma")) {
      return here + "a comma or a closing bracket is missing. Add it, perhaps on the line above.";
    }
    if (said.contains("field name") && said.contains("double-quote")) {
      return here + "a name in straight double quotes must come. Write \"x\": 1.5, with a point.";
    }
    if (said.contains("colon")) {
      return here + "a colon is missing after a name. Write it like \"x\": 1.5.";
    }
    if (said.contains("unquoted character") || said.contains("escape")) {
      return here
          + "text lacks its closing quote, or has a tab or a lone \\. Close it, or write \\t or \\\\.";
    }
    return here
        + "this is not a JSON value. Write a number like 1.5, text in straight double quotes,"
        + " true, false or null.";
  }
}
