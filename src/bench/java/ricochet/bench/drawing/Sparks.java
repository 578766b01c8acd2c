package ricochet.bench.drawing;

import java.nio.file.Path;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.SplittableRandom;
import processing.core.PApplet;
import ricochet.Game;
import ricochet.actor.Actor;
import ricochet.bench.Contender;
import ricochet.bench.Scene;
import ricochet.effects.Particles;
import ricochet.geometry.Shape;
import ricochet.geometry.Vec2;
import ricochet.internal.host.HeadlessSketch;
import ricochet.internal.host.Launch;
import ricochet.render.ShapeComponent;
import ricochet.spatial.Velocity;

/**
 * A JAVA2D frame of 50,000 sparks, 2 to 4 pixels wide, that fly, slow, shrink and fade. Bursts all
 * over the screen replace those that end. A step is a whole frame.
 */
public final class Sparks implements Contender {
  private static final int WIDTH = 1280;
  private static final int HEIGHT = 720;
  private static final int[] COLORS = {0xFFEF476F, 0xFFFFD166, 0xFF06D6A0, 0xFFF77F00};

  // A spark lives for a second on average, so these keep a little over 50,000 alive.
  private static final int BURSTS_A_STEP = 28;
  private static final int SPARKS_A_BURST = 30;

  private static final Particles RECIPE =
      new Particles()
          .withLife(0.7, 1.3)
          .withSpeed(30, 150)
          .withDrag(2)
          .withSize(2, 4)
          .withEndScale(0.5)
          .withFadeOut(0.5)
          .withColors(COLORS);

  private final HeadlessSketch run;

  private Sparks(boolean asActors) {
    run = HeadlessSketch.start(new Sky(asActors), Path.of(""), new Launch());
  }

  public static Scene scene() {
    Scene scene = new Scene("particles", 10, 5, new LinkedHashMap<>());
    scene.contenders().put(RICOCHET, () -> new Sparks(/* asActors= */ false));
    scene.contenders().put("actors", () -> new Sparks(/* asActors= */ true));
    return scene;
  }

  @Override
  public void step() {
    run.frame();
  }

  @Override
  public Map<String, Double> counts() {
    return Map.of(Drawing.LIGHT, Drawing.light(run.sketch()));
  }

  private static final class Sky extends PApplet {
    private final boolean asActors;
    private final SplittableRandom places = new SplittableRandom(7);
    private Game game;

    Sky(boolean asActors) {
      this.asActors = asActors;
    }

    @Override
    public void settings() {
      size(WIDTH, HEIGHT);
    }

    @Override
    public void setup() {
      game = new Game(this, 1);
      game.every(1 / 60.0, this::burst);
      game.step(90);
    }

    @Override
    public void draw() {
      background(0);
      game.frame();
    }

    private void burst() {
      for (int i = 0; i < BURSTS_A_STEP; i++) {
        Vec2 at = Vec2.of(places.nextDouble(WIDTH), places.nextDouble(HEIGHT));
        if (asActors) {
          for (int j = 0; j < SPARKS_A_BURST; j++) {
            game.spawn(new Spark(game), at);
          }
        } else {
          RECIPE.burst(game, at, SPARKS_A_BURST);
        }
      }
    }
  }

  /** The same spark as an actor, with built-in movement and drawing. */
  private static final class Spark extends Actor {
    private final ShapeComponent dot;
    private final float life;
    private float age;

    Spark(Game game) {
      life = game.rng().range(0.7, 1.3);
      dot = attach(new ShapeComponent(Shape.circle(game.rng().range(1, 2))));
      dot.fill(COLORS[game.rng().below(COLORS.length)]);
      Vec2 heading = Vec2.fromAngle(game.rng().angle());
      attach(new Velocity(heading.times(game.rng().range(30, 150))).drag(2));
    }

    @Override
    public void tick(float dt) {
      age += dt;
      if (age >= life) {
        destroy();
      } else {
        transform().scaleTo(1 - 0.5 * age / life);
        dot.opacity(2 * (1 - age / life));
      }
    }
  }
}
