package ricochet.bench;

import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import processing.core.PApplet;
import ricochet.Game;
import ricochet.actor.Actor;
import ricochet.geometry.Shape;
import ricochet.internal.host.HeadlessSketch;
import ricochet.internal.host.Launch;
import ricochet.render.ShapeComponent;

/** A JAVA2D sketch of moving circles, with no window. A step is a whole frame. */
final class Drawing implements Contender {
  /** The name of its one count. */
  static final String LIGHT = "light";

  private static final int WIDTH = 1280;
  private static final int HEIGHT = 720;
  private static final int BACKGROUND = 0xFF141414;
  private static final int STROKE = 0xFFFFFFFF;
  private static final int[] FILLS = {
    0xFFEF476F, 0xFFFFD166, 0xFF06D6A0, 0xFF118AB2, 0xFF9B5DE5, 0xFFF15BB5, 0xFFF77F00, 0xFF80B918
  };

  private final HeadlessSketch run;

  private Drawing(PApplet sketch) {
    run = HeadlessSketch.start(sketch, Path.of(""), new Launch());
  }

  static Contender withRicochet() {
    return new Drawing(new WithRicochet());
  }

  static Contender withEllipses() {
    return new Drawing(new WithEllipses());
  }

  @Override
  public void step() {
    run.frame();
  }

  /** Returns the light in the last frame, which shows that as much was drawn. */
  @Override
  public Map<String, Double> counts() {
    PApplet sketch = run.sketch();
    sketch.loadPixels();
    double light = 0;
    for (int pixel : sketch.pixels) {
      light += ((pixel >> 16) & 255) + ((pixel >> 8) & 255) + (pixel & 255);
    }
    return Map.of(LIGHT, light);
  }

  private abstract static class Dots extends PApplet {
    final List<Body> dots = Layout.dots(WIDTH, HEIGHT).bodies;

    @Override
    public void settings() {
      size(WIDTH, HEIGHT);
    }
  }

  private static final class WithRicochet extends Dots {
    private Game game;

    @Override
    public void setup() {
      game = new Game(this);
      for (int i = 0; i < dots.size(); i++) {
        Body dot = dots.get(i);
        Actor actor = new RicochetCollisions.Mover(dot);
        actor.attach(
            new ShapeComponent(Shape.circle(dot.radius))
                .fill(FILLS[i % FILLS.length])
                .stroke(STROKE));
        game.spawn(actor, dot.x, dot.y);
      }
    }

    @Override
    public void draw() {
      background(BACKGROUND);
      game.frame();
    }
  }

  private static final class WithEllipses extends Dots {
    @Override
    public void draw() {
      background(BACKGROUND);
      stroke(STROKE);
      for (int i = 0; i < dots.size(); i++) {
        Body dot = dots.get(i);
        dot.advance();
        fill(FILLS[i % FILLS.length]);
        ellipse((float) dot.x, (float) dot.y, (float) dot.width(), (float) dot.width());
      }
    }
  }
}
