package asteroids;

import static processing.core.PApplet.max;
import static processing.core.PApplet.sqrt;

import java.util.ArrayList;
import java.util.List;
import processing.core.PGraphics;
import ricochet.actor.Actor;
import ricochet.ecs.Countdown;
import ricochet.geometry.Vec2;

/** A burst of particles. One actor draws them all, each placed by the burst's age. */
final class Sparks extends Actor {
  private final List<Vec2> ends = new ArrayList<>();
  private final int color;
  private final int count;
  private final float reach;
  private final float seconds;
  private final Countdown life;

  Sparks(int color, int count, float reach) {
    this.color = color;
    this.count = count;
    this.reach = reach;
    seconds = 0.35f + reach / 130;
    life = after(seconds, this::destroy);
  }

  @Override
  public void beginPlay() {
    for (int i = 0; i < count; i++) {
      ends.add(Vec2.fromAngle(rng().angle()).times(reach * rng().range(0.3, 1)));
    }
  }

  @Override
  public void paint(PGraphics g) {
    float left = life.remaining() / seconds;
    float head = 1 - left * left * left; // Fast at first, then slowing.
    float tail = max(0, head - 0.02f - 0.2f * left);
    float flash = left * 2 - 1;
    if (flash > 0 && reach > 40) {
      g.fill(color, 90 * flash * flash);
      g.stroke(color, 220 * flash);
      g.strokeWeight(2);
      g.circle(0, 0, reach * (0.3f + head));
    }
    g.stroke(g.lerpColor(color, Neon.WHITE, left * left * 0.6f), 255 * sqrt(left));
    g.strokeWeight(1.2f + 1.6f * left);
    for (Vec2 end : ends) {
      g.line(end.x() * tail, end.y() * tail, end.x() * head, end.y() * head);
    }
  }
}
