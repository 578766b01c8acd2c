package ricochet.input.internal.sdl;

import java.util.concurrent.locks.LockSupport;
import java.util.function.BooleanSupplier;
import ricochet.input.internal.InputFeed;

/**
 * Reads the real pads on a thread of its own, since opening one can take longer than a frame and a
 * tap can be shorter. Nothing is loaded until the game asks for a pad.
 */
public final class PadPoller {
  private static final long POLL_NANOS = 4_000_000;

  /** A system property: a sketch may make many games, and the player needs telling only once. */
  private static final String TOLD = "ricochet.noGamepadsTold";

  private final InputFeed feed;
  private final BooleanSupplier away;
  private boolean started;
  private volatile boolean closed;

  /** While {@code away} holds, pads stay plugged in but read as at rest. */
  public PadPoller(InputFeed feed, BooleanSupplier away) {
    this.feed = feed;
    this.away = away;
  }

  /** Call it before each frame. */
  public void startIfWanted() {
    if (!started && feed.pads.areWanted()) {
      started = true;
      Thread thread = new Thread(this::run, "Gamepads");
      thread.setDaemon(true);
      thread.start();
    }
  }

  public void close() {
    closed = true;
  }

  private void run() {
    try {
      // SDL is one per process: the next game's thread waits here until this one has let go.
      synchronized (PadPoller.class) {
        pollUntilClosed();
      }
    } catch (LinkageError | IllegalStateException missing) {
      if (System.setProperty(TOLD, "true") == null) {
        System.err.println(
            "Gamepads are off; keys and the mouse still work. They need LWJGL's SDL and its natives."
                + " In the editor, add Ricochet/gamepads/gamepads.jar with Sketch > Add File; for"
                + " Maven, see docs/gamepads.md. ("
                + missing
                + ")");
      }
    }
  }

  private void pollUntilClosed() {
    SdlPads pads = new SdlPads(feed);
    try {
      while (!closed) {
        pads.poll(away.getAsBoolean());
        LockSupport.parkNanos(POLL_NANOS);
      }
    } finally {
      pads.close();
    }
  }
}
