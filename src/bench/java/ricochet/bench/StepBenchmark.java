package ricochet.bench;

import java.io.IOException;
import java.util.concurrent.TimeUnit;
import org.openjdk.jmh.annotations.Benchmark;
import org.openjdk.jmh.annotations.BenchmarkMode;
import org.openjdk.jmh.annotations.Fork;
import org.openjdk.jmh.annotations.Level;
import org.openjdk.jmh.annotations.Measurement;
import org.openjdk.jmh.annotations.Mode;
import org.openjdk.jmh.annotations.OutputTimeUnit;
import org.openjdk.jmh.annotations.Param;
import org.openjdk.jmh.annotations.Scope;
import org.openjdk.jmh.annotations.Setup;
import org.openjdk.jmh.annotations.State;
import org.openjdk.jmh.annotations.TearDown;
import org.openjdk.jmh.annotations.Warmup;

/** Times the steps of one contender in one scene, in a JVM of its own. */
@State(Scope.Thread)
@BenchmarkMode(Mode.SampleTime)
@OutputTimeUnit(TimeUnit.MILLISECONDS)
@Warmup(iterations = 2, time = 1500, timeUnit = TimeUnit.MILLISECONDS)
@Measurement(iterations = 12, time = 400, timeUnit = TimeUnit.MILLISECONDS)
@Fork(1)
public class StepBenchmark {
  @Param("swarm-10k")
  public String scene;

  @Param(Contender.RICOCHET)
  public String contender;

  private Contender playing;
  private Turns turns;

  /** Plays the counted steps, which are the same for every contender, before any timing. */
  @Setup
  public void count() throws IOException {
    Scene chosen = Scene.named(scene);
    turns = new Turns(chosen);
    playing = chosen.open(contender);
    for (int i = 0; i < chosen.countedSteps(); i++) {
      playing.step();
    }
    Counts.save(scene, contender, playing.counts());
    // Drops the garbage of building, so that no contender is timed with it between its objects.
    System.gc();
  }

  /** Waits until no other contender plays. */
  @Setup(Level.Iteration)
  public void awaitTurn() throws InterruptedException {
    turns.await(contender);
  }

  /** Lets the next contender play. */
  @TearDown(Level.Iteration)
  public void passTurn() throws IOException {
    turns.pass(contender);
  }

  /** Plays one step. */
  @Benchmark
  public void step() {
    playing.step();
  }
}
