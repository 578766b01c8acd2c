package ricochet.cli;

import java.io.PrintWriter;
import java.nio.file.Path;
import java.util.Objects;
import java.util.concurrent.Callable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Parameters;
import picocli.CommandLine.Spec;

/** Writes a starter project and says how to go on. */
@Command(name = "new", description = "Write a Maven project with a small game and its tests.")
@SuppressWarnings("NullAway.Init") // picocli sets the fields.
final class NewCommand implements Callable<Integer> {
  @Spec CommandSpec spec;

  @Parameters(
      paramLabel = "NAME",
      description = "The folder to make, such as MyGame or games/my-game. It must not exist.")
  Path folder;

  @Override
  public Integer call() {
    new Starter(Objects.requireNonNullElse(folder.getFileName(), folder).toString())
        .writeTo(folder);
    PrintWriter out = spec.commandLine().getOut();
    out.println("Wrote " + folder.toAbsolutePath().normalize() + ". In that folder:");
    out.println("  mvn -q compile exec:exec   plays the game");
    out.println("  mvn test                   runs its tests");
    out.println("Both need Ricochet installed: run \"mvn install\" in its checkout once.");
    out.flush();
    return 0;
  }
}
