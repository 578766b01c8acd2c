package ricochet.bench;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.TreeMap;
import ricochet.bench.drawing.Drawing;
import ricochet.bench.motion.Horde;

/** Carries a contender's counts out of its JVM, and compares them with the others'. */
final class Counts {
  static final Path FOLDER = Path.of("target", "bench-runs");

  private static final double TOLERANCE = 0.005;

  /** Two ways of smoothing an edge differ a little, and a frame of circles is mostly edges. */
  private static final double LIGHT_TOLERANCE = 0.02;

  /** A crowd whose members may sink a quarter into each other is that much smaller. */
  private static final double SPREAD_TOLERANCE = 0.25;

  private Counts() {}

  static void save(String scene, String contender, Map<String, Double> counts) throws IOException {
    List<String> lines = new ArrayList<>();
    new TreeMap<>(counts).forEach((name, value) -> lines.add(name + "=" + value));
    Files.write(file(scene, contender), lines);
  }

  /** Returns a sentence for each count on which a scene's contenders are too far apart. */
  static List<String> disagreements(Scene scene) throws IOException {
    Map<String, Map<String, Double>> byName = new TreeMap<>();
    for (String contender : scene.contenders().keySet()) {
      for (String line : Files.readAllLines(file(scene.name(), contender))) {
        String[] parts = line.split("=", 2);
        byName
            .computeIfAbsent(parts[0], name -> new TreeMap<>())
            .put(contender, Double.valueOf(parts[1]));
      }
    }
    List<String> faults = new ArrayList<>();
    boolean worked = false;
    for (var count : byName.entrySet()) {
      Double limit = Horde.LIMITS.get(count.getKey());
      if (limit != null) {
        System.out.println(judged(scene, count.getKey(), count.getValue(), limit));
        continue;
      }
      var range = count.getValue().values().stream().mapToDouble(v -> v).summaryStatistics();
      double tolerance = tolerance(count.getKey());
      boolean agree = range.getMax() - range.getMin() <= tolerance * range.getMin();
      if (!agree) {
        faults.add(
            String.format(
                Locale.ROOT,
                "%s: the counts of %s differ by more than %.1f%%: %s",
                scene.name(),
                count.getKey(),
                100 * tolerance,
                count.getValue()));
      }
      worked |= range.getMax() > 0;
    }
    if (!worked) {
      faults.add(scene.name() + ": no contender counted anything.");
    }
    return faults;
  }

  private static double tolerance(String count) {
    return switch (count) {
      case Drawing.LIGHT -> LIGHT_TOLERANCE;
      case Horde.SPREAD -> SPREAD_TOLERANCE;
      default -> TOLERANCE;
    };
  }

  /** Describes a measure of quality. Like a missed time, one past its limit fails nothing. */
  private static String judged(Scene scene, String name, Map<String, Double> values, double limit) {
    StringBuilder line =
        new StringBuilder(scene.name() + ": " + name + ", at most " + limit + " px:");
    values.forEach(
        (contender, value) ->
            line.append(
                String.format(
                    Locale.ROOT,
                    " %s %.3f%s",
                    contender,
                    value,
                    value > limit ? " (missed)" : "")));
    return line.toString();
  }

  private static Path file(String scene, String contender) {
    return FOLDER.resolve(scene + "." + contender + ".counts");
  }
}
