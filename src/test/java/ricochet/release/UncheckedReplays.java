package ricochet.release;

import static com.google.common.base.Preconditions.checkArgument;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** The released replays that a mended result has moved, each with the step at which it moves. */
final class UncheckedReplays {
  /** The replay format's word for an end that has no hash. */
  static final String NO_HASH = "crash";

  private static final Path FILE = Path.of(".ci", "unchecked-replays");
  private static final Pattern ENTRY = Pattern.compile("(\\S+)\\s+(\\d+)\\s+\\S.*");
  private static final Pattern HASH = Pattern.compile("(state|events|end) (\\d+) .*");

  private final Map<String, Long> firstSteps = new HashMap<>();

  UncheckedReplays(List<String> lines) {
    for (String line : lines) {
      if (!line.isBlank() && !line.startsWith("#")) {
        Matcher entry = ENTRY.matcher(line.strip());
        checkArgument(entry.matches(), "%s: write \"%s\" as NAME STEP REASON.", FILE, line);
        firstSteps.merge(entry.group(1), Long.valueOf(entry.group(2)), Math::min);
      }
    }
  }

  static UncheckedReplays listed() throws IOException {
    return new UncheckedReplays(Files.readAllLines(FILE));
  }

  /** Returns a replay's lines, without the hashes that no longer hold. */
  List<String> apply(String name, List<String> replay) {
    Long first = firstSteps.get(name);
    if (first == null) {
      return replay;
    }
    System.out.printf("%s plays unchecked from step %d; %s says why.%n", name, first, FILE);
    List<String> kept = new ArrayList<>();
    for (String line : replay) {
      Matcher hash = HASH.matcher(line);
      if (!hash.matches() || Long.parseLong(hash.group(2)) < first) {
        kept.add(line);
      } else if (hash.group(1).equals("end")) {
        kept.add("end " + hash.group(2) + " " + NO_HASH);
      }
    }
    return kept;
  }
}
