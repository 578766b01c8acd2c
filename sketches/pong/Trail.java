package pong;

import java.util.ArrayList;
import java.util.List;
import processing.core.PGraphics;
import ricochet.actor.TickingComponent;
import ricochet.geometry.Vec2;
import ricochet.spatial.Transform;

/** Remembers where its entity has been, and draws that as a tapering streak. */
final class Trail extends TickingComponent {
  private static final int LENGTH = 12;

  int colour = Look.CHALK;
  private final List<Vec2> points = new ArrayList<>();

  @Override
  public void tick(float dt) {
    points.add(entity().require(Transform.class).position());
    if (points.size() > LENGTH) {
      points.remove(0);
    }
  }

  void paintBehind(PGraphics g, Vec2 origin) {
    for (int i = 1; i < points.size(); i++) {
      float fresh = (float) i / points.size();
      Vec2 from = points.get(i - 1).minus(origin);
      Vec2 to = points.get(i).minus(origin);
      g.stroke(g.lerpColor(Look.STRIPE, colour, fresh * 0.85f));
      g.strokeWeight(fresh * Ball.RADIUS * 1.8f);
      g.line(from.x(), from.y(), to.x(), to.y());
    }
    g.noStroke();
  }
}
