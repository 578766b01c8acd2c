package ricochet.ui;

import static processing.core.PConstants.CENTER;
import static processing.core.PConstants.LEFT;

import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;
import ricochet.ecs.Entity;
import ricochet.geometry.Shape;
import ricochet.geometry.Vec2;
import ricochet.render.Drawable;
import ricochet.render.ShapeComponent;
import ricochet.render.TextComponent;

/** A menu's style, and the ordinary drawables that show it, which are used again in each step. */
final class MenuView {
  /** Over any layer that a game is likely to use. */
  private static final int LAYER = 1_000_000;

  int panel = 0xEB161A24;
  int ink = 0xFFE8ECF4;
  int accent = 0xFFFFC857;
  @Nullable String font;

  private final Entity entity;
  private final List<ShapeComponent> shapes = new ArrayList<>();
  private final List<TextComponent> texts = new ArrayList<>();
  private int shapesUsed;
  private int textsUsed;
  private Vec2 middle = Vec2.ZERO;

  MenuView(Entity entity) {
    this.entity = entity;
  }

  /** The middle is relative to the entity. */
  void show(Vec2 middle, MenuLayout layout, String title, List<MenuItem> items, int selected) {
    hide();
    this.middle = middle;
    double unit = layout.unit();
    shape(Shape.rect(layout.width(), layout.height()), panel, 0, 0);
    text(title, 1.5 * unit, accent, CENTER, 0, layout.titleY());
    for (int row = 0; row < items.size(); row++) {
      MenuItem item = items.get(row);
      double y = layout.rowY(row);
      int color = row == selected ? accent : ink;
      if (row == selected) {
        double width = Math.max(0, layout.width() - 2 * layout.margin());
        shape(Shape.rect(width, 0.9 * layout.rowHeight()), accent, 0, y).opacity(0.18);
      }
      if (item instanceof MenuItem.Button) {
        text(item.label(), unit, color, CENTER, 0, y);
        continue;
      }
      double right = layout.reach();
      text(item.label(), unit, color, LEFT, -right, y);
      if (item instanceof MenuItem.Toggle toggle) {
        boolean on = toggle.isOn().getAsBoolean();
        shape(Shape.capsule(2 * unit, unit), color, right - unit, y).opacity(on ? 0.5 : 0.15);
        shape(Shape.circle(0.4 * unit), color, right - (on ? 0.5 : 1.5) * unit, y)
            .opacity(on ? 1 : 0.5);
      } else if (item instanceof MenuItem.Slider slider) {
        double length = Math.max(0, layout.trackLength());
        double filled = slider.value() * length;
        shape(Shape.rect(length, unit / 4), color, right - length / 2, y).opacity(0.25);
        shape(Shape.rect(filled, unit / 4), color, right - length + filled / 2, y);
        shape(Shape.circle(0.4 * unit), color, right - length + filled, y);
      }
    }
  }

  void hide() {
    shapes.forEach(shape -> shape.setEnabled(false));
    texts.forEach(text -> text.setEnabled(false));
    shapesUsed = 0;
    textsUsed = 0;
  }

  private ShapeComponent shape(Shape shape, int color, double x, double y) {
    if (shapesUsed == shapes.size()) {
      shapes.add(attach(new ShapeComponent().layer(LAYER)));
    }
    return place(shapes.get(shapesUsed++), x, y).shape(shape).fill(color).opacity(1);
  }

  private void text(String text, double size, int color, int alignX, double x, double y) {
    if (textsUsed == texts.size()) {
      texts.add(attach(new TextComponent().layer(LAYER + 1)));
    }
    place(texts.get(textsUsed++), x, y)
        .text(text)
        .size(size)
        .font(font)
        .fill(color)
        .align(alignX, CENTER);
  }

  private <D extends Drawable<D>> D attach(D drawable) {
    entity.add(drawable.setScreenSpace(true));
    return drawable;
  }

  private <D extends Drawable<D>> D place(D drawable, double x, double y) {
    return drawable.offset(middle.exactX() + x, middle.exactY() + y).setEnabled(true);
  }
}
