package platformer;

import processing.core.PGraphics;
import ricochet.actor.Actor;
import ricochet.collision.ColliderComponent;
import ricochet.geometry.Shape;
import ricochet.geometry.Vec2;

/** A one-way platform that eases there and back. It only moves itself; riders see to the rest. */
final class Lift extends Actor {
  private static final float PERIOD = 6;
  private static final float TOP = -Course.TILE / 2f;

  private final Vec2 travel;
  private Vec2 start = Vec2.ZERO;

  Lift(Vec2 travel) {
    this.travel = travel;
    attach(new ColliderComponent(Shape.rectFromCorner(-48, TOP, 96, 12), "ground").setOneWay(true));
  }

  @Override
  public void beginPlay() {
    start = position();
  }

  @Override
  public void tick(float dt) {
    // The swing overshoots and is cut off, so the lift waits a moment at each end.
    double swing = 0.5 - 0.54 * StrictMath.cos(2 * Math.PI * world().time() / PERIOD);
    transform().moveTo(start.plus(travel.times(Math.max(0, Math.min(1, swing)))));
  }

  @Override
  public void paint(PGraphics g) {
    g.noStroke();
    for (int x = -30; x <= 30; x += 60) {
      g.fill(0xFF6E7691);
      g.rect(x - 2, TOP + 10, 4, 9);
      g.fill(Palette.CREAM);
      g.ellipse(x, TOP + 19, 6 + 24 * Math.abs((float) StrictMath.sin(world().time() * 22)), 4);
    }
    Scenery.plank(g, -48, TOP, 96);
  }
}
