package dodge;

import ricochet.effects.Particles;
import ricochet.geometry.Shape;
import ricochet.render.SpriteComponent;

/** The palette, and the frames of data/sprites.png, which has 8 in a row. */
final class Art {
  static final int NIGHT = 0xFF1B1030;
  static final int CREAM = 0xFFFFF4E0;
  static final int GOLD = 0xFFFFE066;
  static final int ORANGE = 0xFFFF8C3A;
  static final int RED = 0xFFF0435A;
  static final int ICE = 0xFF9FF5FF;
  static final int LILAC = 0xFFB8A8E0;

  static final int HEART = 4;
  static final int LOST_HEART = 5;

  static final Particles EMBERS =
      new Particles()
          .withShape(Shape.rect(1, 1))
          .withSize(4, 8)
          .withColors(GOLD, ORANGE, ORANGE, RED)
          .withLife(0.3, 0.65)
          .withDrag(3)
          .withFadeOut(0.7)
          .withLayer(-1);

  private Art() {}

  static SpriteComponent heart() {
    return sprite(2).frame(HEART);
  }

  static SpriteComponent laser() {
    return sprite(3).frame(6);
  }

  /** A rock is drawn at the scale of its transform. */
  static SpriteComponent rock(float framesPerSecond) {
    return sprite(1)
        .animation("tumble", framesPerSecond, 8, 9, 10, 11, 12, 13, 14, 15)
        .play("tumble");
  }

  static SpriteComponent fireball(int zoom) {
    return sprite(zoom).animation("burst", 18, 16, 17, 18, 19, 20, 21).playOnce("burst").layer(3);
  }

  static SpriteComponent pickup() {
    return sprite(3).animation("shine", 10, 24, 25, 26, 27).play("shine").layer(1);
  }

  static SpriteComponent bubble() {
    return sprite(5).animation("spin", 14, 28, 29, 30, 31).play("spin").offset(0, -3).layer(3);
  }

  private static SpriteComponent sprite(int zoom) {
    return new SpriteComponent("sprites.png")
        .sheet(16, 16)
        .size(16 * zoom, 16 * zoom)
        .setPixelArt(true);
  }
}
