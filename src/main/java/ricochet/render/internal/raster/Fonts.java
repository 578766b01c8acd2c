package ricochet.render.internal.raster;

import java.awt.Font;
import java.awt.FontFormatException;
import java.awt.GraphicsEnvironment;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Set;
import java.util.TreeSet;
import java.util.function.IntFunction;
import org.jspecify.annotations.Nullable;
import processing.core.PFont;
import processing.core.PGraphics;
import ricochet.internal.util.AssetFinder;
import ricochet.internal.util.Names;

/**
 * A game's fonts. P2D draws letters from bitmaps, so each font is kept in the sizes that it is seen
 * in. Sizes are rounded up to one of 57, which bounds what text that grows can cost.
 */
public final class Fonts {
  private static final String DEFAULT_FILE = "/font/ProcessingSansPro-Regular.ttf";
  private static final int LARGEST_EXACT = 48;
  private static final int LARGEST = 192;
  private static final int STRIDE = 16;

  /** One font, in each size that has been asked for. */
  private static final class Face {
    private final IntFunction<PFont> maker;
    private final Map<Integer, PFont> sizes = new HashMap<>();

    Face(IntFunction<PFont> maker) {
      this.maker = maker;
    }

    Face(Font outlines) {
      this(size -> new PFont(outlines.deriveFont((float) size), true));
    }
  }

  private final AssetFinder files;

  /** By file or name; the default font has the empty name. */
  private final Map<String, Face> faces = new HashMap<>();

  public Fonts(AssetFinder files) {
    this.files = files;
  }

  /** Returns a font, null being the default, that is sharp at so many pixels of the device. */
  PFont get(@Nullable String fileOrName, double pixels) {
    Face face = faces.computeIfAbsent(fileOrName == null ? "" : fileOrName, this::load);
    int size = (int) Math.max(1, Math.min(LARGEST, Math.ceil(pixels - 1e-3)));
    if (size > LARGEST_EXACT) {
      size = (size + STRIDE - 1) / STRIDE * STRIDE;
    }
    return face.sizes.computeIfAbsent(size, face.maker::apply);
  }

  private Face load(String name) {
    if (name.isEmpty()) {
      return new Face(processingDefault());
    }
    String lower = name.toLowerCase(Locale.ROOT);
    if (!lower.endsWith(".ttf") && !lower.endsWith(".otf") && !lower.endsWith(".vlw")) {
      return new Face(installed(name));
    }
    Path path = files.find(name);
    try (InputStream in = Files.newInputStream(path)) {
      if (lower.endsWith(".vlw")) {
        PFont bitmaps = new PFont(in);
        return new Face(size -> bitmaps);
      }
      return new Face(Font.createFont(Font.TRUETYPE_FONT, in));
    } catch (IOException | FontFormatException | RuntimeException damaged) {
      throw new IllegalArgumentException(
          "Cannot read the font " + path + ". It is damaged or no font; get it again.", damaged);
    }
  }

  private static Font installed(String name) {
    GraphicsEnvironment system = GraphicsEnvironment.getLocalGraphicsEnvironment();
    Set<String> known = new TreeSet<>(List.of(system.getAvailableFontFamilyNames(Locale.ROOT)));
    if (known.stream().anyMatch(name::equalsIgnoreCase)) {
      return new Font(name, Font.PLAIN, 1);
    }
    for (Font font : system.getAllFonts()) {
      if (name.equalsIgnoreCase(font.getName()) || name.equalsIgnoreCase(font.getPSName())) {
        return font;
      }
      known.add(font.getName());
    }
    throw new IllegalArgumentException(
        "Cannot find \"%s\" among the fonts installed on this computer.%s To use a font on every computer, put its .ttf or .otf file in the sketch's data folder and give that file's name."
            .formatted(name, Names.suggest(name, known)));
  }

  private static Font processingDefault() {
    try (InputStream in = PGraphics.class.getResourceAsStream(DEFAULT_FILE)) {
      return in == null ? installed(Font.SANS_SERIF) : Font.createFont(Font.TRUETYPE_FONT, in);
    } catch (IOException | FontFormatException unreadable) {
      return installed(Font.SANS_SERIF);
    }
  }
}
