package ricochet.cli.internal.live;

import com.google.common.util.concurrent.Uninterruptibles;
import java.awt.Canvas;
import java.time.Duration;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.concurrent.BlockingQueue;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.LinkedBlockingQueue;
import java.util.concurrent.TimeUnit;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;
import processing.core.PApplet;
import processing.event.KeyEvent;
import processing.event.MouseEvent;
import ricochet.Game;
import ricochet.cli.internal.compile.CompiledSketch;
import ricochet.internal.GameAccess;
import ricochet.internal.host.GameParts;
import ricochet.internal.host.Launch;
import ricochet.internal.host.ScriptedPlayer;
import ricochet.internal.host.SketchLink;

/** One instance of a sketch, with classes of its own. Processing calls only a public class. */
public final class Copy {
  private static final Duration WAIT = Duration.ofMillis(2);

  private static final Duration REST = Duration.ofMillis(200);

  public final CompiledSketch code;
  public final PApplet sketch;
  public final Launch launch;

  /** Whether drawing has taken from the sketch's {@code random}, and so cannot be left out. */
  volatile boolean drawsByChance;

  /** While set it draws only a few frames a second, and leaves the processor to its successor. */
  volatile boolean resting;

  /** What ended its frames, if anything has. */
  volatile @Nullable Throwable crash;

  private final Session session;
  private final BlockingQueue<Runnable> tasks = new LinkedBlockingQueue<>();
  private final Map<Integer, KeyEvent> keysDown = new LinkedHashMap<>();
  private @Nullable MouseEvent buttonDown;
  private @Nullable GameParts known;
  private volatile @Nullable Notice notice;

  /** Runs the sketch's constructor, and throws what that throws. */
  Copy(CompiledSketch code, Launch launch, Session session) throws Throwable {
    this.code = code;
    this.launch = launch;
    this.session = session;
    sketch = code.newInstance();
    launch.setChance(new WatchedChance());
    for (String hook : List.of("draw", "post", "keyEvent", "mouseEvent", "dispose")) {
      sketch.registerMethod(hook, this);
    }
  }

  /** Returns the parts of the sketch's latest game, if it has made one. */
  @Nullable GameParts game() {
    return launch.game() instanceof Game game ? GameAccess.GET.parts(game) : null;
  }

  /** Says whether this game is new since the last call. */
  boolean meets(GameParts game) {
    boolean first = !game.equals(known);
    known = game;
    return first;
  }

  /** Lets the game step, sound and save again, after it was held or has caught up. */
  boolean letGo() {
    resting = false;
    launch.endRerun();
    GameParts game = game();
    if (game != null) {
      game.simulation.engine.guard.claim();
      game.loop.lastStep = Long.MAX_VALUE;
      game.setUnseen(false);
    }
    return true;
  }

  /** Hides the frames that were just played behind a notice. Call it where frames may run. */
  void cover(Notice progress) {
    sketch.g.beginDraw();
    sketch.g.push();
    sketch.g.colorMode(PApplet.RGB, 255);
    sketch.g.background(0);
    sketch.g.pop();
    progress.draw(sketch.g);
    sketch.g.endDraw();
  }

  /** Runs a task between two frames, on the sketch's thread while it has one, and waits. */
  <T> T call(Supplier<T> task) {
    CompletableFuture<T> result = CompletableFuture.supplyAsync(task, tasks::add);
    sketch.redraw();
    while (!result.isDone()) {
      Uninterruptibles.sleepUninterruptibly(WAIT);
      if (!tasks.isEmpty() && hasStopped()) {
        GameParts game = game();
        if (game != null) {
          game.simulation.engine.guard.claim();
        }
        post();
      }
    }
    return result.join();
  }

  /** Shows a notice over every frame from now on; null removes it. */
  void show(@Nullable Notice notice) {
    this.notice = notice;
    if (notice == null) {
      return;
    }
    sketch.redraw();
    if (crash != null && sketch.getSurface().getNative() instanceof Canvas canvas) {
      sketch.g.beginDraw();
      notice.draw(sketch.g);
      sketch.g.endDraw();
      canvas.repaint();
    }
  }

  /** Tells the sketch that the keys which its replay held are up, as its game will be told. */
  void releaseReplayedKeys() {
    for (KeyEvent down : List.copyOf(keysDown.values())) {
      ScriptedPlayer.deliver(
          sketch,
          new KeyEvent(
              SketchLink.REPLAYED, 0, KeyEvent.RELEASE, 0, down.getKey(), down.getKeyCode()));
    }
    if (buttonDown != null) {
      int button = buttonDown.getButton();
      ScriptedPlayer.deliver(
          sketch,
          new MouseEvent(
              SketchLink.REPLAYED,
              0,
              MouseEvent.RELEASE,
              0,
              sketch.mouseX,
              sketch.mouseY,
              button,
              1));
    }
    if (sketch.mouseX != 0 || sketch.mouseY != 0) {
      // Or the game's pointer would jump to the corner, until the player moved it.
      ScriptedPlayer.deliver(
          sketch, new MouseEvent(null, 0, MouseEvent.MOVE, 0, sketch.mouseX, sketch.mouseY, 0, 0));
    }
  }

  /** Processing's hook after the sketch's {@code draw}. */
  public void draw() {
    session.drew(this);
    Notice shown = notice;
    if (shown != null) {
      shown.draw(sketch.g);
    }
  }

  /** Processing's hook at the end of a frame. */
  public void post() {
    for (Runnable task = nextTask(); task != null; task = nextTask()) {
      task.run();
    }
  }

  /** Processing's hook for keys. */
  public void keyEvent(KeyEvent event) {
    if (event.getAction() == KeyEvent.RELEASE) {
      keysDown.remove(event.getKeyCode());
    } else if (event.getAction() == KeyEvent.PRESS && event.getNative() == SketchLink.REPLAYED) {
      keysDown.put(event.getKeyCode(), event);
    }
  }

  /** Processing's hook for the mouse. */
  public void mouseEvent(MouseEvent event) {
    if (event.getAction() == MouseEvent.RELEASE) {
      buttonDown = null;
    } else if (event.getAction() == MouseEvent.PRESS && event.getNative() == SketchLink.REPLAYED) {
      buttonDown = event;
    }
  }

  /** Processing's hook for the end of the sketch. */
  public void dispose() {
    session.disposed(this);
  }

  private @Nullable Runnable nextTask() {
    // An OpenGL sketch would rest with a lock that its successor needs.
    boolean rests = resting && !sketch.finished && !sketch.g.isGL();
    try {
      return tasks.poll(rests ? REST.toMillis() : 0, TimeUnit.MILLISECONDS);
    } catch (InterruptedException e) {
      Thread.currentThread().interrupt();
      return null;
    }
  }

  /** An OpenGL sketch with no {@code draw} has finished, though its window's thread goes on. */
  private boolean hasStopped() {
    return sketch.g != null
        && sketch.getSurface() != null
        && (crash != null || sketch.finished)
        && (sketch.g.isGL() || sketch.getSurface().isStopped());
  }

  /** Gives the same numbers as the source that the sketch would have made. */
  private final class WatchedChance extends Random {
    private static final long serialVersionUID = 1;

    @Override
    protected int next(int bits) {
      GameParts game = game();
      if (game != null && game.loop.isDrawing()) {
        drawsByChance = true;
      }
      return super.next(bits);
    }
  }
}
