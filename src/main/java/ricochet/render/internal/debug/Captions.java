package ricochet.render.internal.debug;

import java.util.ArrayList;
import java.util.List;
import ricochet.render.internal.raster.Canvas;
import ricochet.render.internal.raster.Colors;

/** Small print over the game: the overlay's legend, names beside the pointer, and notes. */
public final class Captions {
  static final int BACKGROUND = 0xD8101418;

  private static final int TEXT_SIZE = 12;
  private static final int LINE = 15;
  private static final int PADDING = 5;
  private static final int GAP = 14;
  private static final int MOST_NAMES = 6;

  private record Entry(String word, int color) {}

  private static final List<Entry> LEGEND =
      List.of(
          new Entry("block", Overlay.BLOCK),
          new Entry("overlap", Overlay.OVERLAP),
          new Entry("ignore", Overlay.IGNORE),
          new Entry("body", Overlay.BODY),
          new Entry("parent", Overlay.LINK),
          new Entry("contact", Overlay.CONTACT),
          new Entry("query hit", Overlay.QUERY_HIT),
          new Entry("query miss", Overlay.QUERY_MISS));

  private Captions() {}

  /** Draws the legend in the bottom right corner. */
  public static void legend(Canvas canvas) {
    canvas.useFont(TEXT_SIZE, Colors.WHITE);
    int width = 2 * PADDING - GAP;
    for (Entry entry : LEGEND) {
      width += (int) canvas.g.textWidth(entry.word) + GAP;
    }
    int x = canvas.g.width - width;
    int top = canvas.g.height - LINE - PADDING;
    canvas.pen.ink(BACKGROUND, Colors.NONE, 0);
    canvas.pen.rect(x, top, width, LINE + PADDING);
    for (Entry entry : LEGEND) {
      canvas.g.fill(entry.color);
      canvas.g.text(entry.word, x + PADDING, top + LINE - 1);
      x += (int) canvas.g.textWidth(entry.word) + GAP;
    }
  }

  /** Lists, above the legend, channels that may be misspelt. */
  public static void unusedChannels(Canvas canvas, List<String> channels) {
    List<String> lines =
        channels.stream()
            .limit(MOST_NAMES)
            .map(name -> "No collider has been on channel \"" + name + "\"")
            .toList();
    if (!lines.isEmpty()) {
      canvas.useFont(TEXT_SIZE, Colors.WHITE);
      box(canvas, lines, canvas.g.width, canvas.g.height - (lines.size() + 1) * LINE - 2 * PADDING);
    }
  }

  /** Draws one line at the middle of the top edge. */
  public static void note(Canvas canvas, String note) {
    canvas.useFont(TEXT_SIZE, Colors.WHITE);
    box(canvas, List.of(note), (int) (canvas.g.width - canvas.g.textWidth(note)) / 2 - PADDING, 0);
  }

  /** Lists names beside a screen point, kept on screen. */
  public static void names(Canvas canvas, List<String> names, int x, int y) {
    if (names.isEmpty()) {
      return;
    }
    List<String> lines = new ArrayList<>(names.subList(0, Math.min(names.size(), MOST_NAMES)));
    if (names.size() > MOST_NAMES) {
      lines.add("and " + (names.size() - MOST_NAMES) + " more");
    }
    canvas.useFont(TEXT_SIZE, Colors.WHITE);
    box(canvas, lines, x + GAP, y + GAP);
  }

  /** Draws lines in a box whose top left corner is as near to (x, y) as the screen allows. */
  private static void box(Canvas canvas, List<String> lines, int x, int y) {
    int width = 0;
    for (String line : lines) {
      width = Math.max(width, (int) canvas.g.textWidth(line) + 2 * PADDING);
    }
    int height = lines.size() * LINE + PADDING;
    int left = Math.max(0, Math.min(x, canvas.g.width - width));
    int top = Math.max(0, Math.min(y, canvas.g.height - height));
    canvas.pen.ink(BACKGROUND, Colors.NONE, 0);
    canvas.pen.rect(left, top, width, height);
    canvas.g.fill(Colors.WHITE);
    for (int i = 0; i < lines.size(); i++) {
      canvas.g.text(lines.get(i), left + PADDING, top + (i + 1) * LINE - 1);
    }
  }
}
