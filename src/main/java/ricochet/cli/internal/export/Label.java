package ricochet.cli.internal.export;

import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.util.Map;
import java.util.Properties;
import java.util.TreeMap;

/**
 * What an export says of itself. Only the code that was packed with it reads it.
 *
 * @param sketch the binary name of the sketch's class
 * @param folder the sketch's folder among the packed files, which may begin above it
 * @param tabs the outline of its {@code LineMap}
 * @param files the checksum of each packed file, by its name
 */
public record Label(
    String sketch, String folder, String tabs, boolean debug, Map<String, String> files) {
  static final String ENTRY = "ricochet-game/label.properties";
  static final String FILES = "ricochet-game/files/";

  private static final String FILE_KEY = "file.";

  /** Reads the label of the export that is running. */
  public static Label ofThisGame() throws IOException {
    try (InputStream in = Label.class.getResourceAsStream("/" + ENTRY)) {
      if (in == null) {
        throw new IOException("there is no game in this jar");
      }
      return read(in);
    }
  }

  static Label read(InputStream in) throws IOException {
    Properties all = new Properties();
    all.load(in);
    Map<String, String> files = new TreeMap<>();
    for (String key : all.stringPropertyNames()) {
      if (key.startsWith(FILE_KEY)) {
        files.put(key.substring(FILE_KEY.length()), all.getProperty(key, ""));
      }
    }
    return new Label(
        all.getProperty("sketch", ""),
        all.getProperty("folder", ""),
        all.getProperty("tabs", ""),
        Boolean.parseBoolean(all.getProperty("debug")),
        files);
  }

  byte[] bytes() throws IOException {
    Properties all = new Properties();
    all.putAll(Map.of("sketch", sketch, "folder", folder, "tabs", tabs, "debug", "" + debug));
    files.forEach((name, checksum) -> all.put(FILE_KEY + name, checksum));
    ByteArrayOutputStream out = new ByteArrayOutputStream();
    all.store(out, null);
    return out.toByteArray();
  }
}
