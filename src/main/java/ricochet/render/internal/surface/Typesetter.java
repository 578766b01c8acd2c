package ricochet.render.internal.surface;

import java.awt.Color;
import java.awt.Font;
import java.awt.Graphics2D;
import java.awt.Rectangle;
import java.awt.font.FontRenderContext;
import java.awt.font.GlyphVector;
import java.awt.geom.AffineTransform;
import java.awt.geom.Point2D;
import java.awt.image.BufferedImage;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import processing.awt.PGraphicsJava2D;
import processing.core.PFont;
import processing.core.PGraphics;

/**
 * Learns where JAVA2D would put the glyphs of a text, and what they look like. It is a renderer
 * that notes each line instead of drawing it, so alignment and leading are Processing's own.
 */
final class Typesetter extends PGraphicsJava2D {
  /** A glyph of a font, so many pixels of the device from the text's origin. */
  record Place(Font font, int code, float x, float y) {}

  /** A glyph's {@linkplain Surface#mask mask}, and its box from the point where it is put. */
  @SuppressWarnings("ArrayRecordComponent") // Glyphs are never compared.
  record Glyph(int[] dots, int left, int top, int width, int height) {}

  private final List<Place> places = new ArrayList<>();
  private float scale = 1;

  /** Creates one with the hints of a sketch's renderer. */
  Typesetter(PGraphics like) {
    setParent(like.parent);
    setPrimary(false);
    setSize(1, 1);
    beginDraw();
    g2.setRenderingHints(((PGraphicsJava2D) like).g2.getRenderingHints());
  }

  /** Lays a text out. The list is valid until the next call. */
  List<Place> layOut(String text, PFont font, float size, float scale, int alignX, int alignY) {
    this.scale = scale;
    places.clear();
    g2.setTransform(AffineTransform.getScaleInstance(scale, scale));
    textFont(font, size);
    textAlign(alignX, alignY);
    text(text, 0, 0);
    return places;
  }

  /** Draws a glyph of the text that was last laid out. */
  Glyph draw(Place place) {
    FontRenderContext context = g2.getFontRenderContext();
    GlyphVector glyph = place.font.createGlyphVector(context, new int[] {place.code});
    Rectangle box = glyph.getGlyphPixelBounds(0, context, 0, 0);
    box.grow(2, 2);
    BufferedImage image = new BufferedImage(box.width, box.height, BufferedImage.TYPE_INT_ARGB);
    Graphics2D pen = image.createGraphics();
    pen.setRenderingHints(g2.getRenderingHints());
    pen.translate(-box.x, -box.y);
    pen.scale(scale, scale);
    pen.setColor(Color.WHITE);
    pen.drawGlyphVector(glyph, 0, 0);
    pen.dispose();
    int[] dots = image.getRGB(0, 0, box.width, box.height, null, 0, box.width);
    int count = 0;
    for (int i = 0; i < dots.length; i++) {
      int alpha = dots[i] >>> 24;
      if (alpha > 0) {
        dots[count++] = (i / box.width) << 20 | (i % box.width) << 9 | (alpha + (alpha >> 7));
      }
    }
    return new Glyph(Arrays.copyOf(dots, count), box.x, box.y, box.width, box.height);
  }

  @Override
  protected void textLineImpl(char[] buffer, int start, int stop, float x, float y) {
    Font font = g2.getFont();
    FontRenderContext context = g2.getFontRenderContext();
    char[] line = Arrays.copyOfRange(buffer, start, stop);
    GlyphVector glyphs =
        font.hasLayoutAttributes()
            ? font.layoutGlyphVector(context, line, 0, line.length, Font.LAYOUT_LEFT_TO_RIGHT)
            : font.createGlyphVector(context, line);
    for (int i = 0; i < glyphs.getNumGlyphs(); i++) {
      Point2D at = glyphs.getGlyphPosition(i);
      // Processing starts a line at whole coordinates.
      float across = (int) (x + 0.5f) + (float) at.getX();
      float down = (int) (y + 0.5f) + (float) at.getY();
      places.add(new Place(font, glyphs.getGlyphCode(i), across * scale, down * scale));
    }
  }
}
