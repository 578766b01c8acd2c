package ricochet.internal.testwriter;

import static java.nio.file.LinkOption.NOFOLLOW_LINKS;
import static java.nio.file.StandardOpenOption.CREATE_NEW;

import java.io.File;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Function;
import java.util.stream.Stream;
import processing.core.PApplet;
import ricochet.input.Keys;
import ricochet.internal.host.GameParts;
import ricochet.render.internal.history.ContactRecord;

/** The key that writes the debugger's selected contact as a test in the sketch's folder. */
public final class TestWriter {
  private static final String FOLDER = "test";

  private final PApplet sketch;
  private final GameParts parts;
  private final Function<Object, GameParts> partsOfGame;
  private final HandlerWatcher watcher;

  private TestWriter(PApplet sketch, GameParts parts, Function<Object, GameParts> partsOfGame) {
    this.sketch = sketch;
    this.parts = parts;
    this.partsOfGame = partsOfGame;
    watcher = new HandlerWatcher(parts.loop.debugger.recorder, parts.simulation, sketch);
  }

  /** Binds the key. {@code partsOfGame} opens the game that a copy of the sketch makes. */
  public static void install(
      PApplet sketch, GameParts parts, Function<Object, GameParts> partsOfGame) {
    TestWriter writer = new TestWriter(sketch, parts, partsOfGame);
    parts.loop.debugger.recorder.observers.add(writer.watcher);
    parts.loop.debugKeys.bind(Keys.T, "write a test", writer::writeSelected);
  }

  private void writeSelected() {
    ContactRecord contact = parts.loop.debugger.contact();
    if (contact == null) {
      parts.loop.say("Click a contact first. T then writes it as a test.");
      return;
    }
    String outcome;
    try {
      outcome = write(contact);
    } catch (IOException | UncheckedIOException e) {
      outcome =
          "Cannot write in "
              + sketch.sketchPath(FOLDER)
              + ". Make it a folder that you can write in.";
    }
    System.out.println(outcome);
    parts.loop.say(outcome);
  }

  /** Writes the files, and returns what to tell the user. */
  private String write(ContactRecord contact) throws IOException {
    watcher.settle();
    SketchScope scope = scope();
    if (!scope.sees(scope.sketch())) {
      return "A test cannot name this sketch. Make it a top-level class.";
    }
    Capture capture =
        contact.capture instanceof Capture known
            ? known
            : new Capture(List.of("", ""), List.of(0, 0), Map.of());
    Optional<Rehearsal> alone = rehearse(contact, capture, scope);
    boolean replays = alone.isEmpty() || !alone.get().isWhole();

    ContactSource test = new ContactSource(contact, capture, scope);
    Path folder = Files.createDirectories(scope.folder().resolve(FOLDER));
    String name = freeName(test.title(), folder, scope);
    alone.ifPresent(test::addAlone);
    if (replays) {
      test.addReplay(FOLDER + "/" + name + ".replay");
      parts.simulation.replays.save(folder.resolve(name + ".replay"));
    }
    String file = name + (scope.tabs() ? ".pde" : ".java");
    Files.writeString(folder.resolve(file), test.finish(name), CREATE_NEW);
    return "Wrote " + FOLDER + "/" + file + (replays ? " and its replay" : "");
  }

  /** Prefers an empty game to the sketch's, and takes the rehearsal that shows the most. */
  private Optional<Rehearsal> rehearse(ContactRecord contact, Capture capture, SketchScope scope) {
    if (capture.before.isEmpty() || capture.deferred) {
      return Optional.empty();
    }
    Optional<Rehearsal> best = Rehearsal.run(contact.event, capture, scope, false, partsOfGame);
    if (best.isEmpty() || !best.get().isWhole()) {
      int shown = best.map(empty -> empty.confirmed.size()).orElse(-1);
      Optional<Rehearsal> fuller =
          Rehearsal.run(contact.event, capture, scope, true, partsOfGame)
              .filter(other -> other.confirmed.size() > shown);
      best = fuller.isPresent() ? fuller : best;
    }
    // With no change to go by, only a hook is sure to run in the test too.
    boolean idleHook = capture.changes.isEmpty() && !capture.hooks.isEmpty();
    return best.filter(found -> !found.confirmed.isEmpty() || (found.isWhole() && idleHook));
  }

  private SketchScope scope() {
    Path folder = Path.of(sketch.sketchPath());
    Class<?> type = sketch.getClass();
    File[] tabs = folder.toFile().listFiles((in, name) -> name.matches("(?i).*\\.pde"));
    return new SketchScope(
        type,
        folder,
        tabs != null
            && tabs.length > 0
            && type.getPackageName().isEmpty()
            && !Files.exists(folder.resolve(type.getSimpleName() + ".java")));
  }

  /** Numbers the name until neither a file nor one of the sketch's classes has it. */
  private static String freeName(String title, Path folder, SketchScope scope) {
    for (int number = 1; ; number++) {
      String name = title + (number == 1 ? "" : number) + "Test";
      if (!scope.hides(name)
          && Stream.of(".java", ".pde", ".replay")
              .noneMatch(ending -> Files.exists(folder.resolve(name + ending), NOFOLLOW_LINKS))) {
        return name;
      }
    }
  }
}
