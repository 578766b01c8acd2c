package ricochet.render;

import java.util.List;
import java.util.Objects;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;
import processing.core.PConstants;
import ricochet.internal.util.Check;
import ricochet.render.internal.raster.Canvas;
import ricochet.render.internal.raster.Colors;

/**
 * Draws text, fixed or asked for in every frame. It starts white, 16 pixels high, in Processing's
 * default font and centred on its position. {@code \n} starts a new line.
 */
public final class TextComponent extends Drawable<TextComponent> {
  private String text = "";
  @Nullable Supplier<?> supplier;
  private float size = 16;
  private @Nullable String font;
  private int fill = Colors.WHITE;
  private int alignX = PConstants.CENTER;
  private int alignY = PConstants.CENTER;

  /** Creates one with no text. */
  public TextComponent() {}

  /** Creates one with fixed text. */
  public TextComponent(String text) {
    text(text);
  }

  /**
   * Creates one that shows whatever the supplier returns, such as {@code () -> "Lives " + lives}.
   */
  public TextComponent(Supplier<?> supplier) {
    text(supplier);
  }

  /** Returns the text that it shows now. */
  public String text() {
    return supplier == null ? text : Objects.toString(supplier.get(), "");
  }

  /** Shows fixed text. */
  public TextComponent text(String text) {
    checkThread();
    this.text = Check.given(text, "The text");
    supplier = null;
    return this;
  }

  /** Shows whatever the supplier returns in each frame; null shows nothing. */
  public TextComponent text(Supplier<?> supplier) {
    checkThread();
    this.supplier = Check.given(supplier, "The text's supplier");
    text = "";
    return this;
  }

  /** Returns the size of its letters, in pixels. */
  public float size() {
    return size;
  }

  /** Sets the size of its letters in pixels, as {@code textSize} does. */
  public TextComponent size(double size) {
    checkThread();
    this.size = Sizes.positive(size, "The text size");
    return this;
  }

  /** Returns its font's file or name, or null for the default. */
  public @Nullable String font() {
    return font;
  }

  /**
   * Chooses a {@code .ttf}, {@code .otf} or {@code .vlw} file, or an installed font such as {@code
   * "Monospaced"}; null is the default. A font that is missing fails the first frame that needs it.
   */
  public TextComponent font(@Nullable String fileOrName) {
    checkThread();
    font = fileOrName == null ? null : Check.name(fileOrName, "The font");
    return this;
  }

  /** Returns its colour as ARGB. */
  public int fill() {
    return fill;
  }

  /** Sets its colour or grey. */
  public TextComponent fill(int color) {
    return fill(color, 255);
  }

  /** Sets its colour or grey, and an alpha. */
  public TextComponent fill(int color, double alpha) {
    checkThread();
    fill = Colors.of(color, alpha);
    return this;
  }

  /** Gives it a grey that need not be whole. */
  public TextComponent fill(double grey) {
    return fill(grey, 255);
  }

  /** Gives it a grey that need not be whole, and an alpha. */
  public TextComponent fill(double grey, double alpha) {
    return fill(grey, grey, grey, alpha);
  }

  /** Sets its red, green and blue. */
  public TextComponent fill(double red, double green, double blue) {
    return fill(red, green, blue, 255);
  }

  /** Sets its red, green, blue and alpha. */
  public TextComponent fill(double red, double green, double blue, double alpha) {
    checkThread();
    fill = Colors.of(red, green, blue, alpha);
    return this;
  }

  /** Returns Processing's {@code LEFT}, {@code CENTER} or {@code RIGHT}. */
  public int alignX() {
    return alignX;
  }

  /** Returns Processing's {@code TOP}, {@code CENTER}, {@code BASELINE} or {@code BOTTOM}. */
  public int alignY() {
    return alignY;
  }

  /** Says which point of the text lies at its position, with the constants of {@code textAlign}. */
  public TextComponent align(int alignX, int alignY) {
    checkThread();
    if (!List.of(PConstants.LEFT, PConstants.CENTER, PConstants.RIGHT).contains(alignX)
        || !List.of(PConstants.TOP, PConstants.CENTER, PConstants.BASELINE, PConstants.BOTTOM)
            .contains(alignY)) {
      throw new IllegalArgumentException(
          "Text cannot be aligned to (%s, %s). Give LEFT, CENTER or RIGHT first, then TOP, CENTER, BASELINE or BOTTOM."
              .formatted(alignX, alignY));
    }
    this.alignX = alignX;
    this.alignY = alignY;
    return this;
  }

  @Override
  void render(Canvas canvas) {
    canvas.text(text(), font, size, Colors.faded(fill, opacity()), alignX, alignY);
  }
}
