package ricochet.internal.loop;

import com.google.common.base.Throwables;
import java.util.Arrays;
import java.util.List;
import java.util.regex.Pattern;

/** Tells an exception as a game's author needs it: their own calls, without the engine's. */
public final class CrashReport {
  private static final int MOST_FRAMES = 30;

  private static final Pattern LIBRARIES =
      Pattern.compile(
          "(ricochet|processing|javax?|jdk|sun|jogamp|picocli|com\\.(google|jogamp|sun)"
              + "|org\\.(junit|mockito|assertj|opentest4j|jbox2d))\\..*");

  private CrashReport() {}

  /** Returns the exception, its causes and those suppressed in it, each line ended. */
  public static String of(Throwable crash) {
    StringBuilder text = new StringBuilder();
    String lead = "";
    for (Throwable error : Throwables.getCausalChain(crash)) {
      append(text, lead, error, MOST_FRAMES);
      for (Throwable other : error.getSuppressed()) {
        append(text, "Also: ", other, 1);
      }
      lead = "Caused by: ";
    }
    return text.toString();
  }

  /** Returns the calls that are in the game's own code, the innermost first. */
  public static List<StackTraceElement> authorsFrames(Throwable thrown) {
    return Arrays.stream(thrown.getStackTrace())
        .filter(frame -> !LIBRARIES.matcher(frame.getClassName()).matches())
        .toList();
  }

  /** Returns the deepest cause that passed through the game's own code, or else the crash. */
  public static Throwable authorsFault(Throwable crash) {
    return Throwables.getCausalChain(crash).stream()
        .filter(error -> !authorsFrames(error).isEmpty())
        .reduce(crash, (outer, inner) -> inner);
  }

  private static void append(StringBuilder text, String lead, Throwable error, int most) {
    List<StackTraceElement> all = List.of(error.getStackTrace());
    List<StackTraceElement> own = authorsFrames(error);
    text.append(lead).append(error).append('\n');
    (own.isEmpty() ? all : own)
        .stream().limit(most).forEach(frame -> text.append("    at ").append(frame).append('\n'));
    if (!own.isEmpty() && !own.get(0).equals(all.get(0)) && !explainsItself(error)) {
      text.append("    It was thrown inside ").append(all.get(0)).append('\n');
    }
  }

  /** A library throws these on purpose. Any other may be its own fault, so the place is kept. */
  private static boolean explainsItself(Throwable error) {
    return error instanceof IllegalArgumentException
        || error instanceof IllegalStateException
        || error instanceof AssertionError;
  }
}
