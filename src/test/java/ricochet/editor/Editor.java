package ricochet.editor;

import java.io.File;
import java.io.IOException;
import java.io.PrintWriter;
import java.io.StringWriter;
import java.io.Writer;
import java.lang.invoke.MethodHandles;
import java.lang.invoke.MethodType;
import java.net.URISyntaxException;
import java.net.URL;
import java.net.URLClassLoader;
import java.nio.file.Files;
import java.nio.file.Path;
import org.eclipse.jdt.core.compiler.batch.BatchCompiler;
import processing.core.PApplet;
import processing.mode.java.preproc.PdePreprocessor;
import processing.mode.java.preproc.PreprocessorResult;

/** What the Processing editor's Run button does, with Ricochet.zip unpacked in its sketchbook. */
public final class Editor {
  static final Path SKETCHBOOK = Path.of("target", "sketchbook").toAbsolutePath();
  static final Path LIBRARY = SKETCHBOOK.resolve("libraries/Ricochet");
  static final Path JAR = LIBRARY.resolve("library/Ricochet.jar");

  private Editor() {}

  /** Builds a sketch against core and the library's jar alone, or throws the editor's errors. */
  public static PApplet build(String name, String pde) throws Exception {
    Path folder = Files.createDirectories(SKETCHBOOK.resolve("built").resolve(name));
    compile(Files.writeString(folder.resolve(name + ".java"), preprocess(name, pde)), folder);
    ClassLoader loader =
        new URLClassLoader(new URL[] {folder.toUri().toURL()}, Editor.class.getClassLoader());
    return loader.loadClass(name).asSubclass(PApplet.class).getConstructor().newInstance();
  }

  /** Returns the jar that a class came from. */
  static Path jarOf(Class<?> type) throws URISyntaxException {
    return Path.of(type.getProtectionDomain().getCodeSource().getLocation().toURI());
  }

  private static String preprocess(String name, String pde) {
    StringWriter java = new StringWriter();
    PreprocessorResult result;
    try {
      // A direct call does not compile: write declares an exception whose jar is unpublished.
      result =
          (PreprocessorResult)
              MethodHandles.publicLookup()
                  .findVirtual(
                      PdePreprocessor.class,
                      "write",
                      MethodType.methodType(PreprocessorResult.class, Writer.class, String.class))
                  .invoke(PdePreprocessor.builderFor(name).setTabSize(2).build(), java, pde);
    } catch (Throwable e) {
      throw new IllegalArgumentException("The preprocessor refused " + name, e);
    }
    if (!result.getPreprocessIssues().isEmpty()) {
      var issue = result.getPreprocessIssues().get(0);
      throw new IllegalArgumentException(name + ".pde:" + issue.getLine() + ": " + issue.getMsg());
    }
    return java.toString();
  }

  private static void compile(Path source, Path folder) throws IOException, URISyntaxException {
    String[] arguments = {
      "-source",
      "11",
      "-target",
      "11",
      "-encoding",
      "UTF-8",
      "-g",
      "-nowarn",
      "-proc:none",
      "-classpath",
      jarOf(PApplet.class) + File.pathSeparator + JAR,
      "-d",
      folder.toString(),
      source.toString()
    };
    try (StringWriter messages = new StringWriter()) {
      PrintWriter out = new PrintWriter(messages);
      if (!BatchCompiler.compile(arguments, out, out, null)) {
        throw new IllegalArgumentException(messages.toString());
      }
    }
  }
}
