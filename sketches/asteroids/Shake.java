package asteroids;

import static processing.core.PApplet.max;

import ricochet.actor.Actor;
import ricochet.geometry.Vec2;

/** Shakes the camera. The HUD is in screen space, so it stays still. */
final class Shake extends Actor {
  /** Post this event from anywhere to shake the screen by so many pixels. */
  record Jolt(float pixels) {}

  private float pixels;

  Shake() {
    on(Jolt.class, jolt -> pixels = max(pixels, jolt.pixels()));
  }

  @Override
  public void tick(float dt) {
    pixels = max(0, pixels - 30 * dt);
    Vec2 at = level().bounds().center().plus(Vec2.fromAngle(rng().angle()).times(pixels));
    level().camera().moveTo(at.x(), at.y());
  }
}
