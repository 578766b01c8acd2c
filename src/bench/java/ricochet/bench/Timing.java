package ricochet.bench;

import java.nio.file.Path;
import org.openjdk.jmh.profile.GCProfiler;
import org.openjdk.jmh.results.RunResult;
import org.openjdk.jmh.runner.Runner;
import org.openjdk.jmh.runner.RunnerException;
import org.openjdk.jmh.runner.options.Options;
import org.openjdk.jmh.runner.options.OptionsBuilder;

/** What a step of one contender cost: its mean and 99th percentile time, and its garbage. */
record Timing(String scene, String contender, double millis, double millis99, double bytes) {
  /** Runs JMH, whose fork takes this JVM's flags. Its own report goes to a file. */
  static Timing measure(String scene, String contender) {
    Path log = Counts.FOLDER.resolve(scene + "." + contender + ".log");
    Options options =
        new OptionsBuilder()
            .include(StepBenchmark.class.getName())
            .param("scene", scene)
            .param("contender", contender)
            .addProfiler(GCProfiler.class)
            .shouldFailOnError(true)
            .output(log.toString())
            .build();
    RunResult run;
    try {
      run = new Runner(options).runSingle();
    } catch (RunnerException e) {
      throw new IllegalStateException(contender + " failed in " + scene + "; see " + log, e);
    }
    return new Timing(
        scene,
        contender,
        run.getPrimaryResult().getScore(),
        run.getPrimaryResult().getStatistics().getPercentile(99),
        run.getSecondaryResults().get("gc.alloc.rate.norm").getScore());
  }
}
