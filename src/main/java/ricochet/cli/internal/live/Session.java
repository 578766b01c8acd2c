package ricochet.cli.internal.live;

import static java.util.Objects.requireNonNull;

import com.google.common.base.Suppliers;
import com.google.common.util.concurrent.Uninterruptibles;
import java.io.UncheckedIOException;
import java.nio.file.Path;
import java.time.Duration;
import java.util.Locale;
import java.util.Optional;
import java.util.concurrent.atomic.AtomicReference;
import java.util.function.Supplier;
import javax.tools.StandardJavaFileManager;
import org.jspecify.annotations.Nullable;
import ricochet.cli.internal.compile.CompiledSketch;
import ricochet.cli.internal.compile.SketchCompiler;
import ricochet.cli.internal.compile.SketchSources;
import ricochet.cli.internal.live.CatchUp.View;
import ricochet.data.ReplayDivergedException;
import ricochet.data.internal.replay.Replay;
import ricochet.data.internal.replay.ReplayReader;
import ricochet.event.internal.BusCaches;
import ricochet.input.Keys;
import ricochet.internal.host.GameParts;
import ricochet.internal.host.Launch;
import ricochet.internal.host.Rerun;
import ricochet.internal.host.WindowedSketch;
import ricochet.internal.replay.Playback;
import ricochet.internal.util.Names;

/**
 * A sketch in a window that a person plays. To rewind or reload, a fresh copy plays the recorded
 * input and takes its place. One thread serves those requests, in turn.
 */
public final class Session {
  /** The launcher's side. The methods that end the run do not return. */
  public interface Listener {
    /** This copy is the one that is played from now on. */
    void follow(Copy copy);

    void say(String line);

    void warn(String text);

    /** The sketch is ending, perhaps because its window was closed. */
    void disposed();

    /** Ends the run, on the sketch's thread. */
    void finish(Copy copy);

    /** Ends the run with a crash. */
    void crashed(Copy copy, Throwable crash);
  }

  /** A game as it stood when it was held. With no game there is nothing to play again. */
  private record Held(Optional<Replay> played, Optional<Replay> playing, View view) {}

  private static final Duration POLL = Duration.ofMillis(25);
  private static final View PLAIN = new View(false, false, false);

  private final Path source;
  private final Listener listener;
  private final @Nullable SavedFiles watched;
  private final AtomicReference<@Nullable Runnable> request = new AtomicReference<>();
  private final Supplier<StandardJavaFileManager> files =
      Suppliers.memoize(SketchCompiler::openFiles);
  private volatile @Nullable Copy current;
  private volatile @Nullable Handover handover;
  private volatile boolean endsWithReplay;

  /** The latest code that compiled, which may be newer than what is playing. */
  private CompiledSketch newest;

  /** Why the sources as they are saved do not compile. */
  private @Nullable String compileError;

  public Session(Path source, CompiledSketch code, boolean watch, Listener listener) {
    this.source = source;
    this.listener = listener;
    newest = code;
    SketchSources sources = SketchSources.of(source);
    watched = watch ? new SavedFiles(sources::watchedFiles) : null;
  }

  /**
   * Opens the window, and serves requests for ever. Throws what the sketch's constructor throws.
   *
   * @param from the step of the launch's replay to start at, if not its start
   */
  public void run(Launch launch, @Nullable Long from) throws Throwable {
    String name = Names.of(newest.constructor().getDeclaringClass());
    Replay replay = from == null ? null : ReplayReader.read(requireNonNull(launch.replay()), name);
    endsWithReplay = launch.replay() != null && from == null && watched == null;
    if (watched != null) {
      launch.watchFiles(watched::alsoWatch, watched::expect);
    }
    // For --from, the first copy only opens the window, and stands still and silent.
    Rerun none = replay == null ? null : new Rerun(replay, 0, false, false, true);
    follow(new Copy(newest.fresh(), launch.again(none), this));
    if (endsWithReplay) {
      current().launch.setLastStep(launch.lastStep());
    }
    WindowedSketch.open(current().sketch, newest.folder(), current().launch, this::crashed);
    if (replay != null && from != null) {
      startAt(new Rerun(replay, from, !launch.inputsOnly(), false, /* playsOn= */ true));
    }
    if (watched != null) {
      compile(); // So that the first save finds the compiler warm.
    }
    while (true) {
      Uninterruptibles.sleepUninterruptibly(POLL);
      Runnable asked = request.get();
      if (asked != null) {
        asked.run();
        request.set(null);
      } else if (watched != null && current().sketch.frameCount > 0) {
        reload(watched.poll());
      }
    }
  }

  /** A copy has run its {@code draw}, on this thread. */
  void drew(Copy copy) {
    if (!copy.equals(current)) {
      return;
    }
    GameParts game = copy.game();
    boolean played = endsWithReplay && (game == null || game.simulation.replays.playing() == null);
    if (played && game == null) {
      throw new IllegalStateException("A replay needs the sketch to make its Game in setup().");
    }
    if (played || copy.sketch.exitCalled()) {
      listener.finish(copy);
    }
    if (game != null && copy.meets(game)) {
      equip(copy, game);
    }
  }

  void disposed(Copy copy) {
    if (copy.equals(current)) {
      listener.disposed();
    }
  }

  private void equip(Copy copy, GameParts game) {
    game.loop.debugKeys.bind(
        Keys.ENTER,
        "play from here",
        () -> {
          long step = game.loop.debugger.step();
          request.compareAndSet(null, () -> rewind(step));
        });
    game.loop.debugKeys.bind(Keys.R, "restart", () -> request.compareAndSet(null, this::restart));
    if (watched != null) {
      game.loop.showsErrors = true;
      game.loop.onStop =
          crash -> {
            game.loop.showError(null);
            copy.show(stopped(copy, crash));
          };
    }
  }

