package breakout;

import processing.core.PGraphics;

/** Capitals and digits built of little bricks, five high. */
final class BlockFont {
  /** Each entry is a letter, then its rows. */
  private static final String[] GLYPHS = {
    "A .##. #..# #### #..# #..#", "B ###. #..# ###. #..# ###.", "C .### #... #... #... .###",
    "D ###. #..# #..# #..# ###.", "E #### #... ###. #... ####", "G .### #... #.## #..# .###",
    "K #..# #.#. ##.. #.#. #..#", "L #... #... #... #... ####", "O .##. #..# #..# #..# .##.",
    "P ###. #..# ###. #... #...", "R ###. #..# ###. #.#. #..#", "S .### #... .##. ...# ###.",
    "T ### .#. .#. .#. .#.", "U #..# #..# #..# #..# .##.", "M #...# ##.## #.#.# #...# #...#",
    "V #...# #...# #...# .#.#. ..#..", "0 ### #.# #.# #.# ###", "1 .#. ##. .#. .#. ###",
    "2 ### ..# ### #.. ###", "3 ### ..# .## ..# ###", "4 #.# #.# ### ..# ..#",
    "5 ### #.. ### ..# ###", "6 ### #.. ### #.# ###", "7 ### ..# ..# ..# ..#",
    "8 ### #.# ### #.# ###", "9 ### #.# ### ..# ###",
  };

  private BlockFont() {}

  /** Draws a text centred on x, with its top at y and a colour for each row. */
  static void paint(PGraphics g, String text, float x, float y, int block) {
    g.noStroke();
    for (int row = 0; row < 5; row++) {
      String line = row(text, row);
      int left = (int) x - (line.length() - 1) * block / 2;
      g.fill(Palette.RAINBOW.get(row));
      for (int i = 0; i < line.length(); i++) {
        if (line.charAt(i) == '#') {
          g.square(left + i * block, y + row * block, block - 1);
        }
      }
    }
  }

  private static String row(String text, int row) {
    StringBuilder line = new StringBuilder();
    for (int i = 0; i < text.length(); i++) {
      String blocks = ".";
      for (String glyph : GLYPHS) {
        if (glyph.charAt(0) == text.charAt(i)) {
          blocks = glyph.split(" ", -1)[row + 1];
        }
      }
      line.append(blocks).append('.');
    }
    return line.toString();
  }
}
