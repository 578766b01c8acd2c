package crypt;

import ricochet.actor.Actor;
import ricochet.collision.ColliderComponent;
import ricochet.geometry.Shape;
import ricochet.render.SpriteComponent;

/** Bars in an arch, which something else has to open. */
class Gate extends Actor {
  private final ColliderComponent bars = attach(new ColliderComponent(Shape.rect(32, 16), "door"));
  private final SpriteComponent sprite;

  Gate() {
    this(5);
  }

  /** Takes the first of the five frames in which it rises. */
  Gate(int shut) {
    sprite =
        attach(
            new SpriteComponent("doors.png")
                .sheet(48, 80)
                .frame(shut)
                .animation("rise", 12, shut + 1, shut + 2, shut + 3, shut + 4)
                .setPixelArt(true)
                .setSortedByY(true)
                .sortOffset(7));
  }

  boolean isOpen() {
    return !bars.isEnabled();
  }

  void open() {
    if (!isOpen()) {
      bars.setEnabled(false);
      sprite.playOnce("rise");
      Art.DUST.withArea(32, 4).burst(this, x(), y() + 8, 40);
      audio().play("rumble");
      level().camera().shake(2, 0.5);
    }
  }
}
