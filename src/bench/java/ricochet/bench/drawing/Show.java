package ricochet.bench.drawing;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import processing.core.PApplet;
import processing.core.PImage;
import ricochet.Game;

/** What a drawing scene shows, both as a game and as a sketch's own fastest loop. */
interface Show {
  int BACKGROUND = 0xFF141414;

  int width();

  int height();

  /** Returns the argument of {@code smooth} with which the loop is fastest, and looks as we do. */
  int smoothing();

  /** Fills a new game. */
  void spawn(Game game);

  /** Moves everything by a step and draws it, with Processing alone. */
  void loop(PApplet sketch);

  /** Saves an image for as long as the JVM runs, since games load theirs from files. */
  static String fileOf(PImage image) {
    try {
      Path file = Files.createTempFile("ricochet-bench", ".png");
      file.toFile().deleteOnExit();
      image.save(file.toString());
      return file.toString();
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }
}
