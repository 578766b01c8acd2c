package crypt;

import java.util.function.Supplier;
import processing.core.PConstants;
import ricochet.effects.Particles;
import ricochet.geometry.Shape;
import ricochet.render.SpriteComponent;
import ricochet.render.TextComponent;

/** The palette, the sprite sheet, the lettering and the particles. */
final class Art {
  static final int INK = 0xFF120E1F;
  static final int STONE = 0xFF9FA0BD;
  static final int BONE = 0xFFEFE4C8;
  static final int WHITE = 0xFFFFFAF0;
  static final int GOLD = 0xFFFFD25E;
  static final int FLAME = 0xFFF08A3C;
  static final int RED = 0xFFD13B4B;
  static final int MINT = 0xFF7DF5C8;
  static final String FONT = "pixels.ttf";

  // Drawing layers. The maps' actors are on 0, and their own layers lie 10 apart.
  static final int ON_FLOOR = -5;
  static final int DARKNESS = 20;
  static final int GLOWING = 30;
  static final int HUD = 40;

  private static final Particles BITS =
      new Particles().withShape(Shape.rect(1, 1)).withSize(1, 2.5).withDrag(6);

  static final Particles SPARKS =
      BITS.withColors(WHITE, GOLD).withSpeed(50, 190).withLife(0.15, 0.4).withLayer(GLOWING);
  static final Particles MAGIC = SPARKS.withColors(MINT, 0xFF2FB596, WHITE).withSpeed(5, 70);
  static final Particles EMBERS =
      SPARKS
          .withColors(GOLD, FLAME)
          .withSize(1, 1)
          .withSpeed(2, 14)
          .withDrag(1)
          .withGravity(-22)
          .withLife(0.6, 1.4);
  static final Particles DUST =
      BITS.withColors(STONE, 0xFF77749A).withSpeed(10, 50).withLife(0.2, 0.5);

  /** Skids to a stop, and lies on the floor for a while. */
  static final Particles BONES =
      BITS.withColors(BONE, 0xFFB5A487).withSpeed(30, 170).withLife(3, 6).withLayer(ON_FLOOR);

  static final Particles SHARDS = BONES.withColors(0xFFA4683F, 0xFF70412F, FLAME);
  static final Particles FUR = BONES.withColors(0xFF86243F, 0xFF47282B, 0xFF70412F);

  private Art() {}

  /** Returns a sprite of the sheet that the maps' tileset "things" shows too. */
  static SpriteComponent thing() {
    return new SpriteComponent("things.png").sheet(16, 32).setPixelArt(true).setSortedByY(true);
  }

  /** Returns screen text. At size 10, one pixel of the font is one of the screen. */
  static TextComponent label(Supplier<?> text, int color, int align, int x, int baseline) {
    return new TextComponent(text)
        .font(FONT)
        .size(10)
        .fill(color)
        .align(align, PConstants.BASELINE)
        .offset(x, baseline)
        .setScreenSpace(true)
        .layer(HUD);
  }
}
