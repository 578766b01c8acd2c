package ricochet.data;

import java.nio.file.Path;

/** A file that cannot be used. The message gives the file, the line, the cause and the fix. */
public final class BadFileException extends IllegalArgumentException {
  private static final long serialVersionUID = 1;

  private final String file;
  private final int line;

  /**
   * Creates one for a fault in a file.
   *
   * @param line counted from 1, or 0 for a fault of the whole file
   * @param problem the cause and the fix, as sentences
   */
  public BadFileException(Path file, int line, String problem) {
    super(file + (line > 0 ? ", line " + line : "") + ": " + problem);
    this.file = file.toString();
    this.line = line;
  }

  /** Returns the file. */
  public Path file() {
    return Path.of(file);
  }

  /** Returns the line of the fault, counted from 1, or 0 for a fault of the whole file. */
  public int line() {
    return line;
  }
}
