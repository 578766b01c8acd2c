package ricochet.data.internal.save;

import java.io.File;
import java.io.UncheckedIOException;
import java.nio.file.Path;
import java.util.Base64;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.TreeSet;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;
import ricochet.data.internal.replay.Stored;
import ricochet.data.internal.replay.Stored.Kind;

/**
 * One run's view of a game's storage. Each thing is fetched once at most, and later reads see that
 * answer or the run's own write. So the first answers are all that a replay needs.
 */
public final class Store {
  private record Key(Kind kind, String name) {}

  /** Begins each problem that kept a read or write from happening. */
  private static final String FAILURE = "Storage failed. ";

  private final @Nullable Path path;
  private final @Nullable SaveFolder folder;

  /** Answers that come before the folder's: a test's values, or a replay's. */
  private final Map<Key, String> given = new LinkedHashMap<>();

  private final Map<Key, Optional<String>> known = new LinkedHashMap<>();
  private final Set<String> problems = new LinkedHashSet<>();
  private final Set<Kind> listed = new TreeSet<>();
  private final Consumer<Stored> journal;
  private boolean detached;

  /** Counts fetches and writes, so that a replay can raise a problem where it arose. */
  private long operations;

  private int problemsOfOperation;
  private boolean failed;

  /**
   * Creates one that has touched no file yet.
   *
   * @param path the folder, or null to keep everything in memory
   * @param journal hears of each answer that came from outside the run
   */
  public Store(@Nullable Path path, List<Stored> answers, Consumer<Stored> journal) {
    this.path = path == null ? null : path.toAbsolutePath();
    this.journal = journal;
    folder = this.path == null ? null : new SaveFolder(this.path, this::reportFromFolder);
    answers.forEach(answer -> given.put(new Key(answer.kind(), answer.name()), answer.text()));
  }

  /**
   * While this is on, as it is for a replay, writes go nowhere and only the given answers are read.
   * The run still sees its own writes. They are not written later.
   */
  public void setDetached(boolean detached) {
    this.detached = detached;
  }

  public @Nullable Path folder() {
    return path;
  }

  public List<String> problems() {
    return List.copyOf(problems);
  }

  /** Tells the game and the console of a problem that a replay will meet by itself. */
  public void report(String problem) {
    report(problem, problem);
  }

  /** Returns an encoded value, a slot's level or a slot's Base64; null if there is none. */
  public @Nullable String read(Kind kind, String name) {
    Key key = new Key(kind, name);
    // After a listing, a replay must not tell a name that held nothing from one never seen.
    if (!known.containsKey(key) && !listed.contains(kind)) {
      startOperation();
      learn(key);
    }
    return known.getOrDefault(key, Optional.empty()).orElse(null);
  }

  /** Returns, in order, the keys that have a value or the slots that have a level. */
  public List<String> names(Kind kind) {
    if (listed.add(kind)) {
      startOperation();
      Set<String> names = new TreeSet<>();
      onDisk(disk -> names.addAll(kind == Kind.VALUE ? disk.values().keySet() : disk.slots()));
      given.keySet().stream().filter(key -> key.kind == kind).forEach(key -> names.add(key.name));
      names.stream().map(name -> new Key(kind, name)).forEach(this::learn);
    }
    return known.entrySet().stream()
        .filter(entry -> entry.getKey().kind == kind && entry.getValue().isPresent())
        .map(entry -> entry.getKey().name)
        .sorted()
        .toList();
  }

  /** Sets a value, or with null removes it. Writing the same again does nothing. */
  public void putValue(String name, @Nullable String encoded) {
    Optional<String> value = Optional.ofNullable(encoded);
    if (!value.equals(known.put(new Key(Kind.VALUE, name), value))) {
      startOperation();
      onDisk(disk -> disk.put(name, encoded));
    }
  }

  /** Writes a slot, or with null deletes it. Says whether the disk took it. */
  public boolean putSlot(String name, @Nullable Slot slot) {
    known.put(new Key(Kind.LEVEL, name), Optional.ofNullable(slot).map(Slot::level));
    known.put(new Key(Kind.SLOT, name), Optional.ofNullable(slot).map(Store::encode));
    startOperation();
    onDisk(disk -> disk.putSlot(name, slot == null ? null : slot.bytes()));
    return !failed;
  }

  /** Returns a slot, or null. Only a replay's can be malformed, and throws. */
  @Nullable Slot slot(String name) {
    String text = read(Kind.SLOT, name);
    return text == null
        ? null
        : Slot.read(SaveFolder.fileName(name), Base64.getUrlDecoder().decode(text));
  }

  void markMisfit(String name) {
    if (folder != null) {
      folder.markMisfit(name);
    }
  }

  private void learn(Key key) {
    if (known.containsKey(key)) {
      return;
    }
    known.put(key, Optional.ofNullable(given.get(key)));
    if (!given.containsKey(key)) {
      onDisk(disk -> known.put(key, Optional.ofNullable(fetch(disk, key))));
    }
    Objects.requireNonNull(known.get(key))
        .ifPresent(text -> journal.accept(new Stored(key.kind, key.name, text)));
  }

  /** Counts a fetch or write, and raises the problems that a replay has for it. */
  private void startOperation() {
    operations++;
    problemsOfOperation = 0;
    failed = false;
    for (String met = given.get(nextProblem()); met != null; met = given.get(nextProblem())) {
      raise(met, met);
    }
  }

  private void onDisk(Consumer<SaveFolder> work) {
    try {
      if (folder != null && !detached) {
        work.accept(folder);
      }
    } catch (UncheckedIOException refused) {
      reportFromFolder(FAILURE + refused.getMessage());
    }
  }

  /** The console gets the path. The game, and so a replay that is passed on, does not. */
  private void reportFromFolder(String problem) {
    raise(problem.replace(path + File.separator, "").replace(path + "", "its folder"), problem);
  }

  private void raise(String problem, String inFull) {
    journal.accept(new Stored(Kind.PROBLEM, nextProblem().name, problem));
    problemsOfOperation++;
    failed |= problem.startsWith(FAILURE);
    report(problem, inFull);
  }

  private void report(String problem, String inFull) {
    if (problems.add(problem)) {
      System.err.println("Warning: " + inFull);
    }
  }

  private Key nextProblem() {
    return new Key(Kind.PROBLEM, operations + "." + problemsOfOperation);
  }

  private static @Nullable String fetch(SaveFolder disk, Key key) {
    if (key.kind == Kind.VALUE) {
      return disk.values().get(key.name);
    }
    Slot slot = disk.slot(key.name);
    return slot == null ? null : key.kind == Kind.LEVEL ? slot.level() : encode(slot);
  }

  private static String encode(Slot slot) {
    return Base64.getUrlEncoder().withoutPadding().encodeToString(slot.bytes());
  }
}
