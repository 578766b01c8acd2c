package ricochet.cli;

import com.google.common.util.concurrent.Uninterruptibles;
import java.awt.GraphicsEnvironment;
import java.io.IOException;
import java.io.PrintWriter;
import java.io.StringWriter;
import java.io.UncheckedIOException;
import java.lang.reflect.Constructor;
import java.nio.file.Path;
import java.time.Duration;
import java.util.concurrent.Callable;
import javax.swing.JOptionPane;
import javax.swing.JScrollPane;
import javax.swing.JTextArea;
import picocli.CommandLine;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import processing.core.PApplet;
import ricochet.cli.internal.compile.LineMap;
import ricochet.cli.internal.compile.Playable;
import ricochet.cli.internal.export.Label;
import ricochet.cli.internal.export.Unpacker;
import ricochet.data.internal.save.SaveFolder;
import ricochet.internal.host.Launch;
import ricochet.internal.util.Names;

/** The entry point of an export: {@code run}, for the one sketch that is packed with it. */
@Command(name = "GAME", description = "Plays the game.", sortOptions = false)
@SuppressWarnings("NullAway.Init") // Picocli fills the fields.
final class ExportedGame implements Callable<Integer> {
  private static final Duration MESSAGE_SHOWN = Duration.ofMinutes(2);

  @Mixin PlayOptions options;

  @Option(names = "--debug", description = "Turn the debug keys and warnings on.")
  boolean debug;

  @Option(
      names = {"-h", "--help"},
      usageHelp = true,
      description = "Show this help.")
  boolean help;

  private ExportedGame() {}

  public static void main(String[] args) {
    CommandLine commandLine = Main.forConsole(Main.commandLine(new ExportedGame()));
    if (args.length > 0) {
      Main.exit(commandLine.execute(args));
      return;
    }
    // After a double click nobody sees standard error.
    StringWriter errors = new StringWriter();
    int status = commandLine.setErr(new PrintWriter(errors, true)).execute();
    System.err.print(errors);
    if (status != 0 && !GraphicsEnvironment.isHeadless()) {
      show(errors.toString());
    }
    Main.exit(status);
  }

  @Override
  public Integer call() throws IOException, ReflectiveOperationException {
    KeyScript script = options.check();
    if (!options.headless && GraphicsEnvironment.isHeadless()) {
      throw new IllegalArgumentException(
          "This Java cannot open a window: there is no display, or it is a headless one. Add --headless to play without.");
    }
    Label label = Label.ofThisGame();
    Class<? extends PApplet> type =
        Class.forName(label.sketch(), /* initialize= */ false, getClass().getClassLoader())
            .asSubclass(PApplet.class);
    Constructor<? extends PApplet> constructor = type.getDeclaredConstructor();
    constructor.setAccessible(true);
    Launch launch = new Launch().setForPlayers(!debug && !label.debug());
    Path folder;
    if (!options.isLive()) {
      launch.setCrashFolder(Path.of(""));
      folder = Unpacker.forThisRun(label);
    } else {
      Path home =
          SaveFolder.ofUser(
              Names.of(type),
              System.getProperty("os.name"),
              Path.of(System.getProperty("user.home")),
              System::getenv);
      launch.setCrashFolder(home);
      folder = unpack(label, home.resolve("files"));
    }
    return options.play(
        new Playable(constructor, folder, LineMap.ofOutline(label.tabs())), launch, script);
  }

  private static Path unpack(Label label, Path lasting) throws IOException {
    try {
      return Unpacker.into(lasting, label);
    } catch (IOException | UncheckedIOException refused) {
      System.err.println(
          "Cannot write in " + lasting + ", so files that the game writes will not last.");
      return Unpacker.forThisRun(label);
    }
  }

  /** On a thread of its own and for a limited time, since a crash may have stopped AWT's. */
  private static void show(String message) {
    Thread dialog =
        new Thread(
            () -> {
              JTextArea text = new JTextArea(message, 12, 70);
              text.setEditable(false);
              text.setLineWrap(true);
              JOptionPane.showMessageDialog(
                  null, new JScrollPane(text), "The game has stopped", JOptionPane.ERROR_MESSAGE);
            });
    dialog.start();
    Uninterruptibles.joinUninterruptibly(dialog, MESSAGE_SHOWN);
  }
}
