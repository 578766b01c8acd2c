package ricochet.cli;

import java.io.PrintStream;
import org.jspecify.annotations.Nullable;
import ricochet.cli.internal.compile.LineMap;

/** Standard error while a sketch runs, so that its warnings and its own traces name the tabs. */
final class TabNames extends PrintStream {
  private final PrintStream real;
  private final LineMap lines;

  TabNames(PrintStream real, LineMap lines) {
    super(real, /* autoFlush= */ true);
    this.real = real;
    this.lines = lines;
  }

  /** {@code println}, {@code printf} and {@code printStackTrace} all come through here. */
  @Override
  public void print(@Nullable String text) {
    real.print(lines.translate(String.valueOf(text)));
  }
}