  private void startAt(Rerun rerun) {
    hold();
    Handover.Failure failure = playAgain(newest, rerun, new View(true, false, true));
    if (failure != null) {
      listener.crashed(failure.copy() == null ? current() : failure.copy(), failure.cause());
    }
    listener.say("Opened at step " + rerun.step() + ".");
  }

  private void rewind(long step) {
    Held held = hold();
    Replay played = held.played.orElseThrow();
    Rerun rerun = new Rerun(played, Math.min(step, played.steps()), true, false, false);
    View view = new View(held.view.overlay(), held.view.diagnostics(), /* frozen= */ false);
    Handover.Failure failure = playAgain(current().code, rerun, view);
    if (failure != null && failure.cause() instanceof ReplayDivergedException) {
      listener.warn(
          "The game does not repeat, so it may differ from what the timeline showed. "
              + failure.cause().getMessage());
      failure = playAgain(current().code, rerun.unchecked(), view);
    }
    if (carriesOn(failure, "The game could not be rewound.")) {
      listener.say("Playing on from step " + rerun.step() + ".");
    }
  }

  private void restart() {
    hold();
    if (carriesOn(playAgain(newest, null, PLAIN), "The game could not be started again.")) {
      listener.say("Playing from the start.");
    }
  }

  private void reload(SavedFiles.Change change) {
    if (change == SavedFiles.Change.NONE) {
      return;
    }
    long start = System.nanoTime();
    if (change == SavedFiles.Change.SOURCE && !compile()) {
      return;
    }
    long compiled = System.nanoTime();
    Held held = hold();
    Rerun rerun =
        held.played
            .map(
                played ->
                    new Rerun(
                        held.playing.orElse(played),
                        played.steps(),
                        /* checked= */ false,
                        /* edited= */ true,
                        held.playing.isPresent()))
            .orElse(null);
    current().launch.setInputsOnly(true); // No replay's checks hold for the new code.
    String hint = "Not reloaded; the old game plays on. F3, then R, starts the new one afresh.";
    if (carriesOn(playAgain(newest, rerun, held.view), hint)) {
      listener.say(
          String.format(
              Locale.ROOT,
              "Reloaded at step %d in %.2f s, %.2f of them compiling.",
              rerun == null ? 0 : rerun.step(),
              (System.nanoTime() - start) / 1e9,
              (compiled - start) / 1e9));
    }
  }

  private boolean compile() {
    try {
      newest = SketchCompiler.compile(SketchSources.of(source), files.get());
      compileError = null;
      return true;
    } catch (IllegalArgumentException | UncheckedIOException refused) {
      compileError = String.valueOf(refused.getMessage());
      listener.warn(compileError);
      current().show(brief(compileError));
      return false;
    }
  }

  /** Stops the game's steps, and takes its recording. */
  private Held hold() {
    Copy copy = current();
    return copy.call(
        () -> {
          copy.resting = true;
          GameParts game = copy.game();
          if (game == null) {
            return new Held(Optional.empty(), Optional.empty(), PLAIN);
          }
          game.loop.lastStep = game.simulation.steps();
          endsWithReplay = false;
          return new Held(
              Optional.of(game.simulation.replays.soFar()),
              Optional.ofNullable(game.simulation.replays.playing()).map(Playback::replay),
              new View(
                  game.screen.showsOverlay(),
                  game.screen.showsDiagnostics(),
                  game.loop.isFrozen()));
        });
  }

  /** Leaves out the game's drawing, unless that is known, or turns out, to change the game. */
  private Handover.@Nullable Failure playAgain(
      CompiledSketch code, @Nullable Rerun rerun, View view) {
    Copy old = current();
    while (true) {
      boolean drawn = old.drawsByChance;
      Handover attempt = new Handover(this, old, rerun, view, drawn);
      handover = attempt;
      Handover.Failure failure = attempt.run(code.fresh());
      handover = null;
      BusCaches.clear();
      if (failure == null || drawn || !(failure.cause() instanceof ReplayDivergedException)) {
        return failure;
      }
      old.drawsByChance = true;
    }
  }

  /** Says whether the new copy plays. If not, says why, and lets the old one go on. */
  private boolean carriesOn(Handover.@Nullable Failure failure, String otherwise) {
    Copy copy = current();
    if (failure == null) {
      if (compileError != null) {
        copy.show(brief(compileError));
      }
      return true;
    }
    String text = otherwise + "\n" + failure.report();
    listener.warn(text);
    copy.show(Notice.error(text));
    copy.call(copy::letGo);
    return false;
  }

  /** The window has little room for the path of the sketch's folder. */
  private Notice brief(String errors) {
    Path folder = source.toString().matches("(?i).*\\.(java|pde)") ? source.getParent() : source;
    return Notice.error(
        folder == null
            ? errors
            : errors.replace(folder + folder.getFileSystem().getSeparator(), ""));
  }

  private static Notice stopped(Copy copy, Throwable crash) {
    return Notice.error(
        "The game stopped. Save a change to play it again.\n"
            + new Handover.Failure(copy, crash).report());
  }

  void follow(Copy copy) {
    current = copy;
    listener.follow(copy);
  }

  /** Hears of whatever leaves a thread of any window. */
  void crashed(Throwable crash) {
    Handover running = handover;
    if (running != null && running.takes(crash)) {
      return;
    }
    Copy copy = current();
    if (watched == null || copy.sketch.frameCount == 0) {
      listener.crashed(copy, crash);
    }
    listener.warn(new Handover.Failure(copy, crash).report());
    copy.crash = crash;
    copy.show(stopped(copy, crash));
  }

  private Copy current() {
    return requireNonNull(current);
  }
}
