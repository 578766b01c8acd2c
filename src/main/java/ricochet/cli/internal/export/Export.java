package ricochet.cli.internal.export;

import com.google.common.hash.Hashing;
import com.google.common.io.ByteSource;
import com.google.common.io.MoreFiles;
import java.io.IOException;
import java.net.URISyntaxException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import ricochet.Game;
import ricochet.cli.internal.compile.CompiledSketch;
import ricochet.internal.warnings.ClassFile;

/** All that goes into one export of a sketch. */
public final class Export {
  final String name;
  final Path output;
  final boolean debug;
  final Set<String> modules;
  final List<Library> libraries;

  /** The game's classes and files, and Ricochet, by entry name. */
  final Map<String, ByteSource> game;

  final Map<String, ByteSource> thirdParty;

  private final Path sketchFolder;
  private final NeededFiles data;

  /**
   * Gathers an export, and writes nothing yet.
   *
   * @param included files and folders to pack although nothing is seen to name them
   */
  public Export(CompiledSketch sketch, Path output, List<Path> included, boolean debug)
      throws IOException {
    this.output = output.toAbsolutePath().normalize();
    this.debug = debug;
    name = sketch.name();
    sketchFolder = sketch.folder();
    Map<String, byte[]> classFiles = sketch.classes().files();
    List<ClassFile> classes = new ArrayList<>();
    for (byte[] file : classFiles.values()) {
      classes.add(ClassFile.read(file));
    }
    NeededCode code = new NeededCode(classes);
    data = new NeededFiles(sketchFolder, this.output, code.strings, included);
    modules = code.modules();
    libraries = code.libraries(data);
    thirdParty =
        Jars.readClassPath(entry -> libraries.stream().anyMatch(library -> library.owns(entry)));
    game = Jars.read(ricochet(), code::needsOurs);
    classFiles.forEach((entry, bytes) -> game.put(entry, ByteSource.wrap(bytes)));
    packFiles(sketch);
  }

  /** Returns what the author should know: each file from outside the data folder, and warnings. */
  public List<String> remarks() {
    List<String> remarks = new ArrayList<>();
    for (Path file : data.files) {
      if (!file.startsWith(sketchFolder.resolve("data"))) {
        remarks.add("Packed " + Jars.entryName(sketchFolder, file) + ", from outside data.");
      }
    }
    data.warnings.forEach(warning -> remarks.add("Warning: " + warning));
    return remarks;
  }

  /** Writes one jar, in place of any earlier one, and returns it. */
  public Path writeJar() throws IOException {
    Map<String, ByteSource> all = new TreeMap<>(thirdParty);
    all.putAll(game);
    Path work = workFolder();
    try {
      Path draft = work.resolve("game.jar");
      Jars.write(draft, all);
      return Files.move(draft, output, StandardCopyOption.ATOMIC_MOVE);
    } finally {
      Unpacker.discard(work);
    }
  }

  /** Writes an application for this system, and returns the file that starts it. */
  public Path writeApp() throws IOException {
    return new Application(this).write();
  }

  /** Returns a new folder beside the output, from where a finished file moves in one step. */
  Path workFolder() throws IOException {
    Path parent = output.resolveSibling("");
    if (!Files.isDirectory(parent)) {
      Files.createDirectories(parent);
    }
    return Files.createTempDirectory(parent, ".export");
  }

  /** Files keep their places relative to the sketch, so that every name finds what it found. */
  private void packFiles(CompiledSketch sketch) throws IOException {
    Path root = data.root();
    Map<String, String> checksums = new TreeMap<>();
    for (Path file : data.files) {
      ByteSource content = MoreFiles.asByteSource(file);
      game.put(Label.FILES + Jars.entryName(root, file), content);
      checksums.put(Jars.entryName(root, file), content.hash(Hashing.sha256()).toString());
    }
    Label label =
        new Label(
            sketch.constructor().getDeclaringClass().getName(),
            Jars.entryName(root, sketchFolder),
            sketch.lines().outline(),
            debug,
            checksums);
    game.put(Label.ENTRY, ByteSource.wrap(label.bytes()));
  }

  private static Path ricochet() throws IOException {
    try {
      return Path.of(Game.class.getProtectionDomain().getCodeSource().getLocation().toURI());
    } catch (URISyntaxException e) {
      throw new IOException(e);
    }
  }
}
