package ricochet.cli.internal.export;

import com.google.common.base.Splitter;
import com.google.common.io.ByteSource;
import com.google.common.io.MoreFiles;
import java.io.BufferedOutputStream;
import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Map;
import java.util.TreeMap;
import java.util.function.Predicate;
import java.util.jar.Attributes;
import java.util.jar.JarOutputStream;
import java.util.jar.Manifest;
import java.util.stream.Stream;
import java.util.zip.ZipEntry;
import java.util.zip.ZipFile;

/** Reads the launcher's own class path, and writes jars. Contents are by entry name. */
final class Jars {
  static final String MAIN_CLASS = "ricochet.cli.ExportedGame";

  /** P2D loads OpenGL through JOGL's native code, which reaches into AWT. */
  static final String OPENED = "java.desktop/sun.awt java.desktop/sun.java2d";

  private Jars() {}

  static Map<String, ByteSource> readClassPath(Predicate<String> wanted) throws IOException {
    Map<String, ByteSource> found = new TreeMap<>();
    String classPath = System.getProperty("java.class.path");
    for (String place : Splitter.on(File.pathSeparatorChar).omitEmptyStrings().split(classPath)) {
      if (Files.isRegularFile(Path.of(place))) {
        read(Path.of(place), wanted).forEach(found::putIfAbsent);
      }
    }
    return found;
  }

  /** Reads from a jar, or from a folder of classes. */
  static Map<String, ByteSource> read(Path place, Predicate<String> wanted) throws IOException {
    Map<String, ByteSource> found = new TreeMap<>();
    if (Files.isDirectory(place)) {
      try (Stream<Path> files = Files.walk(place)) {
        files
            .filter(file -> Files.isRegularFile(file) && wanted.test(entryName(place, file)))
            .forEach(file -> found.put(entryName(place, file), MoreFiles.asByteSource(file)));
      }
      return found;
    }
    try (ZipFile jar = new ZipFile(place.toFile())) {
      for (ZipEntry entry : jar.stream().toList()) {
        if (!entry.isDirectory() && wanted.test(entry.getName())) {
          found.put(entry.getName(), ByteSource.wrap(jar.getInputStream(entry).readAllBytes()));
        }
      }
    }
    return found;
  }

  static String entryName(Path root, Path file) {
    return root.relativize(file).toString().replace(File.separatorChar, '/');
  }

  /** Writes a jar, with the notices for what is in it. */
  static void write(Path file, Map<String, ByteSource> contents) throws IOException {
    Manifest manifest = new Manifest();
    Attributes attributes = manifest.getMainAttributes();
    attributes.put(Attributes.Name.MANIFEST_VERSION, "1.0");
    attributes.put(Attributes.Name.MULTI_RELEASE, "true");
    if (contents.containsKey(Label.ENTRY)) {
      attributes.put(Attributes.Name.MAIN_CLASS, MAIN_CLASS);
      attributes.putValue("Enable-Native-Access", "ALL-UNNAMED");
      attributes.putValue("Add-Opens", OPENED);
    }
    Map<String, ByteSource> all = new TreeMap<>(contents);
    Notices.of(contents.keySet())
        .forEach((name, text) -> all.put(Notices.IN_JAR + name, ByteSource.wrap(text)));
    // JOGL looks up the folder of its natives, and the JVM crashes if that has no entry.
    for (String name : contents.keySet()) {
      for (int end = name.indexOf('/'); end >= 0; end = name.indexOf('/', end + 1)) {
        all.put(name.substring(0, end + 1), ByteSource.empty());
      }
    }
    try (JarOutputStream jar =
        new JarOutputStream(new BufferedOutputStream(Files.newOutputStream(file)), manifest)) {
      for (Map.Entry<String, ByteSource> entry : all.entrySet()) {
        jar.putNextEntry(new ZipEntry(entry.getKey()));
        entry.getValue().copyTo(jar);
      }
    }
  }
}
