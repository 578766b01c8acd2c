package ricochet.render.internal.timeline;

import static ricochet.render.internal.timeline.Theme.LINE;
import static ricochet.render.internal.timeline.Theme.MARGIN;

import java.util.ArrayList;
import java.util.List;
import ricochet.render.internal.debug.Banner;
import ricochet.render.internal.raster.Canvas;

/** Draws the inspector's rows down the right side, wrapped, and scrolled by whole lines. */
final class InspectorPanel {
  private static final int TITLE_SIZE = 15;
  private static final int ABOVE_HEADING = 9;
  private static final int MOST_LINES_A_ROW = 16;
  private static final double LABEL_SHARE = 0.36;

  private final Buttons buttons;

  /** In pixels. */
  private int scrolled;

  private int mostScrolled;

  InspectorPanel(Buttons buttons) {
    this.buttons = buttons;
  }

  void scroll(int notches) {
    scrolled = Math.max(0, Math.min(mostScrolled, scrolled + 3 * LINE * notches));
  }

  void scrollToTop() {
    scrolled = 0;
  }

  /** What spills over the bottom is left for the timeline to cover. */
  void draw(Canvas canvas, List<Row> rows, int left, int height) {
    int width = canvas.g.width - left;
    Theme.box(canvas, Theme.PANEL, left, 0, width, height);
    Theme.box(canvas, Theme.RAISED, left, 0, 1, height);
    int y = MARGIN - scrolled;
    for (Row row : rows) {
      y = draw(canvas, row, left + MARGIN, y, width - 2 * MARGIN, height);
    }
    int whole = y + scrolled + MARGIN;
    mostScrolled = Math.max(0, whole - height);
    scrolled = Math.min(scrolled, mostScrolled);
    if (mostScrolled > 0) {
      double share = (double) height / whole;
      Theme.box(canvas, Theme.FAINT, canvas.g.width - 4, scrolled * share, 3, height * share);
    }
  }

  private int draw(Canvas canvas, Row row, int left, int top, int width, int bottom) {
    boolean title = row.style() == Row.Style.TITLE;
    if (title) {
      canvas.useFont(TITLE_SIZE, row.color());
    }
    int y = top + (row.style() == Row.Style.HEADING ? ABOVE_HEADING : title ? 3 : 0);
    int indent = 0;
    if (!row.label().isEmpty()) {
      indent = (int) Math.max(width * LABEL_SHARE, canvas.g.textWidth(row.label()) + 8);
      Theme.text(canvas, row.label(), Theme.LABEL, left, y);
      if (indent > width * 0.7) {
        indent = (int) (width * LABEL_SHARE);
        y += LINE;
      }
    }
    List<String> lines = wrap(canvas, row.text(), width - indent);
    int height = lines.size() * LINE;
    Runnable click = row.click();
    boolean pointed =
        click != null && buttons.add(left, y, width, Math.min(height, bottom - y), click);
    if (row.style() == Row.Style.HEADING) {
      Theme.box(canvas, Theme.RAISED, left - 4, y - 1, width + 8, height + 1);
    }
    for (String line : lines) {
      if (y > -LINE && y < bottom) {
        float end = Theme.text(canvas, line, row.color(), left + indent, y);
        if (pointed) {
          Theme.box(canvas, row.color(), left + indent, y + LINE - 2, end - left - indent, 1);
        }
      }
      y += LINE;
    }
    if (title) {
      canvas.useFont(Theme.TEXT_SIZE, Theme.TEXT);
    }
    return y + (row.style() == Row.Style.PLAIN ? 0 : 3);
  }

  private static List<String> wrap(Canvas canvas, String text, int width) {
    List<String> lines = new ArrayList<>();
    String rest = text.replace('\n', ' ');
    do {
      int end = Banner.fitting(canvas, rest, width);
      lines.add(rest.substring(0, end));
      rest = rest.substring(end).stripLeading();
    } while (!rest.isEmpty() && lines.size() < MOST_LINES_A_ROW);
    return lines;
  }
}
