package asteroids;

import static processing.core.PApplet.sin;
import static processing.core.PConstants.HALF_PI;
import static processing.core.PConstants.TWO_PI;

import java.util.ArrayList;
import java.util.List;
import processing.core.PGraphics;
import ricochet.actor.Actor;
import ricochet.actor.Participant;
import ricochet.collision.ColliderComponent;
import ricochet.ecs.RandomSource;
import ricochet.geometry.Bounds;
import ricochet.geometry.Shape;
import ricochet.geometry.Vec2;
import ricochet.spatial.ScreenWrap;
import ricochet.spatial.Velocity;

/** A tumbling polygon that splits in two. Its collider is exactly the outline that is drawn. */
final class Rock extends Actor {
  enum Size {
    LARGE(54, 50, 20, Neon.VIOLET),
    MEDIUM(31, 85, 50, Neon.ORCHID),
    SMALL(16, 125, 100, Neon.PINK);

    final float radius;
    final float speed;
    final int points;
    final int color;

    Size(float radius, float speed, int points, int color) {
      this.radius = radius;
      this.speed = speed;
      this.points = points;
      this.color = color;
    }
  }

  /** The event that says a rock broke. */
  record Shattered(Size size, Vec2 at) {}

  final Size size;
  final Velocity velocity = attach(new Velocity());
  private final ColliderComponent collider = attach(new ColliderComponent().channel("rock"));

  Rock(Size size, Vec2 heading) {
    this.size = size;
    velocity.set(heading.withLength(size.speed));
    attach(new ScreenWrap(size.radius * 0.8));
  }

  /** Spawns a large rock that drifts in, from 0 to 1 along the top edge and then the left. */
  static void sendIn(Participant game, double along) {
    RandomSource rng = game.rng();
    Bounds area = game.level().bounds();
    float outside = -Size.LARGE.radius * 0.75f;
    double way = along * (area.width() + area.height());
    Vec2 at = way < area.width() ? Vec2.of(way, outside) : Vec2.of(outside, way - area.width());
    // Always on a slant: a rock that ran along an edge would stay out of sight.
    Vec2 heading = Vec2.fromAngle(rng.below(4) * HALF_PI + rng.range(0.4, HALF_PI - 0.4));
    game.spawn(new Rock(Size.LARGE, heading), at);
  }

  @Override
  public void beginPlay() {
    List<Vec2> outline = new ArrayList<>();
    int corners = 7 + (int) size.radius / 10;
    for (int i = 0; i < corners; i++) {
      Vec2 direction = Vec2.fromAngle((i + rng().range(-0.25, 0.25)) * TWO_PI / corners);
      outline.add(direction.times(size.radius * rng().range(0.72, 1.08)));
    }
    collider.shape(Shape.polygon(outline));
    velocity.set(velocity.vector().times(rng().range(0.75, 1.25))).spin(rng().range(-1, 1));
  }

  /** Breaks it into two of the next size, or into dust. */
  void shatter() {
    if (!isAlive()) {
      return;
    }
    destroy();
    if (size != Size.SMALL) {
      Size smaller = size == Size.LARGE ? Size.MEDIUM : Size.SMALL;
      for (int side = -1; side <= 1; side += 2) {
        Vec2 heading = velocity.vector().rotated(side * rng().range(0.5, 1.3));
        spawn(new Rock(smaller, heading), position().plus(heading.withLength(smaller.radius / 2)));
      }
    }
    spawn(new Sparks(size.color, 12 + (int) size.radius / 3, 45 + size.radius * 2), position());
    Sounds.play(this, "rock");
    post(new Shattered(size, position()));
  }

  @Override
  public void paint(PGraphics g) {
    Neon.solid(g, collider.shape(), size.color);
    // Facets: triangles from an off-centre peak, each shaded by how it faces the light.
    List<Vec2> corners = collider.shape().points();
    Vec2 peak = corners.get(0).times(0.25);
    g.noStroke();
    for (int i = 0; i < corners.size(); i++) {
      Vec2 a = corners.get(i);
      Vec2 b = corners.get((i + 1) % corners.size());
      float light = -sin(a.plus(b).angle() + transform().rotation() + 0.7f) + i % 2 * 0.35f;
      if (light > -0.4f) {
        g.fill(size.color, 20 + 44 * light);
        g.triangle(peak.x(), peak.y(), a.x(), a.y(), b.x(), b.y());
      }
    }
  }
}
