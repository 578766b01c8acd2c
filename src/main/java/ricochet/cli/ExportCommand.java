package ricochet.cli;

import java.io.IOException;
import java.io.PrintWriter;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.Callable;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Option;
import picocli.CommandLine.ParameterException;
import picocli.CommandLine.Parameters;
import picocli.CommandLine.Spec;
import ricochet.cli.internal.compile.CompiledSketch;
import ricochet.cli.internal.compile.SketchCompiler;
import ricochet.cli.internal.compile.SketchSources;
import ricochet.cli.internal.export.Export;

/** {@code export}: packs a sketch for players. */
@Command(name = "export", description = "Packs a sketch for players.", sortOptions = false)
@SuppressWarnings("NullAway.Init") // Picocli fills the fields.
final class ExportCommand implements Callable<Integer> {
  @Spec CommandSpec spec;

  @Parameters(paramLabel = "SKETCH", description = "A sketch's folder, or its .pde or .java file.")
  Path sketch;

  @Option(
      names = "--jar",
      paramLabel = "FILE",
      description = "Write one jar, for any system with Java 17.")
  @Nullable Path jar;

  @Option(
      names = "--app",
      paramLabel = "FOLDER",
      description = "Write an application for this system, which needs no Java.")
  @Nullable Path app;

  @Option(
      names = "--include",
      paramLabel = "PATH",
      description = "Also pack this file or folder. May be repeated.")
  List<Path> included = new ArrayList<>();

  @Option(names = "--debug", description = "Leave the debug keys and warnings on.")
  boolean debug;

  @Override
  public Integer call() {
    if (jar == null && app == null) {
      throw new ParameterException(
          spec.commandLine(), "Say what to write: --jar FILE, --app FOLDER or both.");
    }
    if (jar != null && (Files.isDirectory(jar) || !jar.toString().matches("(?is).*\\.jar"))) {
      throw new ParameterException(
          spec.commandLine(), "--jar is " + jar + ", but must name a file that ends in .jar.");
    }
    CompiledSketch compiled = SketchCompiler.compile(SketchSources.of(sketch));
    if (jar != null) {
      write(compiled, jar, /* asApp= */ false);
    }
    if (app != null) {
      write(compiled, app, /* asApp= */ true);
    }
    return 0;
  }

  private void write(CompiledSketch compiled, Path output, boolean asApp) {
    PrintWriter out = spec.commandLine().getOut();
    try {
      Export export = new Export(compiled, output, included, debug);
      Path written = asApp ? export.writeApp() : export.writeJar();
      export.remarks().forEach(out::println);
      out.println("Wrote " + written);
    } catch (IOException e) {
      throw new UncheckedIOException(
          "Cannot export to %s (%s). Check the permissions and the free space, or choose another place."
              .formatted(output, e),
          e);
    }
  }
}
