package ricochet.cli;

import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import java.awt.AWTException;
import java.awt.Rectangle;
import java.awt.Robot;
import java.awt.image.BufferedImage;
import java.io.File;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;
import javax.imageio.ImageIO;

/**
 * A sketch in a real window, worked by real key presses from xdotool. Tag its tests {@code window}.
 * Without an X display or xdotool they are skipped, or fail under {@code -Dwindow.required=true}.
 *
 * <pre>{@code
 * try (SketchWindow window = SketchWindow.open(Path.of("sketches/asteroids"), "--seed", "1")) {
 *   window.tap("Return");
 *   window.down("Up");
 *   BufferedImage picture = window.screenshot(Path.of("target/asteroids.png"));
 *   window.tap("Escape");
 *   assertThat(window.launcher().awaitExit()).isZero();
 *   assertThat(window.launcher().output()).contains("phase=playing");
 * }
 * }</pre>
 *
 * <p>Keys have X's names: {@code a}, {@code space}, {@code Return}, {@code Left}, {@code F1}.
 */
public final class SketchWindow implements AutoCloseable {
  private final Launcher launcher;
  private final List<String> held = new ArrayList<>();
  private String id = "";

  private SketchWindow(Launcher launcher) {
    this.launcher = launcher;
  }

  /** Starts {@code run SKETCH FLAGS} on the display, for a test that needs no real input. */
  public static Launcher launch(Path sketch, String... flags) {
    requireDisplay();
    List<String> arguments =
        Stream.concat(Stream.of("run", sketch.toString()), Stream.of(flags)).toList();
    return new Launcher(Launcher.java(Main.class, arguments));
  }

  /**
   * Runs a sketch whose class is named like its folder or file, waits for its window, and clicks
   * the window's top left corner to give it the keyboard.
   */
  public static SketchWindow open(Path sketch, String... flags) {
    SketchWindow window = new SketchWindow(launch(sketch, flags));
    try {
      window.focus(sketch.getFileName().toString().replace(".java", ""));
      return window;
    } catch (RuntimeException | Error e) {
      window.close();
      throw e;
    }
  }

  /** Runs a sketch whose window may be replaced. Call {@link #focus} before any key. */
  static SketchWindow launchUnfocused(Path sketch, String... flags) {
    return new SketchWindow(launch(sketch, flags));
  }

  /** Waits for the window with this title, and gives it the keyboard. */
  void focus(String name) {
    String title = "^" + name + "$";
    launcher.await("a window", () -> find(title));
    launcher.await("the keyboard", () -> takeFocus(title));
  }

  /** Returns the process, for its output and exit status. */
  public Launcher launcher() {
    return launcher;
  }

  /** Presses and releases each key in turn; {@code shift+a} is a chord. */
  public void tap(String... keys) {
    xdotool(
        Stream.concat(Stream.of("key", "--delay", "40"), Stream.of(keys)).toArray(String[]::new));
  }

  /** Holds a key until {@link #up} or {@link #close}. */
  public void down(String key) {
    held.add(key);
    xdotool("keydown", key);
  }

  /** Releases a key. */
  public void up(String key) {
    held.remove(key);
    xdotool("keyup", key);
  }

  /** Clicks the left button, in pixels from the window's top left corner. */
  public void click(int x, int y) {
    xdotool("mousemove", "--window", id, String.valueOf(x), String.valueOf(y), "click", "1");
  }

  /** Writes what the screen shows of the window as a PNG, and returns it. */
  public BufferedImage screenshot(Path file) {
    List<String> arguments = new ArrayList<>(List.of(file.toString()));
    // The lines are WINDOW=, X=, Y=, WIDTH=, HEIGHT= and SCREEN=.
    xdotool("getwindowgeometry", "--shell", id)
        .lines()
        .skip(1)
        .limit(4)
        .forEach(line -> arguments.add(line.substring(line.indexOf('=') + 1)));
    try {
      Files.createDirectories(file.toAbsolutePath().getParent());
      run(Launcher.java(Camera.class, arguments));
      return ImageIO.read(file.toFile());
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }

  @Override
  public void close() {
    launcher.close();
    List.copyOf(held).forEach(this::up);
  }

  private boolean find(String title) {
    id = ask("search", "--onlyvisible", "--name", title);
    return !id.isEmpty();
  }

  private boolean takeFocus(String title) {
    click(2, 2);
    // AWT gives the focus to a hidden child of the window.
    return ask("getwindowfocus", "-f", "getwindowname").matches("(?i)FocusProxy|" + title);
  }

  /** Returns the first line of xdotool's answer, or nothing if it has none yet. */
  private static String ask(String... arguments) {
    try (Launcher tool = new Launcher(command(arguments))) {
      return tool.awaitExit() == 0 ? tool.output().lines().findFirst().orElse("") : "";
    }
  }

  static void requireDisplay() {
    if (Boolean.getBoolean("window.required")) {
      xdotool("getdisplaygeometry");
      return;
    }
    assumeTrue(System.getenv("DISPLAY") != null, "There is no X display.");
    try {
      assumeTrue(!ask("getdisplaygeometry").isEmpty(), "The X display does not answer.");
    } catch (UncheckedIOException e) {
      assumeTrue(false, "xdotool is not installed.");
    }
  }

  private static String xdotool(String... arguments) {
    return run(command(arguments));
  }

  private static ProcessBuilder command(String... arguments) {
    return new ProcessBuilder(Stream.concat(Stream.of("xdotool"), Stream.of(arguments)).toList());
  }

  private static String run(ProcessBuilder command) {
    try (Launcher tool = new Launcher(command)) {
      int status = tool.awaitExit();
      assertThat(status).as("%s printed: %s", command.command().get(0), tool.output()).isZero();
      return tool.output();
    }
  }

  /** Photographs the screen from a JVM of its own, because the tests' JVM is headless. */
  static final class Camera {
    private Camera() {}

    public static void main(String[] args) throws AWTException, IOException {
      int[] area = Stream.of(args).skip(1).mapToInt(Integer::parseInt).toArray();
      BufferedImage image =
          new Robot().createScreenCapture(new Rectangle(area[0], area[1], area[2], area[3]));
      ImageIO.write(image, "png", new File(args[0]));
    }
  }
}
