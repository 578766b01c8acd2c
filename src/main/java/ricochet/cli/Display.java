package ricochet.cli;

import java.awt.GraphicsEnvironment;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.lang.ProcessBuilder.Redirect;
import java.nio.file.Path;
import java.util.concurrent.TimeUnit;

/** Finds out whether a window can open, without spoiling AWT for a headless run if it cannot. */
final class Display {
  private static final int PATIENCE_SECONDS = 20;

  private Display() {}

  static boolean works() {
    String system = System.getProperty("os.name");
    if (Boolean.getBoolean("java.awt.headless")) {
      return false;
    }
    if (system.startsWith("Windows") || system.startsWith("Mac")) {
      return !GraphicsEnvironment.isHeadless();
    }
    // AWT never recovers from a dead X server, not even to draw into an image, so another JVM asks.
    return System.getenv("DISPLAY") != null && probeSucceeds();
  }

  /** The probe: it fails if AWT cannot reach a screen. */
  public static void main(String[] args) {
    System.exit(
        GraphicsEnvironment.getLocalGraphicsEnvironment().getScreenDevices().length > 0 ? 0 : 1);
  }

  private static boolean probeSucceeds() {
    String java = Path.of(System.getProperty("java.home"), "bin", "java").toString();
    try {
      Process probe =
          new ProcessBuilder(
                  java, "-cp", System.getProperty("java.class.path"), Display.class.getName())
              .redirectOutput(Redirect.DISCARD)
              .redirectError(Redirect.DISCARD)
              .start();
      try {
        return probe.waitFor(PATIENCE_SECONDS, TimeUnit.SECONDS) && probe.exitValue() == 0;
      } finally {
        probe.destroyForcibly();
      }
    } catch (IOException e) {
      throw new UncheckedIOException(
          "Cannot start " + java + " to look for a display. Add --headless.", e);
    } catch (InterruptedException e) {
      Thread.currentThread().interrupt();
      return false;
    }
  }
}
