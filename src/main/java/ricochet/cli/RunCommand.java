package ricochet.cli;

import java.nio.file.Path;
import java.util.concurrent.Callable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Parameters;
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

  @Override
  public Integer call() {
    KeyScript script = options.check();
    Playable compiled = SketchCompiler.compile(SketchSources.of(sketch)).playable();
    if (!options.headless && !Display.works()) {
      options.fallBackToHeadless(compiled);
    }
    return options.play(compiled, new Launch(), script);
  }
}
