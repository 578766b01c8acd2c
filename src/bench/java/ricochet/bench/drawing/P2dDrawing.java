package ricochet.bench.drawing;

import com.google.common.math.Quantiles;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import processing.core.PApplet;
import ricochet.Game;

/** Times a drawing scene in a P2D window. The game and the sketch's loop take frames in turn. */
public final class P2dDrawing extends PApplet {
  private static final int WARM_UP_MILLIS = 3000;
  private static final int TIMED_MILLIS = 3000;

  private final Drawing.Act act;
  private final Show asGame;
  private final Show asLoop;
  private final List<Double> gameMillis = new ArrayList<>();
  private final List<Double> loopMillis = new ArrayList<>();
  private Game game;
  private int warmAt;

  private P2dDrawing(Drawing.Act act) {
    this.act = act;
    asGame = act.show().get();
    asLoop = act.show().get();
  }

  /** Opens the window, which prints a row and ends the JVM when it has measured. */
  public static void start(String scene) {
    System.setProperty("java.awt.headless", "false");
    Drawing.Act act =
        Drawing.acts().stream()
            .filter(candidate -> candidate.name().equals(scene))
            .findFirst()
            .orElseThrow(() -> new IllegalArgumentException(scene + " is no drawing scene."));
    PApplet.runSketch(new String[] {scene}, new P2dDrawing(act));
  }

  @Override
  public void settings() {
    size(asGame.width(), asGame.height(), P2D);
  }

  @Override
  public void setup() {
    frameRate(1000);
    game = new Game(this);
    asGame.spawn(game);
    warmAt = millis() + WARM_UP_MILLIS;
  }

  @Override
  public void draw() {
    boolean gamesTurn = frameCount % 2 == 0;
    finish();
    long start = System.nanoTime();
    background(Show.BACKGROUND);
    if (gamesTurn) {
      game.frame();
    } else {
      asLoop.loop(this);
    }
    finish();
    if (millis() > warmAt && frameCount > 2) {
      (gamesTurn ? gameMillis : loopMillis).add((System.nanoTime() - start) / 1e6);
    }
    if (gameMillis.size() == loopMillis.size()
        && !gameMillis.isEmpty()
        && millis() > warmAt + TIMED_MILLIS) {
      double ours = Quantiles.median().compute(gameMillis);
      double theirs = Quantiles.median().compute(loopMillis);
      System.out.printf(
          Locale.ROOT,
          "| `%s` | %.1f | %s %.1f | %.2f |%n",
          act.name(),
          ours,
          act.call(),
          theirs,
          theirs / ours);
      exit();
    }
  }

  /** Waits until OpenGL has drawn all that it was given. */
  private void finish() {
    beginPGL().finish();
    endPGL();
  }
}
