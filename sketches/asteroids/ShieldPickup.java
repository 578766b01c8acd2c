package asteroids;

import static processing.core.PApplet.sin;

import processing.core.PGraphics;
import ricochet.actor.Actor;
import ricochet.collision.ColliderComponent;
import ricochet.ecs.Countdown;
import ricochet.geometry.Shape;
import ricochet.geometry.Vec2;
import ricochet.spatial.ScreenWrap;
import ricochet.spatial.Velocity;

/** A power-up that drifts for a while. {@link Rules} gives its shield to the ship that takes it. */
final class ShieldPickup extends Actor {
  static final float SHIELD_SECONDS = 8;
  private static final Shape BADGE = Shape.polygon(0, -10, 8, -7, 7, 3, 0, 10, -7, 3, -8, -7);

  private final Countdown expiry = after(12, this::destroy);

  ShieldPickup() {
    attach(new ColliderComponent(Shape.circle(18), "pickup"));
    attach(new ScreenWrap(18));
  }

  @Override
  public void beginPlay() {
    attach(new Velocity(Vec2.fromAngle(rng().angle()).times(28)));
  }

  @Override
  public void paint(PGraphics g) {
    float left = expiry.remaining();
    if (left > 3 || left % 0.3f > 0.1f) {
      Neon.solid(g, BADGE, Neon.MINT);
      Neon.glow(g, Neon.MINT, 1, 0.5f, () -> g.circle(0, 0, 36 + 4 * sin(left * 6)));
    }
  }
}
