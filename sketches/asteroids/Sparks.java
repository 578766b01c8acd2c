package asteroids;

import static processing.core.PApplet.lerpColor;
import static processing.core.PConstants.RGB;

import ricochet.actor.Actor;
import ricochet.effects.Ease;
import ricochet.effects.Particles;
import ricochet.effects.Tween;
import ricochet.geometry.Shape;
import ricochet.render.ShapeComponent;

/** An explosion: streaks that fly about as far as its reach, and a ring that swells and fades. */
final class Sparks extends Actor {
  static final Particles STREAKS =
      new Particles().withSize(2.8, 2.8).withEndScale(0.4).withStreak(0.15);

  private final int color;
  private final int count;
  private final float reach;

  Sparks(int color, int count, float reach) {
    this.color = color;
    this.count = count;
    this.reach = reach;
  }

  @Override
  public void beginPlay() {
    float seconds = 0.35f + reach / 130;
    STREAKS
        .withColors(lerpColor(color, Neon.WHITE, 0.4f, RGB))
        .withEndColor(color)
        .withLife(seconds, seconds)
        .withSpeed(reach / seconds, 3.4 * reach / seconds)
        .withDrag(3 / seconds)
        .burst(this, position(), count);
    ShapeComponent ring =
        attach(new ShapeComponent().fill(color, 70).stroke(color).strokeWeight(2));
    attach(
        Tween.of(0, 1)
            .over(seconds / 2)
            .ease(Ease.QUAD_OUT)
            .onValue(way -> ring.shape(Shape.circle(reach * (0.15 + 0.45 * way))).opacity(1 - way))
            .onDone(this::destroy));
  }
}
