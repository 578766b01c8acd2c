package asteroids;

import processing.core.PGraphics;

/** Capitals and digits made of glowing lines, as on a vector display. */
final class Lettering {
  /** Each entry is a letter, then its strokes as x and y digits on a grid 4 wide and 6 high. */
  private static final String[] GLYPHS = {
    "A 0602204246 0444",
    "D 00304145360600",
    "E 40000646 0333",
    "G 4130100105163645 454323",
    "I 0040 2026 0646",
    "M 0600234046",
    "O 103041453616050110",
    "P 06003041423303",
    "R 06003041423303 2346",
    "S 40100102133344453606",
    "T 0040 2026",
    "U 000516364540",
    "V 002640",
    "W 0006234640",
    "0 103041453616050110",
    "1 112026 1636",
    "2 01103041420506 0646",
    "3 003041423344453606 1333",
    "4 000444 3136",
    "5 4000033344453606",
    "6 301001051636454433 3303",
    "7 004016",
    "8 13020110304142331304051636454433",
    "9 163645413010010213 1343",
  };

  private Lettering() {}

  /** Returns the width of a text whose letters are {@code height} pixels high. */
  static float width(String text, float height) {
    return (text.length() - 1 / 3f) * height;
  }

  /** Draws a text centred on the screen, with its top at y. */
  static void heading(PGraphics g, String text, float y, float height, int color) {
    paint(g, text, (g.width - width(text, height)) / 2, y, height, color);
  }

  /** Draws a text from its top left corner. A letter that has no glyph is a space. */
  static void paint(PGraphics g, String text, float x, float y, float height, int color) {
    Neon.glow(
        g,
        color,
        1 + height / 22,
        1,
        () -> {
          for (int i = 0; i < text.length(); i++) {
            trace(g, text.charAt(i), x + i * height, y, height / 6);
          }
        });
  }

  private static void trace(PGraphics g, char letter, float x, float y, float unit) {
    for (String glyph : GLYPHS) {
      if (glyph.charAt(0) == letter) {
        for (String stroke : glyph.substring(2).split(" ", -1)) {
          g.beginShape();
          for (int i = 0; i < stroke.length(); i += 2) {
            g.vertex(x + (stroke.charAt(i) - '0') * unit, y + (stroke.charAt(i + 1) - '0') * unit);
          }
          g.endShape();
        }
      }
    }
  }
}
