package ricochet.cli.internal.export;

import static java.nio.charset.StandardCharsets.ISO_8859_1;

import java.io.IOException;
import java.io.InputStream;
import java.lang.module.ModuleFinder;
import java.lang.module.ModuleReference;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import java.util.TreeSet;
import java.util.regex.Pattern;
import ricochet.internal.warnings.ClassFile;

/** Which libraries, parts of Ricochet and Java modules a game needs, going by its class files. */
final class NeededCode {
  private static final Set<String> ALWAYS =
      Set.of("Processing core", "Guava", "JBox2D", "Jackson Core", "picocli");

  /** The classes of the launcher that play a sketch. */
  private static final Pattern PLAYER =
      Pattern.compile(
          "ricochet/cli/((?!\\w+Command|Starter|LiveRun|MapCheck|ChannelsSummary)\\w+"
              + "|internal/compile/(Playable|LineMap|Folders)|internal/export/(Label|Unpacker))"
              + "(\\$.*)?\\.class");

  /** The uses that make a game look for gamepads. */
  private static final Pattern PADS =
      Pattern.compile(
          "ricochet\\.input\\.(Keys#(PAD_.*|valueOf .*)|Input#(movement|pad|hasPad) .*|PadChange.*)"
              + "|ricochet\\.actor\\.PlayerController#<init> \\(I\\)V|ricochet\\.ui\\..*");

  final Set<String> strings = new TreeSet<>();

  /** Binary names of classes, and "class#member descriptor". */
  private final Set<String> uses = new TreeSet<>();

  NeededCode(List<ClassFile> classes) {
    for (ClassFile file : classes) {
      strings.addAll(file.strings());
      uses.addAll(file.classes());
      file.members()
          .forEach(
              member -> uses.add(member.owner() + "#" + member.name() + " " + member.descriptor()));
    }
  }

  List<Library> libraries(NeededFiles data) throws IOException {
    Set<String> names = new TreeSet<>(ALWAYS);
    if (strings.stream().anyMatch(string -> string.startsWith("processing.opengl."))
        || uses("processing.opengl.")) {
      names.add("JOGL and GlueGen");
    }
    if (uses("ricochet.Game#loadChannels") || uses("ricochet.Game#watchChannels")) {
      names.add("SnakeYAML Engine");
    }
    if (uses.stream().anyMatch(PADS.asMatchPredicate())) {
      names.add("LWJGL");
    }
    if (data.words.contains("zstd")) {
      names.add("Aircompressor");
    }
    for (Path file : data.files) {
      // A sound is known by its first bytes, whatever its name. A JPEG's second byte is lower.
      try (InputStream in = Files.newInputStream(file)) {
        String magic = new String(in.readNBytes(4), ISO_8859_1);
        if (magic.equals("OggS")) {
          names.add("JOrbis");
        } else if (magic.matches("(?s)(ID3|\\xFF[\\xE0-\\xFD]).*")) {
          names.add("JLayer");
        }
      }
    }
    List<Library> needed = new ArrayList<>();
    for (Library library : Library.ALL) {
      if (names.contains(library.name())
          || library.prefixes().stream().anyMatch(prefix -> uses(prefix.replace('/', '.')))) {
        needed.add(library);
      }
    }
    return needed;
  }

  /** Says whether an entry of Ricochet's jar belongs in the export. */
  boolean needsOurs(String entry) {
    if (entry.startsWith("ricochet/cli/")) {
      return PLAYER.matcher(entry).matches();
    }
    return entry.startsWith("ricochet/testing/")
        ? uses("ricochet.testing.")
        : entry.startsWith("ricochet/");
  }

  Set<String> modules() {
    Set<String> modules = new TreeSet<>(List.of("java.desktop", "java.logging", "jdk.unsupported"));
    if (strings.stream().anyMatch(string -> string.startsWith("https:"))) {
      modules.add("jdk.crypto.ec");
    }
    Set<String> packages = new TreeSet<>();
    uses.forEach(use -> packages.add(use.substring(0, Math.max(0, use.lastIndexOf('.')))));
    for (ModuleReference module : ModuleFinder.ofSystem().findAll()) {
      if (module.descriptor().packages().stream().anyMatch(packages::contains)) {
        modules.add(module.descriptor().name());
      }
    }
    return modules;
  }

  private boolean uses(String prefix) {
    return uses.stream().anyMatch(use -> use.startsWith(prefix));
  }
}
