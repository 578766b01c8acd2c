package ricochet.render.internal.timeline;

import org.jspecify.annotations.Nullable;

/**
 * One entry of the inspector. It takes as many lines as it needs.
 *
 * @param label what stands in the left column; empty if the text has the whole width
 */
record Row(Style style, String label, String text, int color, @Nullable Runnable click) {
  enum Style {
    TITLE,
    HEADING,
    PLAIN
  }

  static Row title(String text, int color) {
    return new Row(Style.TITLE, "", text, color, null);
  }

  static Row heading(String text) {
    return new Row(Style.HEADING, "", text, Theme.TEXT, null);
  }

  static Row text(String text, int color) {
    return new Row(Style.PLAIN, "", text, color, null);
  }

  static Row field(String label, String value) {
    return field(label, value, Theme.TEXT);
  }

  static Row field(String label, String value, int color) {
    return new Row(Style.PLAIN, label, value, color, null);
  }

  static Row link(String label, String text, Runnable click) {
    return new Row(Style.PLAIN, label, text, Theme.LINK, click);
  }
}
