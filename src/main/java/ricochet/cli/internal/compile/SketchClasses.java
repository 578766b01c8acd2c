package ricochet.cli.internal.compile;

import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.net.MalformedURLException;
import java.net.URI;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.security.CodeSigner;
import java.security.CodeSource;
import java.security.SecureClassLoader;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import javax.tools.FileObject;
import javax.tools.ForwardingJavaFileManager;
import javax.tools.JavaFileManager;
import javax.tools.JavaFileObject;
import javax.tools.SimpleJavaFileObject;
import org.jspecify.annotations.Nullable;

/** Holds the compiler's output and loads it, so that a run leaves no class files behind. */
public final class SketchClasses extends SecureClassLoader {
  private final Map<String, ByteArrayOutputStream> compiled = new TreeMap<>();
  private final Map<String, String> sourceNames = new TreeMap<>();

  /** Processing's {@code dataPath} fails for a class that has no location. */
  private final CodeSource location;

  SketchClasses(Path folder) throws MalformedURLException {
    super(SketchClasses.class.getClassLoader());
    location = new CodeSource(folder.toUri().toURL(), new CodeSigner[0]);
  }

  private SketchClasses(SketchClasses original) {
    super(original.getParent());
    location = original.location;
    compiled.putAll(original.compiled);
    sourceNames.putAll(original.sourceNames);
  }

  /** Loads a class in a new loader of the same code, where every static field starts afresh. */
  Class<?> loadAfresh(String name) throws ClassNotFoundException {
    return new SketchClasses(this).loadClass(name);
  }

  /** Returns a file manager that reads through {@code files} and writes here. */
  JavaFileManager collectFrom(JavaFileManager files) {
    return new ForwardingJavaFileManager<>(files) {
      @Override
      public JavaFileObject getJavaFileForOutput(
          Location where, String name, JavaFileObject.Kind kind, FileObject source) {
        sourceNames.put(name, source.getName());
        return new SimpleJavaFileObject(URI.create("memory:/" + compiled.size()), kind) {
          @Override
          public OutputStream openOutputStream() {
            return compiled.computeIfAbsent(name, unused -> new ByteArrayOutputStream());
          }
        };
      }
    };
  }

  /** Returns the names of the classes that came from some {@code .java} files. */
  public List<String> namesFrom(List<Path> sources) {
    List<String> wanted = sources.stream().map(Path::toString).toList();
    return names().stream().filter(name -> wanted.contains(sourceNames.get(name))).toList();
  }

  /** Returns every class's binary name, in order. */
  public List<String> names() {
    return List.copyOf(compiled.keySet());
  }

  /** Says whether any class refers to one whose name starts so: {@code org/mockito/}. */
  public boolean mention(String prefix) {
    return compiled.values().stream()
        .anyMatch(code -> code.toString(StandardCharsets.ISO_8859_1).contains(prefix));
  }

  /** Returns the class files, by their names in a jar. */
  public Map<String, byte[]> files() {
    Map<String, byte[]> files = new TreeMap<>();
    compiled.forEach(
        (name, code) -> files.put(name.replace('.', '/') + ".class", code.toByteArray()));
    return files;
  }

  /** Writes the class files into a folder, for another JVM's class path. */
  public void writeTo(Path folder) throws IOException {
    for (Map.Entry<String, byte[]> each : files().entrySet()) {
      Path file = folder.resolve(each.getKey());
      Files.createDirectories(Folders.around(file));
      Files.write(file, each.getValue());
    }
  }

  /** Loads every compiled class, in order of name, without initialising any. */
  List<Class<?>> all() {
    return compiled.entrySet().stream()
        .<Class<?>>map(entry -> own(entry.getKey(), entry.getValue()))
        .toList();
  }

  /** The sketch's own classes come first, ahead of any stale copy on the class path. */
  @Override
  protected Class<?> loadClass(String name, boolean resolve) throws ClassNotFoundException {
    ByteArrayOutputStream code = compiled.get(name);
    return code == null ? super.loadClass(name, resolve) : own(name, code);
  }

  /** The warnings read a sketch's class files. */
  @Override
  public @Nullable InputStream getResourceAsStream(String name) {
    ByteArrayOutputStream code =
        name.endsWith(".class")
            ? compiled.get(name.replaceFirst("\\.class$", "").replace('/', '.'))
            : null;
    return code == null
        ? super.getResourceAsStream(name)
        : new ByteArrayInputStream(code.toByteArray());
  }

  private synchronized Class<?> own(String name, ByteArrayOutputStream code) {
    Class<?> loaded = findLoadedClass(name);
    return loaded != null
        ? loaded
        : defineClass(name, code.toByteArray(), 0, code.size(), location);
  }
}
