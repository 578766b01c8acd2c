package ricochet.render.internal.timeline;

import java.math.BigDecimal;
import ricochet.collision.Hit;
import ricochet.collision.OverlapEnd;
import ricochet.collision.internal.ColliderSettings;
import ricochet.geometry.Vec2;
import ricochet.render.internal.debug.Overlay;
import ricochet.render.internal.history.ContactRecord;
import ricochet.render.internal.raster.Canvas;
import ricochet.render.internal.raster.Colors;

/** The debugger's colours, sizes in window pixels, and ways to write a value. */
final class Theme {
  static final int BACKDROP = 0xFF090B0E;
  static final int SCENE = 0xFF11151B;
  static final int PANEL = 0xFF1A2029;
  static final int RAISED = 0xFF2B3542;
  static final int TEXT = 0xFFE9EEF4;
  static final int LABEL = 0xFFA0ADBC;
  static final int FAINT = 0xFF7B8794;
  static final int LINK = 0xFF8FD0FF;
  static final int CHANGED = 0xFFFFE14D;
  static final int WARNING = 0xFFFFA94D;

  static final int TEXT_SIZE = 12;
  static final int LINE = 16;
  static final int MARGIN = 10;

  private Theme() {}

  static int color(ColliderSettings collider) {
    if (!collider.live()) {
      return FAINT;
    } else if (collider.body()) {
      return collider.resting() ? Overlay.RESTING : Overlay.BODY;
    }
    return Overlay.color(collider.strongest());
  }

  static int color(ContactRecord contact) {
    return contact.event instanceof Hit
        ? Overlay.BLOCK
        : contact.event instanceof OverlapEnd ? Overlay.IGNORE : Overlay.OVERLAP;
  }

  static void box(Canvas canvas, int color, double left, double top, double width, double height) {
    canvas.pen.ink(color, Colors.NONE, 0);
    canvas.pen.rect(left, top, width, height);
  }

  /** Writes in the line that begins at {@code top}, and returns the x at which the text ends. */
  static float text(Canvas canvas, String text, int color, float x, float top) {
    canvas.g.fill(color);
    canvas.g.text(text, Math.round(x), top + TEXT_SIZE);
    return x + canvas.g.textWidth(text);
  }

  /** Rounds to a thousandth, which is the depth at which contact begins. */
  static String number(double value) {
    if (!(Math.abs(value) < 1e12)) {
      return String.valueOf((float) value);
    }
    return BigDecimal.valueOf(Math.round(value * 1000), 3).stripTrailingZeros().toPlainString();
  }

  static String point(double x, double y) {
    return "(" + number(x) + ", " + number(y) + ")";
  }

  static String value(Object value) {
    if (value instanceof Float single) {
      return number(Double.parseDouble(single.toString())); // without the digits of its widening
    } else if (value instanceof Double exact) {
      return number(exact);
    } else if (value instanceof Integer whole && whole >>> 24 == 0xFF && whole < -0xFFFF) {
      return "%s, or #%06X".formatted(whole, whole & 0xFFFFFF); // very likely a colour
    }
    return value instanceof Vec2 at ? point(at.exactX(), at.exactY()) : value.toString();
  }
}
