package ricochet.cli.internal.live;

import java.awt.Color;
import java.awt.Font;
import java.awt.Graphics2D;
import java.awt.RenderingHints;
import java.awt.image.BufferedImage;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;
import processing.core.PConstants;
import processing.core.PGraphics;
import processing.core.PImage;

/**
 * An error or progress across the top of a window, whether or not its sketch has a game. The font
 * has a fixed width, so that the compiler's caret stands under its column.
 */
final class Notice {
  private static final Color ERROR = new Color(0xF0701820, true);
  private static final Color PLAIN = new Color(0xF0101418, true);
  private static final Color BAR = new Color(0x2F7DD1);
  private static final int TEXT_SIZE = 13;
  private static final int COLUMN = 8;
  private static final int LINE = 17;
  private static final int MARGIN = 10;

  private final String text;
  private final Color background;
  private final double done;
  private @Nullable PImage picture;

  private Notice(String text, Color background, double done) {
    this.text = text;
    this.background = background;
    this.done = done;
  }

  static Notice error(String text) {
    return new Notice(text, ERROR, 0);
  }

  static Notice progress(long step, long last) {
    return new Notice(
        "Playing again: step " + step + " of " + last, PLAIN, (double) step / Math.max(1, last));
  }

  /** Leaves the sketch's style and matrix as they were. */
  void draw(PGraphics g) {
    if (picture == null || picture.width != g.width * g.pixelDensity) {
      picture = render(g.width, g.height / 2, g.pixelDensity);
    }
    g.push();
    g.resetMatrix();
    g.imageMode(PConstants.CORNER);
    g.blendMode(PConstants.BLEND);
    g.noTint();
    g.image(picture, 0, 0, g.width, (float) picture.height / g.pixelDensity);
    g.pop();
  }

  private PImage render(int width, int mostHeight, int density) {
    List<String> lines = wrap(Math.max(1, (width - 2 * MARGIN) / COLUMN));
    int shown = Math.min(lines.size(), Math.max(1, (mostHeight - 2 * MARGIN) / LINE));
    int height = shown * LINE + 2 * MARGIN;
    BufferedImage image =
        new BufferedImage(width * density, height * density, BufferedImage.TYPE_INT_ARGB);
    Graphics2D pen = image.createGraphics();
    pen.scale(density, density);
    pen.setRenderingHint(
        RenderingHints.KEY_TEXT_ANTIALIASING, RenderingHints.VALUE_TEXT_ANTIALIAS_ON);
    pen.setColor(background);
    pen.fillRect(0, 0, width, height);
    pen.setColor(BAR);
    pen.fillRect(0, 0, (int) (width * done), height);
    pen.setColor(Color.WHITE);
    pen.setFont(new Font(Font.MONOSPACED, Font.PLAIN, TEXT_SIZE));
    for (int i = 0; i < shown; i++) {
      boolean cut = i > 0 && i == shown - 1 && shown < lines.size();
      pen.drawString(
          cut ? "... The console has the rest." : lines.get(i),
          MARGIN,
          MARGIN + TEXT_SIZE + i * LINE);
    }
    pen.dispose();
    PImage result = new PImage(image.getWidth(), image.getHeight(), PConstants.ARGB);
    image.getRGB(0, 0, result.width, result.height, result.pixels, 0, result.width);
    return result;
  }

  private List<String> wrap(int columns) {
    List<String> lines = new ArrayList<>();
    for (String line : text.replace("\t", "  ").lines().toList()) {
      for (int at = 0; at < line.length(); at += columns) {
        lines.add(line.substring(at, Math.min(line.length(), at + columns)));
      }
    }
    return lines;
  }
}
