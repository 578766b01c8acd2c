package ricochet.render.internal.debug;

import java.util.ArrayList;
import java.util.Collection;
import java.util.List;
import ricochet.render.internal.raster.Canvas;
import ricochet.render.internal.raster.Colors;

/** Shows an error, or warnings, across the top of the screen, wrapped to fit. */
public final class Banner {
  private static final int BACKGROUND = 0xF0701820;
  private static final int WARNING_BACKGROUND = 0xD8604408;
  private static final int TEXT_SIZE = 14;
  private static final int LINE = 19;
  private static final int MARGIN = 12;

  private Banner() {}

  /** Takes at most half of the screen, so that the game can still be played. */
  public static void warn(Canvas canvas, Collection<String> warnings) {
    if (!warnings.isEmpty()) {
      draw(canvas, String.join("\n", warnings), WARNING_BACKGROUND, canvas.g.height / 2);
    }
  }

  public static void draw(Canvas canvas, String message) {
    draw(canvas, message, BACKGROUND, canvas.g.height);
  }

  private static void draw(Canvas canvas, String message, int background, int height) {
    canvas.useFont(TEXT_SIZE, Colors.WHITE);
    int room = Math.max(1, (height - 2 * MARGIN) / LINE);
    List<String> lines = new ArrayList<>();
    for (String paragraph : message.replace("\t", "    ").lines().limit(room + 1L).toList()) {
      String rest = paragraph;
      do {
        int end = fitting(canvas, rest, canvas.g.width - 2 * MARGIN);
        lines.add(rest.substring(0, end));
        rest = rest.substring(end).stripLeading();
      } while (!rest.isEmpty() && lines.size() <= room);
    }
    if (lines.size() > room) {
      lines.subList(room, lines.size()).clear();
      lines.set(room - 1, room == 1 ? lines.get(0) : "...");
    }
    canvas.pen.ink(background, Colors.NONE, 0);
    canvas.pen.rect(0, 0, canvas.g.width, lines.size() * LINE + 2 * MARGIN);
    canvas.g.fill(Colors.WHITE);
    for (int i = 0; i < lines.size(); i++) {
      canvas.g.text(lines.get(i), MARGIN, MARGIN + TEXT_SIZE + i * LINE);
    }
  }

  /** Returns how many characters fit on a line, ending at a space if there is one. */
  public static int fitting(Canvas canvas, String text, float width) {
    float left = width;
    for (int i = 0; i < text.length(); i++) {
      left -= canvas.g.textWidth(text.charAt(i));
      if (left < 0 && i > 0) {
        int space = text.lastIndexOf(' ', i);
        return space > 0 && !text.substring(0, space).isBlank() ? space : i;
      }
    }
    return text.length();
  }
}
