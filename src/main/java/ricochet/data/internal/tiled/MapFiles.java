package ricochet.data.internal.tiled;

import static ricochet.data.internal.text.Wording.quote;

import com.fasterxml.jackson.core.JsonParser;
import com.fasterxml.jackson.core.JsonToken;
import com.google.common.base.Ascii;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.InvalidPathException;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.Iterator;
import java.util.List;
import java.util.Map;
import java.util.function.Consumer;
import java.util.function.Function;
import javax.imageio.ImageIO;
import javax.imageio.ImageReader;
import javax.imageio.stream.ImageInputStream;
import javax.imageio.stream.MemoryCacheImageInputStream;
import ricochet.data.internal.text.FileBytes;
import ricochet.data.internal.text.JsonTree;
import ricochet.data.internal.text.Node;

/** Reads each file of one map once, within the limits. */
public final class MapFiles {
  /** An image by the name that the game finds it under, and its size in pixels. */
  record Image(String name, int width, int height) {}

  final MapLimits limits = new MapLimits();
  private final Function<Path, String> naming;
  private final Consumer<Path> opening;
  private final Map<Path, Element> documents = new HashMap<>();
  private final Map<Path, Image> images = new HashMap<>();

  /**
   * Creates one.
   *
   * @param naming gives the name by which the game finds a file
   * @param opening hears of each map, tileset and template before it is read
   */
  public MapFiles(Function<Path, String> naming, Consumer<Path> opening) {
    this.naming = naming;
    this.opening = opening;
  }

  /** Says whether a file is Tiled's: by its extension, or for ".json" by its outermost keys. */
  public static boolean recognises(Path file) {
    if (isXml(file) || hasExtension(file, "tmj|tsj|tj")) {
      return true;
    }
    if (!hasExtension(file, "json") || !Files.isRegularFile(file)) {
      return false;
    }
    try (JsonParser parser = JsonTree.JSON.createParser(file.toFile())) {
      parser.nextToken();
      while (parser.nextToken() == JsonToken.FIELD_NAME
          && !parser.currentName().equals("entities")) {
        if (List.of("layers", "tilesets", "orientation", "infinite", "height", "tilewidth")
            .contains(parser.currentName())) {
          return true;
        }
        parser.nextToken();
        parser.skipChildren();
      }
      return false;
    } catch (IOException notJson) {
      return false; // The reader of scenes will say what is wrong.
    }
  }

  /** Returns a file's root, which must be a "map", "tileset" or "template" as asked. */
  Element open(Path file, String type) {
    Element root = documents.get(file);
    if (root == null) {
      opening.accept(file);
      byte[] bytes = FileBytes.read(file, MapLimits.MEBIBYTES, "a " + type);
      limits.bytes.take(bytes.length, new Node(file, 0, "", null));
      root =
          new Element(
              isXml(file)
                  ? XmlTree.read(file, bytes, limits)
                  : JsonTree.read(file, bytes, MapLimits.TEXT_LENGTH, new JsonTiles(file, limits)));
      documents.put(file, root);
    }
    String found = root.text("type", type);
    if (!found.equals(type)) {
      throw root.node()
          .fault("This is a %s, not a %s. Give the %2$s's file.".formatted(quote(found), type));
    }
    return root;
  }

  /** Opens the file that a value names. */
  Element open(Node source, String type) {
    return open(existing(source, type), type);
  }

  /** Returns the game's name for the file that a value names, which need not exist. */
  String name(Node source) {
    return naming.apply(resolve(source));
  }

  Image image(Node source) {
    return images.computeIfAbsent(existing(source, "image"), path -> measure(path, source));
  }

  /** A path is relative to the file that names it. */
  static Path resolve(Node source) {
    try {
      return source.file().resolveSibling(source.text().replace('\\', '/')).normalize();
    } catch (InvalidPathException e) {
      throw source.mustBe("a file's name");
    }
  }

  private Path existing(Node source, String what) {
    Path file = resolve(source);
    if (!documents.containsKey(file) && !images.containsKey(file)) {
      limits.files.take(1, source);
      if (!Files.isRegularFile(file)) {
        opening.accept(file);
        throw source.fault(
            "The %s %s is missing. Put it at %s, or choose it again in Tiled."
                .formatted(what, quote(source.text()), file));
      }
    }
    return file;
  }

  /** Reads only the header. Tiled too trusts that over the size in a tileset. */
  private Image measure(Path file, Node source) {
    try (InputStream bytes = Files.newInputStream(file);
        ImageInputStream in = new MemoryCacheImageInputStream(bytes)) {
      Iterator<ImageReader> readers = ImageIO.getImageReaders(in);
      ImageReader reader = readers.next();
      reader.setInput(in);
      Image image = new Image(naming.apply(file), reader.getWidth(0), reader.getHeight(0));
      reader.dispose();
      if (Math.max(image.width, image.height) <= MapLimits.IMAGE_SIDE) {
        return image;
      }
    } catch (IOException | RuntimeException e) { // Also if no reader knows it.
      throw source.fault(
          "Cannot read the image %s. Save it again as PNG, JPEG, GIF or BMP.".formatted(file));
    }
    throw source.fault(
        "The image %s is over the limit of 8,192 pixels a side. Split it.".formatted(file));
  }

  private static boolean isXml(Path file) {
    return hasExtension(file, "tmx|tsx|tx|xml");
  }

  private static boolean hasExtension(Path file, String choices) {
    return Ascii.toLowerCase(file.toString()).matches("(?s).*\\.(" + choices + ")");
  }
}
