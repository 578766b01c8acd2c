package ricochet.cli;

import java.io.IOException;
import java.io.PrintWriter;
import java.io.StringWriter;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.stream.Stream;

/** Writes small sketches, and runs the launcher inside the tests' JVM. */
final class Sketches {
  record Result(int status, String out, String err) {
    String lastLine() {
      return out.lines().reduce("", (earlier, later) -> later);
    }
  }

  private Sketches() {}

  static Path write(Path file, String text) {
    try {
      Files.createDirectories(file.getParent());
      return Files.writeString(file, text);
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }

  /** Writes {@code Tiny.java}, a sketch with these members, which start on line 2. */
  static Path tiny(Path folder, String members) {
    return write(
        folder.resolve("Tiny.java"),
        "class Tiny extends processing.core.PApplet {\n" + members + "\n}\n");
  }

  /**
   * Writes {@code Tiny.java}, a game. Each step with Right held scores one, a click scores its x,
   * and X crashes it. Only the seed decides where the actor starts.
   */
  static Path game(Path folder, String renderer) {
    return write(
        folder.resolve("Tiny.java"),
        """
        import ricochet.Game;
        import ricochet.actor.Actor;
        import ricochet.collision.ColliderComponent;
        import ricochet.geometry.Shape;
        import ricochet.input.Keys;

        public class Tiny extends processing.core.PApplet {
          Game game;
          public void settings() { size(200, 150, %s); }
          public void setup() {
            game = new Game(this);
            game.spawn(new Runner(), random(50, 60), 75);
          }
          public void draw() { background(0); game.frame(); }
          class Runner extends Actor {
            Runner() { attach(new ColliderComponent(Shape.circle(20), "runner")); }
            public void tick(float dt) {
              if (input().held(Keys.RIGHT)) { moveBy(1, 0); state().addScore(1); }
              if (input().pressed(Keys.SPACE)) println("jumped");
              if (input().pressed(Keys.MOUSE_LEFT)) state().addScore(input().pointer().x());
              if (input().pressed(Keys.X)) throw new IllegalStateException("boom");
            }
          }
        }
        """
            .formatted(renderer));
  }

  static Result launch(Object... arguments) {
    StringWriter out = new StringWriter();
    StringWriter err = new StringWriter();
    int status =
        Main.commandLine()
            .setOut(new PrintWriter(out))
            .setErr(new PrintWriter(err))
            .execute(Stream.of(arguments).map(String::valueOf).toArray(String[]::new));
    return new Result(status, out.toString(), err.toString());
  }
}
