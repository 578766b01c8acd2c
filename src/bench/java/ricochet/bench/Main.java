package ricochet.bench;

import com.google.common.base.Splitter;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import ricochet.bench.drawing.P2dDrawing;

/** Runs the benchmark, prints its tables and writes {@code target/bench.csv}. */
public final class Main {
  private static final Path CSV = Path.of("target", "bench.csv");

  /** Before the name of one drawing scene, this runs it in a P2D window instead. */
  private static final String P2D = "p2d:";

  private Main() {}

  /**
   * Runs the scenes in the {@code scenes} property, a list with commas, or all if it is empty.
   * Exits with 1 if contenders' counts disagree and 2 for an unknown scene. A missed target is only
   * printed, since timings depend on the machine.
   */
  public static void main(String[] args) throws IOException {
    String names = System.getProperty("scenes", "");
    if (names.startsWith(P2D)) {
      P2dDrawing.start(names.substring(P2D.length()));
      return;
    }
    List<Scene> scenes;
    try {
      scenes = choose(names);
    } catch (IllegalArgumentException unknown) {
      System.err.println(unknown.getMessage());
      System.exit(2);
      return;
    }
    Files.createDirectories(Counts.FOLDER);
    Files.deleteIfExists(CSV);
    Results results = new Results();
    List<String> faults = new ArrayList<>();
    System.out.println(Results.heading());
    for (Scene scene : scenes) {
      Timing.measure(scene).forEach(results::add);
      System.out.println(results.row(scene));
      Files.write(CSV, results.csv());
      faults.addAll(Counts.disagreements(scene));
    }
    System.out.println();
    System.out.println(results.limits(Footprint.measure(), MapLoading.measure()));
    faults.forEach(System.err::println);
    System.exit(faults.isEmpty() ? 0 : 1);
  }

  private static List<Scene> choose(String names) {
    List<Scene> scenes =
        Splitter.on(',')
            .trimResults()
            .omitEmptyStrings()
            .splitToStream(names)
            .distinct()
            .map(Scene::named)
            .toList();
    return scenes.isEmpty() ? Scene.all() : scenes;
  }
}
