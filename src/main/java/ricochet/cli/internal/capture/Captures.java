package ricochet.cli.internal.capture;

import java.io.IOException;
import java.io.PrintWriter;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.LinkOption;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import org.jspecify.annotations.Nullable;
import processing.core.PApplet;
import ricochet.Game;
import ricochet.collision.CollisionEvent;
import ricochet.internal.GameAccess;
import ricochet.internal.host.Screenshot;
import ricochet.internal.util.AtomicFiles;

/**
 * The files of {@code --contacts} and {@code --gif}. Each grows beside its place and moves there
 * when the run ends, by a crash too.
 */
public final class Captures {
  /** A GIF's time is in hundredths of a second, and viewers slow down frames much shorter. */
  private static final int HUNDREDTHS_A_FRAME = 5;

  private final @Nullable Path contactsFile;
  private final @Nullable Path gifFile;
  private final long firstStep;
  private @Nullable Game playing;
  private @Nullable ContactLog contacts;
  private @Nullable GifWriter gif;
  private double framesPerSecond = 60;
  private long framesSeen;

  // Since the first step.
  private long frames;
  private long pictures;

  /** Opens the files at once, so that a bad place is refused before the run. */
  public Captures(@Nullable Path contactsFile, @Nullable Path gifFile, long firstStep) {
    this.firstStep = firstStep;
    this.contactsFile = contactsFile;
    this.gifFile = gifFile;
    write(contactsFile, file -> contacts = new ContactLog(newDraft(file)));
    write(gifFile, file -> gif = new GifWriter(newDraft(file)));
  }

  /** Hears a game that the sketch has just made. */
  public void listenTo(Game game) {
    playing = game;
    framesPerSecond = GameAccess.GET.parts(game).simulation.engine.stepsPerSecond;
    if (contacts != null) {
      // The count is of the steps that have ended.
      game.on(CollisionEvent.class, event -> add(game.stepCount() + 1, event));
    }
  }

  /** Sees a frame of one step. Call it on the sketch's thread. */
  public void afterFrame(PApplet sketch) {
    framesSeen++;
    GifWriter open = (playing == null ? framesSeen : playing.stepCount()) < firstStep ? null : gif;
    if (open != null
        && frames++ * 100 / framesPerSecond >= (double) pictures * HUNDREDTHS_A_FRAME) {
      // A game of under 20 steps a second needs longer frames.
      long due =
          Math.max(pictures + 1, (long) (frames * 100 / framesPerSecond / HUNDREDTHS_A_FRAME));
      int hundredths = (int) (due - pictures) * HUNDREDTHS_A_FRAME;
      pictures = due;
      write(gifFile, file -> open.add(Screenshot.of(sketch).image(), hundredths));
    }
  }

  /** Puts the files in place and names them. A second call does nothing. */
  public void finish(PrintWriter out) {
    ContactLog log = contacts;
    GifWriter film = gif;
    contacts = null;
    gif = null;
    if (log != null) {
      write(
          contactsFile,
          file -> {
            log.close();
            publish(file, "contacts", out);
          });
    }
    if (film != null) {
      write(
          gifFile,
          file -> {
            film.close();
            if (film.isEmpty()) {
              out.println("No frame was drawn, so there is no GIF to write.");
            } else {
              publish(file, "GIF", out);
            }
          });
    }
  }

  private void add(long step, CollisionEvent event) {
    ContactLog log = contacts;
    if (log != null && step >= firstStep) {
      write(contactsFile, file -> log.add(step, event));
    }
  }

  private static Path draft(Path file) {
    return file.toAbsolutePath()
        .resolveSibling(file.getFileName() + "." + ProcessHandle.current().pid() + ".part");
  }

  private static Path newDraft(Path file) throws IOException {
    if (Files.exists(file, LinkOption.NOFOLLOW_LINKS)
        && !Files.isRegularFile(file, LinkOption.NOFOLLOW_LINKS)) {
      throw new IOException("it is a folder, a link or a device");
    }
    Path draft = draft(file);
    Files.createDirectories(draft.getParent());
    draft.toFile().deleteOnExit();
    return draft;
  }

  private static void publish(Path file, String what, PrintWriter out) throws IOException {
    AtomicFiles.move(draft(file), file, StandardCopyOption.ATOMIC_MOVE);
    out.println("Wrote the " + what + " " + file.toAbsolutePath().normalize());
  }

  private static void write(@Nullable Path file, Writing work) {
    try {
      if (file != null) {
        work.to(file);
      }
    } catch (IOException e) {
      throw new UncheckedIOException(
          "Cannot write %s: %s. Choose a file in a folder that you may write to, with room to spare."
              .formatted(file, e.getMessage()),
          e);
    }
  }

  @FunctionalInterface
  private interface Writing {
    void to(Path file) throws IOException;
  }
}
