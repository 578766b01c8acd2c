package ricochet.data.internal.save;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.google.common.net.PercentEscaper;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.net.URLDecoder;
import java.nio.file.Files;
import java.nio.file.LinkOption;
import java.nio.file.Path;
import java.text.Normalizer;
import java.util.HashSet;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.TreeMap;
import java.util.function.BiFunction;
import java.util.function.Consumer;
import java.util.function.UnaryOperator;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import ricochet.data.BadFileException;
import ricochet.data.internal.text.FileBytes;
import ricochet.internal.util.AtomicFiles;
import ricochet.internal.util.Check;

/**
 * The files of one game's storage. A file is read before it is replaced or deleted, so that a
 * damaged one is always set aside first. What the disk refuses is an {@link UncheckedIOException}.
 */
public final class SaveFolder {
  private static final String VALUES = "values.json";
  private static final String SLOT_PREFIX = "slot-";
  private static final String SLOT_SUFFIX = ".json";

  /** In bytes of a file's name. Most systems allow 255, and setting aside adds some. */
  private static final int LONGEST_NAME = 200;

  /** Leaves nothing in a name that a file system or its locale could take for something else. */
  private static final PercentEscaper ESCAPER = new PercentEscaper("-_", /* plusForSpace= */ true);

  private final Path folder;
  private final Consumer<String> problems;

  /** Changes of values that are not on disk yet; empty for a removal. */
  private final Map<String, Optional<String>> unwritten = new TreeMap<>();

  private final Set<String> misfits = new HashSet<>();
  private @Nullable Map<String, String> values;

  SaveFolder(Path folder, Consumer<String> problems) {
    this.folder = folder;
    this.problems = problems;
  }

  /**
   * Returns a game's place in the user's application data.
   *
   * @param system as the property {@code os.name} gives it
   */
  public static Path ofUser(
      String game, String system, Path home, UnaryOperator<@Nullable String> environment) {
    Path base;
    if (system.startsWith("Mac")) {
      base = home.resolve("Library/Application Support");
    } else {
      boolean windows = system.startsWith("Windows");
      String chosen = environment.apply(windows ? "APPDATA" : "XDG_DATA_HOME");
      base =
          chosen != null && Path.of(chosen).isAbsolute()
              ? Path.of(chosen)
              : home.resolve(windows ? "AppData/Roaming" : ".local/share");
    }
    // Windows keeps some names for devices, in every folder.
    boolean device = game.matches("(?i)con|prn|aux|nul|(com|lpt)\\d");
    return base.resolve("Ricochet").resolve(ESCAPER.escape(game) + (device ? "_" : ""));
  }

  /** Refuses a name that would not fit in a file's. */
  public static String checkName(String name, String what) {
    Values.checkText(Check.name(name, what), LONGEST_NAME, what);
    if (ESCAPER.escape(name).length() > LONGEST_NAME) {
      throw new IllegalArgumentException(what + " is too long for a file's name. Shorten it.");
    }
    return name;
  }

  /** Returns the one spelling of a slot's name, since some file systems ignore case. */
  public static String slotName(String written) {
    String lower = Check.name(written, "The slot's name").toLowerCase(Locale.ROOT);
    return checkName(Normalizer.normalize(lower, Normalizer.Form.NFC), "The slot's name");
  }

  static Path fileName(String slot) {
    return Path.of(SLOT_PREFIX + ESCAPER.escape(slot) + SLOT_SUFFIX);
  }

  Map<String, String> values() {
    if (values == null) {
      values = Map.of(); // So that a file which cannot be read is reported once.
      values = readValues();
    }
    return values;
  }

  /** Changes one key of the file as it is now, since another copy of the game may be running. */
  void put(String key, @Nullable String encoded) {
    unwritten.put(key, Optional.ofNullable(encoded));
    Map<String, String> merged = readValues();
    unwritten.forEach((name, change) -> merged.compute(name, (k, old) -> change.orElse(null)));
    byte[] bytes;
    try {
      bytes = Values.write(merged);
    } catch (IllegalArgumentException overLimit) {
      unwritten.remove(key);
      throw new UncheckedIOException(overLimit.getMessage(), new IOException(overLimit));
    }
    AtomicFiles.write(folder.resolve(VALUES), bytes);
    unwritten.clear();
  }

  /** Returns the names of the slots that have a file, which may yet prove damaged. */
  List<String> slots() {
    if (!Files.isDirectory(folder)) {
      return List.of();
    }
    try (Stream<Path> files = Files.list(folder)) {
      return files.flatMap(file -> slotOf(file).stream()).sorted().toList();
    } catch (IOException e) {
      throw refused("list", folder, e);
    }
  }

  @Nullable Slot slot(String name) {
    return read(folder.resolve(fileName(name)), Slot.MAX_MEBIBYTES, Slot::read);
  }

  /** Writes a slot, or with null deletes it. */
  void putSlot(String name, byte @Nullable [] bytes) {
    Path file = folder.resolve(fileName(name));
    if (slot(name) != null && misfits.contains(name)) {
      setAside(file, file.getFileName() + " could not be loaded.");
    }
    misfits.remove(name);
    if (bytes != null) {
      AtomicFiles.write(file, bytes);
      return;
    }
    try {
      Files.deleteIfExists(file);
    } catch (IOException e) {
      throw refused("delete", file, e);
    }
  }

  /** Notes that the game could not load a well-formed slot, which is then kept from harm too. */
  void markMisfit(String name) {
    misfits.add(name);
  }

  private Map<String, String> readValues() {
    Map<String, String> read = read(folder.resolve(VALUES), Values.MAX_MEBIBYTES, Values::read);
    return read == null ? new TreeMap<>() : read;
  }

  private <T> @Nullable T read(Path file, int mebibytes, BiFunction<Path, byte[], T> format) {
    if (!Files.exists(file)) {
      return null;
    }
    try {
      return format.apply(file, FileBytes.read(file, mebibytes, "a save"));
    } catch (BadFileException fault) {
      if (fault.getCause() instanceof IOException e && !Files.isReadable(file)) {
        throw refused("read", file, e); // Locked, perhaps only for now, and not damaged.
      }
      setAside(file, String.valueOf(fault.getMessage()));
      return null;
    }
  }

  private void setAside(Path file, String why) {
    Path aside;
    int number = 1;
    do {
      aside = file.resolveSibling(file.getFileName() + ".damaged-" + number++);
    } while (Files.exists(aside, LinkOption.NOFOLLOW_LINKS));
    try {
      AtomicFiles.move(file, aside);
    } catch (IOException e) {
      problems.accept(why);
      throw refused("set aside", file, e);
    }
    problems.accept(why + " It was set aside as " + aside.getFileName() + ".");
  }

  private static Optional<String> slotOf(Path file) {
    String name = String.valueOf(file.getFileName());
    if (!name.startsWith(SLOT_PREFIX) || !name.endsWith(SLOT_SUFFIX)) {
      return Optional.empty();
    }
    try {
      String escaped = name.substring(SLOT_PREFIX.length(), name.length() - SLOT_SUFFIX.length());
      return Optional.of(slotName(URLDecoder.decode(escaped, UTF_8)));
    } catch (IllegalArgumentException notOurs) {
      return Optional.empty();
    }
  }

  private static UncheckedIOException refused(String verb, Path file, IOException cause) {
    return new UncheckedIOException(
        "Cannot %s %s. Check its permissions, and close other programs that use it."
            .formatted(verb, file),
        cause);
  }
}
