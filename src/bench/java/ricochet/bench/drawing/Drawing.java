package ricochet.bench.drawing;

import java.nio.file.Path;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Supplier;
import processing.core.PApplet;
import ricochet.Game;
import ricochet.bench.Contender;
import ricochet.bench.Scene;
import ricochet.bench.drawing.Crowd.Kind;
import ricochet.internal.host.HeadlessSketch;
import ricochet.internal.host.Launch;

/** A JAVA2D sketch with no window. A step is a whole frame. */
public final class Drawing implements Contender {
  /** The name of its one count. */
  public static final String LIGHT = "light";

  /** How the names of its scenes begin. */
  public static final String PREFIX = "draw";

  /**
   * A show in the results.
   *
   * @param call what the sketch's loop draws with, which names it as a contender
   * @param target how many times faster than that loop a game is meant to be in JAVA2D
   */
  record Act(String name, String call, double target, Supplier<Show> show) {}

  private final HeadlessSketch run;

  private Drawing(PApplet sketch) {
    run = HeadlessSketch.start(sketch, Path.of(""), new Launch());
  }

  static List<Act> acts() {
    return List.of(
        new Act("draw", "ellipse", 3, () -> new Crowd(Kind.CIRCLES, 10_000)),
        crowd("draw-sprites", "image", 2, Kind.SPRITES),
        new Act("draw-sprites-10k", "image", 2, () -> new Crowd(Kind.SPRITES, 10_000)),
        crowd("draw-tinted", "image", 3, Kind.TINTED),
        crowd("draw-turning", "image", 6, Kind.TURNING),
        crowd("draw-pixel-art", "image", 4, Kind.PIXEL_ART),
        crowd("draw-circles", "ellipse", 5, Kind.CIRCLES),
        crowd("draw-polygons", "vertex", 4, Kind.POLYGONS),
        crowd("draw-rectangles", "rect", 1, Kind.RECTANGLES),
        crowd("draw-texts", "text", 1.5, Kind.TEXTS),
        new Act("draw-tiles", "image", 3, () -> new TileScroll(32)),
        new Act("draw-small-tiles", "image", 3, () -> new TileScroll(16)),
        crowd("draw-unique", "image", 1, Kind.UNIQUE));
  }

  public static List<Scene> scenes() {
    return acts().stream().map(Drawing::scene).toList();
  }

  private static Act crowd(String name, String call, double target, Kind kind) {
    return new Act(name, call, target, () -> new Crowd(kind, 5000));
  }

  private static Scene scene(Act act) {
    Scene scene = new Scene(act.name, act.target, 5, new LinkedHashMap<>());
    scene.contenders().put(RICOCHET, () -> new Drawing(new AsGame(act.show.get())));
    scene.contenders().put(act.call, () -> new Drawing(new AsLoop(act.show.get())));
    return scene;
  }

  @Override
  public void step() {
    run.frame();
  }

  /** Returns the light in the last frame, which shows that as much was drawn. */
  @Override
  public Map<String, Double> counts() {
    return Map.of(LIGHT, light(run.sketch()));
  }

  static double light(PApplet sketch) {
    sketch.loadPixels();
    double light = 0;
    for (int pixel : sketch.pixels) {
      light += ((pixel >> 16) & 255) + ((pixel >> 8) & 255) + (pixel & 255);
    }
    return light;
  }

  private static final class AsGame extends PApplet {
    private final Show show;
    private Game game;

    AsGame(Show show) {
      this.show = show;
    }

    @Override
    public void settings() {
      size(show.width(), show.height());
    }

    @Override
    public void setup() {
      game = new Game(this);
      show.spawn(game);
    }

    @Override
    public void draw() {
      background(Show.BACKGROUND);
      game.frame();
    }
  }

  private static final class AsLoop extends PApplet {
    private final Show show;

    AsLoop(Show show) {
      this.show = show;
    }

    @Override
    public void settings() {
      size(show.width(), show.height());
      smooth(show.smoothing());
    }

    @Override
    public void draw() {
      background(Show.BACKGROUND);
      show.loop(this);
    }
  }
}
