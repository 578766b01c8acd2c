package ricochet.cli.internal.live;

import com.google.common.util.concurrent.Uninterruptibles;
import java.time.Duration;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.CompletionException;
import java.util.function.BooleanSupplier;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;
import ricochet.cli.internal.compile.CompiledSketch;
import ricochet.cli.internal.live.CatchUp.View;
import ricochet.internal.host.GameParts;
import ricochet.internal.host.Rerun;
import ricochet.internal.host.Successor;
import ricochet.internal.loop.CrashReport;

/** One attempt to put a fresh copy in the place of the one that is playing. */
final class Handover {
  /** What ended an attempt. There is no copy if the sketch's constructor threw. */
  record Failure(@Nullable Copy copy, Throwable cause) {
    String report() {
      return CrashReport.of(cause)
          .lines()
          .map(line -> copy == null ? line : copy.code.lines().translate(line))
          .collect(Collectors.joining("\n"));
    }
  }

  /** A shorter wait shows no progress, which would only flicker. */
  private static final Duration UNNOTICED = Duration.ofMillis(400);

  private static final Duration WAIT = Duration.ofMillis(1);

  private final Session session;
  private final Copy old;
  private final @Nullable Rerun rerun;
  private final View view;
  private final boolean drawn;
  private final boolean ownWindow;
  private volatile @Nullable Throwable crash;
  private boolean tookOver;

  /** With no {@code rerun} the copy plays from its start. */
  Handover(Session session, Copy old, @Nullable Rerun rerun, View view, boolean drawn) {
    this.session = session;
    this.old = old;
    this.rerun = rerun;
    this.view = view;
    this.drawn = drawn;
    ownWindow = old.sketch.g.isGL();
  }

  /** Returns null once the copy is playing. After a failure the old one is as it was. */
  @Nullable Failure run(CompiledSketch code) {
    Copy fresh;
    try {
      fresh = new Copy(code, old.launch.again(rerun), session);
    } catch (Throwable thrown) {
      return new Failure(null, thrown);
    }
    fresh.drawsByChance = drawn;
    Successor place =
        Successor.of(old.sketch, fresh.sketch, code.folder(), fresh.launch, session::crashed);
    try {
      place.start();
      catchUp(fresh, place);
    } catch (Throwable thrown) {
      silence(fresh);
      place.discard();
      return new Failure(fresh, thrown);
    }
    Runnable takeOver = () -> place.takeOver(task -> old.call(() -> runAndConfirm(task)));
    if (ownWindow) {
      silence(old); // Its thread is paused.
      session.follow(fresh);
      passOnCrashes();
      takeOver.run();
      fresh.call(fresh::letGo);
    } else {
      old.call(() -> silence(old));
      session.follow(fresh);
      fresh.letGo();
      takeOver.run();
    }
    return null;
  }

  /** Takes the blame for a crash on another thread, if the copy has threads of its own. */
  synchronized boolean takes(Throwable thrown) {
    boolean takes = ownWindow && !tookOver;
    if (takes && crash == null) {
      crash = thrown;
    }
    return takes;
  }

  /** The copy is the one that plays now, so even a crash just before is the session's to tell. */
  private void passOnCrashes() {
    synchronized (this) {
      tookOver = true;
    }
    if (crash != null) {
      session.crashed(crash);
    }
  }

  private void catchUp(Copy fresh, Successor place) throws Throwable {
    if (rerun == null) {
      inPlace(place, () -> runAndConfirm(fresh.sketch::handleDraw));
      return;
    }
    CatchUp catchUp = new CatchUp(fresh, rerun, view, drawn);
    long start = System.nanoTime();
    BooleanSupplier slice =
        () -> {
          boolean arrived = catchUp.advance();
          if (!arrived && ownWindow) {
            fresh.cover(Notice.progress(catchUp.step(), rerun.step()));
          }
          return arrived;
        };
    while (!inPlace(place, slice)) {
      if (System.nanoTime() - start > UNNOTICED.toNanos()) {
        old.show(Notice.progress(catchUp.step(), rerun.step()));
      }
    }
  }

  /** Runs work where the copy's frames may run, and throws what it or the copy's window throws. */
  private boolean inPlace(Successor place, BooleanSupplier work) throws Throwable {
    CompletableFuture<Boolean> go = new CompletableFuture<>();
    CompletableFuture<Boolean> result = go.thenApply(unused -> work.getAsBoolean());
    for (boolean posted = false; !result.isDone(); ) {
      if (crash != null) {
        throw crash;
      }
      posted = posted || place.run(() -> go.complete(true));
      if (!result.isDone()) {
        Uninterruptibles.sleepUninterruptibly(WAIT);
      }
    }
    try {
      return result.join();
    } catch (CompletionException e) {
      throw e.getCause() == null ? e : e.getCause();
    }
  }

  /** A copy that is about to end must not write its recording or its saves. */
  private static boolean silence(Copy copy) {
    GameParts game = copy.game();
    if (game != null) {
      game.simulation.engine.guard.claim();
      game.simulation.replays.takeRecording();
      game.setUnseen(true);
    }
    return true;
  }

  private static boolean runAndConfirm(Runnable task) {
    task.run();
    return true;
  }
}
