package ricochet.render.internal.raster;

import java.awt.image.BufferedImage;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.Iterator;
import java.util.LinkedHashMap;
import java.util.Map;
import javax.imageio.ImageIO;
import javax.imageio.stream.MemoryCacheImageInputStream;
import processing.core.PConstants;
import processing.core.PImage;
import ricochet.internal.util.AssetFinder;

/** A game's image files, each read once, and the frames that were lately cut from them. */
public final class Images {
  /** The most pixels kept in cut frames: 16 MB, and as much again in the renderer. */
  static final long MOST_CUT_PIXELS = 4 << 20;

  /** What a frame costs however small it is, in pixels. */
  private static final int OVERHEAD = 256;

  private final AssetFinder files;
  private final Map<String, ImageRegion> loaded = new HashMap<>();

  /** Least recently used first. */
  private final Map<ImageRegion, ImageRegion> cut = new LinkedHashMap<>(16, 0.75f, true);

  private long cutPixels;

  public Images(AssetFinder files) {
    this.files = files;
  }

  ImageRegion load(String file) {
    ImageRegion picture = loaded.get(file);
    if (picture == null) {
      picture = ImageRegion.whole(read(files.find(file)), file);
      loaded.put(file, picture);
    }
    return picture;
  }

  ImageRegion loadKeyed(String file, int colorKey) {
    return loaded.computeIfAbsent(
        file + '\0' + colorKey,
        key -> {
          PImage image = read(files.find(file));
          for (int i = 0; i < image.pixels.length; i++) {
            image.pixels[i] = image.pixels[i] == colorKey ? 0 : image.pixels[i];
          }
          return ImageRegion.whole(image, file);
        });
  }

  /**
   * Returns a frame as an image of its own, where that is safe. Its neighbours on the sheet then
   * cannot bleed into it, and a tint touches only its own pixels.
   */
  ImageRegion isolate(ImageRegion part) {
    if (part.file() == null || part.isWhole() || cost(part) > MOST_CUT_PIXELS / 64) {
      return part;
    }
    ImageRegion own = cut.get(part);
    if (own == null) {
      own =
          ImageRegion.whole(
              part.image().get(part.x(), part.y(), part.width(), part.height()), null);
      cut.put(part, own);
      cutPixels += cost(part);
      for (Iterator<ImageRegion> oldest = cut.keySet().iterator(); cutPixels > MOST_CUT_PIXELS; ) {
        cutPixels -= cost(oldest.next());
        oldest.remove();
      }
    }
    return own;
  }

  private static long cost(ImageRegion part) {
    return (long) part.width() * part.height() + OVERHEAD;
  }

  private static PImage read(Path path) {
    String advice = "Cannot read the image " + path + ". Save it again as PNG, JPEG, GIF or BMP.";
    BufferedImage read;
    try (InputStream in = Files.newInputStream(path)) {
      read = ImageIO.read(new MemoryCacheImageInputStream(in));
    } catch (IOException | RuntimeException damaged) {
      throw new IllegalArgumentException(advice, damaged);
    }
    if (read == null) {
      throw new IllegalArgumentException(advice);
    }
    PImage image = new PImage(read.getWidth(), read.getHeight(), PConstants.ARGB);
    read.getRGB(0, 0, image.width, image.height, image.pixels, 0, image.width);
    if (read.getColorModel().getNumColorComponents() == 1) {
      copyGreys(read, image.pixels);
    }
    return image;
  }

  /** Java takes a file's greys as linear and brightens them, unlike every image editor. */
  private static void copyGreys(BufferedImage from, int[] pixels) {
    int width = from.getWidth();
    int most = (1 << from.getColorModel().getComponentSize(0)) - 1;
    for (int i = 0; i < pixels.length; i++) {
      int grey = from.getRaster().getSample(i % width, i / width, 0) * 255 / most;
      pixels[i] = (pixels[i] & 0xFF000000) | grey * 0x010101;
    }
  }
}
