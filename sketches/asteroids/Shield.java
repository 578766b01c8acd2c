package asteroids;

import static processing.core.PApplet.max;
import static processing.core.PApplet.sin;

import processing.core.PGraphics;
import ricochet.actor.TickingComponent;
import ricochet.collision.ColliderComponent;
import ricochet.geometry.Shape;

/** A bubble that lasts for a time. While it is up, it is a second collider of its ship. */
final class Shield extends TickingComponent {
  static final float RADIUS = 30;

  private final ColliderComponent bubble = new ColliderComponent(Shape.circle(RADIUS), "ship");
  private float secondsLeft;

  /** Keeps it up for at least so many seconds from now. */
  void raise(float seconds) {
    if (!isUp()) {
      entity().add(bubble);
    }
    secondsLeft = max(secondsLeft, seconds);
  }

  boolean isUp() {
    return secondsLeft > 0;
  }

  float secondsLeft() {
    return secondsLeft;
  }

  @Override
  public void tick(float dt) {
    secondsLeft = max(0, secondsLeft - dt);
    if (!isUp()) {
      entity().remove(bubble);
    }
  }

  void paint(PGraphics g) {
    if (isUp()) {
      float brightness = secondsLeft > 1.5f ? 0.9f : 0.55f + 0.4f * sin(secondsLeft * 25);
      g.noStroke();
      g.fill(Neon.MINT, 24 * brightness);
      g.circle(0, 0, RADIUS * 2);
      Neon.glow(g, Neon.MINT, 1.4f, brightness, () -> g.circle(0, 0, RADIUS * 2));
    }
  }
}
