package ricochet.cli;

import java.io.IOException;
import java.io.PrintWriter;
import java.io.StringWriter;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.stream.Stream;

/** Writes small sketches, and runs the launcher inside the tests' JVM. */
final class Sketches {
  record Result(int status, String out, String err) {
    String lastLine() {
      return out.lines().reduce("", (earlier, later) -> later);
    }
  }

  private Sketches() {}

  static Path write(Path file, String text) {
    try {
      Files.createDirectories(file.getParent());
      return Files.writeString(file, text);
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }

  /** Writes {@code Tiny.java}, a sketch with these members, which start on line 2. */
  static Path tiny(Path folder, String members) {
    return write(
        folder.resolve("Tiny.java"),
        "class Tiny extends processing.core.PApplet {\n" + members + "\n}\n");
  }

  static Result launch(Object... arguments) {
    StringWriter out = new StringWriter();
    StringWriter err = new StringWriter();
    int status =
        Main.commandLine()
            .setOut(new PrintWriter(out))
            .setErr(new PrintWriter(err))
            .execute(Stream.of(arguments).map(String::valueOf).toArray(String[]::new));
    return new Result(status, out.toString(), err.toString());
  }
}
