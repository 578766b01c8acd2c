package ricochet.render.internal.surface;

import java.awt.Font;
import java.awt.Rectangle;
import java.util.Arrays;
import java.util.List;
import org.jspecify.annotations.Nullable;
import processing.core.PFont;
import processing.core.PGraphics;
import ricochet.render.internal.surface.Typesetter.Glyph;
import ricochet.render.internal.surface.Typesetter.Place;

/** Draws upright text from kept layouts and glyphs. As in JAVA2D, a glyph lies at whole pixels. */
public final class TextRasterizer {
  /** In pixels. JAVA2D fills much larger letters as outlines, which move by fractions. */
  private static final double LARGEST = 80;

  private static final long MOST_BYTES = 8 << 20;

  /** About what an entry costs besides its arrays' elements, in bytes. */
  private static final int OVERHEAD = 160;

  /** In pixels. A larger text is drawn glyph by glyph. */
  private static final int LARGEST_STAMP = 1 << 13;

  private record Text(String text, PFont font, float size, float scale, int alignX, int alignY) {}

  private record Letter(Font font, float scale, int code) {}

  /** Glyphs, and for each its x and y from the text's origin. */
  private static final class Layout {
    final Glyph[] glyphs;
    final float[] xy;

    /** JAVA2D starts text at a whole pixel, unless it is scaled. */
    final boolean startsWhole;

    /** All of a short text that starts whole, in white, and its corner from the origin. */
    @Nullable Stamp stamp;

    int left;
    int top;

    Layout(int count, boolean startsWhole) {
      this.startsWhole = startsWhole;
      glyphs = new Glyph[count];
      xy = new float[2 * count];
    }
  }

  private final Surface surface;
  private final PGraphics g;
  private final BoundedCache<Text, Layout> layouts = new BoundedCache<>(MOST_BYTES);
  private final BoundedCache<Letter, Glyph> glyphs = new BoundedCache<>(MOST_BYTES);
  private @Nullable Typesetter typesetter;
  private @Nullable Layout selected;

  public TextRasterizer(Surface surface, PGraphics g) {
    this.surface = surface;
    this.g = g;
  }

  /** Call this at the start of a frame. */
  public void begin() {
    layouts.nextFrame();
  }

  /** Chooses the text that {@link #draw} draws, or returns false if Processing must draw it. */
  public boolean select(String text, PFont font, float size, float scale, int alignX, int alignY) {
    if (size * scale > LARGEST || font.getNative() == null) {
      return false;
    }
    Text key = new Text(text, font, size, scale, alignX, alignY);
    selected = layouts.get(key);
    if (selected == null && !Font.textRequiresLayout(text.toCharArray(), 0, text.length())) {
      selected = layOut(key);
      long stampBytes = selected.stamp == null ? 0 : 4L * selected.stamp.pixels.length;
      if (layouts.isRecurring(key)
          && layouts.reserve(OVERHEAD + 14L * text.length() + stampBytes)) {
        layouts.put(key, selected);
      }
    }
    return selected != null;
  }

  /** Draws it with its origin at (x, y). */
  public void draw(double x, double y, int color) {
    Layout layout = selected;
    if (layout == null) {
      return;
    }
    double fromX = layout.startsWhole ? Math.floor(x + 0.5) : x;
    double fromY = layout.startsWhole ? Math.floor(y + 0.5) : y;
    if (layout.stamp != null) {
      int left = (int) fromX + layout.left;
      surface.stamp(
          layout.stamp, left, (int) fromY + layout.top, LARGEST_STAMP, LARGEST_STAMP, color);
      return;
    }
    int pixel = Pixels.premultiply(color);
    for (int i = 0; i < layout.glyphs.length; i++) {
      Glyph glyph = layout.glyphs[i];
      int left = (int) Math.floor(fromX + layout.xy[2 * i] + 0.5) + glyph.left();
      int top = (int) Math.floor(fromY + layout.xy[2 * i + 1] + 0.5) + glyph.top();
      surface.mask(glyph.dots(), left, top, glyph.width(), glyph.height(), pixel);
    }
  }

  private Layout layOut(Text key) {
    if (typesetter == null) {
      typesetter = new Typesetter(g);
    }
    List<Place> places =
        typesetter.layOut(key.text, key.font, key.size, key.scale, key.alignX, key.alignY);
    Layout layout = new Layout(places.size(), key.scale == 1);
    for (int i = 0; i < places.size(); i++) {
      Place place = places.get(i);
      Letter letter = new Letter(place.font(), key.scale, place.code());
      Glyph glyph = glyphs.get(letter);
      if (glyph == null) {
        glyph = typesetter.draw(place);
        while (!glyphs.reserve(OVERHEAD + 4L * glyph.dots().length)) {
          glyphs.clear();
          layouts.clear(); // They would keep the old glyphs alive.
        }
        glyphs.put(letter, glyph);
      }
      layout.glyphs[i] = glyph;
      layout.xy[2 * i] = place.x();
      layout.xy[2 * i + 1] = place.y();
    }
    if (layout.startsWhole) {
      compose(layout);
    }
    return layout;
  }

  /** Joins the glyphs into one stamp, if that is small. */
  private void compose(Layout layout) {
    Rectangle[] boxes = new Rectangle[layout.glyphs.length];
    Rectangle all = new Rectangle(0, 0, -1, -1);
    for (int i = 0; i < boxes.length; i++) {
      Glyph glyph = layout.glyphs[i];
      boxes[i] = new Rectangle(glyph.left(), glyph.top(), glyph.width(), glyph.height());
      boxes[i].translate(Math.round(layout.xy[2 * i]), Math.round(layout.xy[2 * i + 1]));
      all.add(boxes[i]);
    }
    if (all.isEmpty() || (long) all.width * all.height > LARGEST_STAMP) {
      return;
    }
    int[] patch = surface.patch;
    Arrays.fill(patch, 0, all.width * all.height, 0);
    for (int i = 0; i < boxes.length; i++) {
      int corner = (boxes[i].y - all.y) * all.width + boxes[i].x - all.x;
      for (int dot : layout.glyphs[i].dots()) {
        int at = corner + (dot >>> 20) * all.width + ((dot >>> 9) & 0x7FF);
        patch[at] = Pixels.over(patch[at], Pixels.scale(Surface.NO_TINT, dot & 0x1FF));
      }
    }
    layout.stamp = Stamp.trimmed(patch, all.width, all.height);
    layout.left = all.x;
    layout.top = all.y;
  }
}
