package ricochet.render.internal.timeline;

import java.util.ArrayList;
import java.util.List;

/** The places that the last frame drew to be clicked, in window pixels. */
final class Buttons {
  private record Button(float left, float top, float width, float height, Runnable action) {
    boolean holds(int x, int y) {
      return x >= left && x < left + width && y >= top && y < top + height;
    }
  }

  private final List<Button> buttons = new ArrayList<>();

  // The pointer; off the window until it first moves.
  int x = -1;
  int y = -1;

  void clear() {
    buttons.clear();
  }

  /** Adds one, and says whether the pointer is on it. */
  boolean add(float left, float top, float width, float height, Runnable action) {
    Button button = new Button(left, top, width, height, action);
    buttons.add(button);
    return button.holds(x, y);
  }

  /** Clicks the one under the pointer, if any. */
  void click() {
    buttons.stream().filter(each -> each.holds(x, y)).findFirst().ifPresent(b -> b.action.run());
  }
}
