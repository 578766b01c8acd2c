package pong;

import static processing.core.PConstants.CENTER;

import java.util.function.Supplier;
import processing.core.PApplet;
import ricochet.geometry.Shape;
import ricochet.render.ShapeComponent;
import ricochet.render.TextComponent;

/** The colours and lettering of a sports hall. */
final class Look {
  static final int FLOOR = 0xFF0B1F26;
  static final int TABLE = 0xFF12705F;
  static final int STRIPE = 0xFF147865;
  static final int CHALK = 0xFFF2FBF4;
  static final int DIM = 0xFF86ADAE;
  static final int SHADOW = 0x50031218;

  private Look() {}

  /** Returns letters made of bulbs, fixed on the screen. */
  static TextComponent bulbs(int size, Supplier<?> words) {
    return print(size, words).font("bulbs.ttf");
  }

  /** Returns plain letters, fixed on the screen and centred above their offset. */
  static TextComponent print(int size, Supplier<?> words) {
    return new TextComponent(words)
        .size(size)
        .fill(CHALK)
        .align(CENTER, PApplet.BASELINE)
        .setScreenSpace(true)
        .layer(10);
  }

  /** Returns a dark card for words to stand on. */
  static ShapeComponent card(int width, int height) {
    return new ShapeComponent(Shape.rect(width, height))
        .fill(FLOOR, 240)
        .stroke(DIM)
        .strokeWeight(2)
        .setScreenSpace(true)
        .layer(9);
  }
}
