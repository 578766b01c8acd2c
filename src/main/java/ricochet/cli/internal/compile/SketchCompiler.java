package ricochet.cli.internal.compile;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.stream.Collectors.joining;

import java.io.IOException;
import java.io.StringWriter;
import java.io.UncheckedIOException;
import java.lang.reflect.Constructor;
import java.lang.reflect.Modifier;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.regex.Pattern;
import javax.tools.JavaCompiler;
import javax.tools.JavaFileObject;
import javax.tools.StandardJavaFileManager;
import javax.tools.StandardLocation;
import javax.tools.ToolProvider;
import processing.core.PApplet;

/** Compiles a sketch in memory, against the launcher's own class path, and finds its main class. */
public final class SketchCompiler {
  private static final List<String> OPTIONS =
      List.of("-proc:none", "-g", "-nowarn", "-Xmaxerrs", "10");

  /** The compiler's advice to pass it flags, which the launcher does not take. */
  private static final Pattern FLAG_ADVICE =
      Pattern.compile("(?m)^Note: .* -X.*\\R|; use -Xmaxerrs .*");

  private SketchCompiler() {}

  /**
   * Compiles the sources. One {@code .java} file brings the classes beside it that it uses.
   *
   * @throws IllegalArgumentException with a message for the sketch's author
   */
  public static CompiledSketch compile(SketchSources sources) {
    try (StandardJavaFileManager files = openFiles()) {
      return compile(sources, files);
    } catch (IOException e) {
      throw new UncheckedIOException("Cannot read " + sources.given() + ": " + e.getMessage(), e);
    }
  }

  /** Compiles through a file manager that is kept, and so has indexed the class path already. */
  public static CompiledSketch compile(SketchSources sources, StandardJavaFileManager files) {
    Path sketch = sources.given();
    Path folder = sources.folder().toAbsolutePath().normalize();
    LineMap lines = LineMap.read(sources.tabs());
    List<JavaFileObject> units = new ArrayList<>();
    if (!sources.tabs().isEmpty()) {
      String java = Preprocessor.toJava(lines, errors -> refusal(sketch, errors));
      units.add(new SourceFile(sources.tabs().get(0), java, /* inEditor= */ true));
    }
    for (Path file : sources.java()) {
      units.add(new SourceFile(file, SourceFile.readJava(file), !sources.tabs().isEmpty()));
    }
    try {
      files.flush();
      // A file's neighbours are in its folder or, when that is their package, in the one above.
      List<Path> neighbours =
          Folders.isJava(sketch) ? List.of(folder, folder.resolve("..").normalize()) : List.of();
      files.setLocationFromPaths(StandardLocation.SOURCE_PATH, neighbours);
      SketchClasses classes = new SketchClasses(folder);
      StringWriter messages = new StringWriter();
      if (!javac()
          .getTask(messages, classes.collectFrom(files), null, OPTIONS, null, units)
          .call()) {
        String errors = FLAG_ADVICE.matcher(messages.toString()).replaceAll("");
        throw refusal(sketch, CompileErrors.inTabs(errors, lines).strip());
      }
      Class<?> main = mainClass(classes.all(), sources);
      return new CompiledSketch(constructor(main), folder, classes, lines);
    } catch (IOException e) {
      throw new UncheckedIOException("Cannot read " + sketch + ": " + e.getMessage(), e);
    }
  }

  public static StandardJavaFileManager openFiles() {
    return javac().getStandardFileManager(null, null, UTF_8);
  }

  private static JavaCompiler javac() {
    JavaCompiler javac = ToolProvider.getSystemJavaCompiler();
    if (javac == null) {
      throw new IllegalArgumentException(
          "This Java has no compiler. Run the launcher with a JDK, version 17 or later.");
    }
    return javac;
  }

  private static IllegalArgumentException refusal(Path sketch, String errors) {
    return new IllegalArgumentException(sketch + " does not compile:\n" + errors);
  }

  private static Class<?> mainClass(List<Class<?>> classes, SketchSources sources) {
    Path sketch = sources.given();
    List<Class<?>> found =
        classes.stream()
            .filter(type -> PApplet.class.isAssignableFrom(type) && !type.isAnonymousClass())
            .filter(type -> !Modifier.isAbstract(type.getModifiers()))
            .toList();
    if (found.isEmpty()) {
      throw new IllegalArgumentException(
          "No class in " + sketch + " is a sketch. Make one extend processing.core.PApplet.");
    }
    String wanted =
        (sources.tabs().isEmpty()
                ? Folders.name(sketch)
                : Preprocessor.className(sources.tabs().get(0)))
            .replaceAll("\\.java$|[-_ ]", "");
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

  static Constructor<? extends PApplet> constructor(Class<?> type) {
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
}
