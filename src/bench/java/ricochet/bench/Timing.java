package ricochet.bench;

import com.google.common.util.concurrent.Futures;
import com.google.common.util.concurrent.ListenableFuture;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import org.openjdk.jmh.profile.GCProfiler;
import org.openjdk.jmh.results.RunResult;
import org.openjdk.jmh.runner.Runner;
import org.openjdk.jmh.runner.RunnerException;
import org.openjdk.jmh.runner.options.ChainedOptionsBuilder;
import org.openjdk.jmh.runner.options.OptionsBuilder;
import org.openjdk.jmh.runner.options.TimeValue;
import ricochet.bench.drawing.Drawing;

/** What a step of one contender cost: its mean and 99th percentile time, and its garbage. */
record Timing(String scene, String contender, double millis, double millis99, double bytes) {
  /** Times all of a scene's contenders, taking {@link Turns}, and returns them in its order. */
  static List<Timing> measure(Scene scene) throws IOException {
    System.setProperty("jmh.ignoreLock", "true"); // JMH would refuse a second run at once.
    new Turns(scene).begin();
    List<ListenableFuture<Timing>> runs = new ArrayList<>();
    for (String contender : scene.contenders().keySet()) {
      runs.add(
          Futures.submit(() -> measure(scene.name(), contender), run -> new Thread(run).start()));
    }
    try {
      return Futures.getUnchecked(Futures.allAsList(runs));
    } finally {
      // If one has failed, the others would wait for their turn for ever.
      ProcessHandle.current().descendants().forEach(ProcessHandle::destroy);
    }
  }

  /** Runs JMH, whose fork takes this JVM's flags. Its own report goes to a file. */
  private static Timing measure(String scene, String contender) {
    Path log = Counts.FOLDER.resolve(scene + "." + contender + ".log");
    ChainedOptionsBuilder options =
        new OptionsBuilder()
            .include(StepBenchmark.class.getName())
            .param("scene", scene)
            .param("contender", contender)
            .addProfiler(GCProfiler.class)
            .shouldFailOnError(true)
            .output(log.toString());
    if (scene.startsWith(Drawing.PREFIX)) {
      // There are many of them, and each frame is an average over thousands of things.
      options.warmupTime(TimeValue.seconds(1)).measurementIterations(6);
    }
    RunResult run;
    try {
      run = new Runner(options.build()).runSingle();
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
