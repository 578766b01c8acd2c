package ricochet.cli;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.stream.Collectors.joining;

import java.io.IOException;
import java.io.StringWriter;
import java.io.UncheckedIOException;
import java.lang.reflect.Constructor;
import java.lang.reflect.Modifier;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.regex.Pattern;
import javax.tools.JavaCompiler;
import javax.tools.JavaFileObject;
import javax.tools.SimpleJavaFileObject;
import javax.tools.StandardJavaFileManager;
import javax.tools.StandardLocation;
import javax.tools.ToolProvider;
import processing.core.PApplet;
import ricochet.data.internal.text.TextFile;

/** Compiles a sketch in memory, against the launcher's own class path, and finds its main class. */
final class SketchCompiler {
  private static final List<String> OPTIONS =
      List.of("-proc:none", "-g", "-nowarn", "-Xmaxerrs", "10");

  /** The compiler's advice to pass it flags, which the launcher does not take. */
  private static final Pattern FLAG_ADVICE =
      Pattern.compile("(?m)^Note: .* -X.*\\R|; use -Xmaxerrs .*");

  private static final int LARGEST_SOURCE_MEBIBYTES = 16;

  private SketchCompiler() {}

  /**
   * Compiles a folder, or one file with the classes beside it that it uses.
   *
   * @throws IllegalArgumentException with a message for the sketch's author
   */
  static CompiledSketch compile(Path sketch) {
    List<Path> sources = SketchSources.of(sketch);
    Path whole = sketch.toAbsolutePath().normalize();
    Path folder = Files.isDirectory(whole) ? whole : whole.resolveSibling("");
    JavaCompiler javac = ToolProvider.getSystemJavaCompiler();
    if (javac == null) {
      throw new IllegalArgumentException(
          "This Java has no compiler. Run the launcher with a JDK, version 17 or later.");
    }
    try (StandardJavaFileManager files = javac.getStandardFileManager(null, null, UTF_8)) {
      // A file's neighbours are in its folder or, when that is their package, in the one above.
      List<Path> neighbours =
          folder.equals(whole) ? List.of() : List.of(folder, folder.resolve("..").normalize());
      files.setLocationFromPaths(StandardLocation.SOURCE_PATH, neighbours);
      SketchClasses classes = new SketchClasses(folder);
      StringWriter messages = new StringWriter();
      List<JavaFileObject> units = sources.stream().<JavaFileObject>map(SourceFile::new).toList();
      if (!javac.getTask(messages, classes.collectFrom(files), null, OPTIONS, null, units).call()) {
        throw new IllegalArgumentException(
            sketch
                + " does not compile:\n"
                + FLAG_ADVICE.matcher(messages.toString()).replaceAll("").strip());
      }
      return new CompiledSketch(constructor(mainClass(classes.all(), sketch)), folder);
    } catch (IOException e) {
      throw new UncheckedIOException("Cannot read " + sketch + ": " + e.getMessage(), e);
    }
  }

  private static Class<?> mainClass(List<Class<?>> classes, Path sketch) {
    List<Class<?>> found =
        classes.stream()
            .filter(type -> PApplet.class.isAssignableFrom(type) && !type.isAnonymousClass())
            .filter(type -> !Modifier.isAbstract(type.getModifiers()))
            .toList();
    if (found.isEmpty()) {
      throw new IllegalArgumentException(
          "No class in " + sketch + " is a sketch. Make one extend processing.core.PApplet.");
    }
    String wanted = SketchSources.name(sketch).replaceAll("\\.java$|[-_ ]", "");
    List<Class<?>> named =
        found.stream()
            .filter(type -> type.getSimpleName().replace("_", "").equalsIgnoreCase(wanted))
            .toList();
    List<Class<?>> best = named.isEmpty() ? found : named;
    if (best.size() > 1) {
      throw new IllegalArgumentException(
          "%s holds several sketches: %s. Give the folder or the .java file of one."
              .formatted(sketch, best.stream().map(Class::getName).collect(joining(", "))));
    }
    return best.get(0);
  }

  private static Constructor<? extends PApplet> constructor(Class<?> type) {
    try {
      Constructor<? extends PApplet> constructor =
          type.asSubclass(PApplet.class).getDeclaredConstructor();
      constructor.setAccessible(true);
      return constructor;
    } catch (NoSuchMethodException e) {
      throw new IllegalArgumentException(
          "Cannot start "
              + type.getName()
              + ". Make it a top-level class with a constructor that takes no arguments.",
          e);
    }
  }

  /** Source text without the byte order mark that some editors write and javac refuses. */
  private static final class SourceFile extends SimpleJavaFileObject {
    private final Path path;
    private final String text;

    SourceFile(Path path) {
      super(path.toUri(), Kind.SOURCE);
      this.path = path;
      this.text = TextFile.read(path, LARGEST_SOURCE_MEBIBYTES, "a Java file");
    }

    @Override
    public String getName() {
      return path.toString();
    }

    @Override
    public CharSequence getCharContent(boolean ignoreEncodingErrors) {
      return text;
    }
  }
}
