package ricochet.cli;

import java.nio.file.Path;
import java.util.concurrent.Callable;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.ParameterException;
import picocli.CommandLine.Parameters;
import processing.core.PApplet;
import ricochet.Game;
import ricochet.cli.internal.capture.Captures;
import ricochet.cli.internal.compile.CompiledSketch;
import ricochet.cli.internal.compile.Playable;
import ricochet.cli.internal.compile.SketchCompiler;
import ricochet.cli.internal.compile.SketchSources;
import ricochet.internal.host.Launch;

/** {@code run}: compiles a sketch and plays it. */
@Command(name = "run", description = "Compiles and runs a sketch.", sortOptions = false)
@SuppressWarnings("NullAway.Init") // Picocli fills the fields.
final class RunCommand implements Callable<Integer> {
  @Parameters(paramLabel = "SKETCH", description = "A sketch's folder, or its .pde or .java file.")
  Path sketch;

  @Mixin PlayOptions options;

  @Option(
      names = "--from",
      paramLabel = "STEP",
      description =
          "Open the replay at this step, frozen, with the timeline; or start --gif and --contacts there.")
  @Nullable Long from;

  @Option(
      names = "--watch",
      description = "When a source or data file is saved, reload and come back to the same step.")
  boolean watch;

  @Option(
      names = "--contacts",
      paramLabel = "FILE",
      description = "Run headless, and write every collision event as CSV.")
  @Nullable Path contacts;

  @Option(
      names = "--gif",
      paramLabel = "FILE",
      description = "Run headless, and write the frames as an animated GIF.")
  @Nullable Path gif;

  @Override
  public Integer call() {
    KeyScript script = options.check();
    options.headless |= captures();
    checkLiveFlags();
    CompiledSketch code = SketchCompiler.compile(SketchSources.of(sketch));
    Playable compiled = code.playable();
    Launch launch = new Launch();
    if (from != null && options.replay != null) {
      checkFrom(from, launch.prepareReplay(code.constructor().getDeclaringClass(), options.replay));
    }
    if (!options.headless && !Display.works()) {
      if (watch || from != null) {
        throw new IllegalArgumentException(
            liveFlag() + " needs a window, but there is no display.");
      }
      options.fallBackToHeadless(compiled);
    }
    if (captures()) {
      capture(launch);
    }
    if (!options.isInRealTime()) {
      return options.play(compiled, launch, script);
    }
    options.prepare(compiled, launch, script);
    return new LiveRun(options.spec.commandLine(), options.report(compiled, launch))
        .play(sketch, code, launch, watch, from);
  }

  private boolean captures() {
    return contacts != null || gif != null;
  }

  private void capture(Launch launch) {
    System.setProperty("java.awt.headless", "true"); // Before the GIF's writer starts AWT.
    Captures captures = new Captures(contacts, gif, from == null ? 0 : from);
    launch.onStarted(game -> captures.listenTo((Game) game));
    options.follower =
        new Playthrough.Follower() {
          @Override
          public void afterFrame(PApplet shown) {
            captures.afterFrame(shown);
          }

          @Override
          public void ended() {
            captures.finish(options.spec.commandLine().getOut());
          }
        };
  }

  private void checkLiveFlags() {
    if (from != null && from < 0) {
      throw badFlags("--from is " + from + ", but must be 0 or more.");
    }
    if (captures() && !watch) {
      return;
    }
    if (from != null && options.replay == null) {
      throw badFlags("--from needs a replay to play. Add --replay FILE.");
    }
    if ((watch || from != null) && !options.isInRealTime()) {
      throw badFlags(
          liveFlag()
              + " is for playing in a window. Leave out --headless, --steps, --screenshot, --keys, --gif and --contacts.");
    }
  }

  private void checkFrom(long step, long last) {
    if (step > last) {
      throw badFlags(
          "--from is %s, but must be from 0 to %s, the replay's end.".formatted(step, last));
    }
  }

  private String liveFlag() {
    return watch ? "--watch" : "--from";
  }

  private ParameterException badFlags(String message) {
    return new ParameterException(options.spec.commandLine(), message);
  }
}
