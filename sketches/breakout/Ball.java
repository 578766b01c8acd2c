package breakout;

import static processing.core.PApplet.abs;
import static processing.core.PConstants.HALF_PI;

import java.util.ArrayList;
import java.util.List;
import processing.core.PGraphics;
import ricochet.actor.Actor;
import ricochet.collision.ColliderComponent;
import ricochet.collision.Contact;
import ricochet.collision.Response;
import ricochet.geometry.Shape;
import ricochet.geometry.Vec2;
import ricochet.motion.Respond;
import ricochet.spatial.Velocity;

/** The ball. Its collider is continuous, so it meets the first thing in its path at any speed. */
final class Ball extends Actor {
  static final float RADIUS = 8;
  private static final float TOP_SPEED = 680;
  private static final float WIDEST_RETURN = 1.05f; // Radians from straight up.
  private static final float LEAST_SLOPE = 0.3f;

  final Velocity velocity = attach(new Velocity());
  private final ColliderComponent collider =
      attach(new ColliderComponent(Shape.circle(RADIUS), "breakout-ball").setContinuous(true));
  private final List<Vec2> trail = new ArrayList<>();
  private float fireSeconds;

  Ball(Vec2 velocity) {
    this.velocity.set(velocity);
  }

  /** Makes it burn through bricks for a time, by answering their channel with overlap. */
  void ignite(float seconds) {
    fireSeconds = seconds;
    collider.respond("brick", seconds > 0 ? Response.OVERLAP : Response.BLOCK);
  }

  /** Spawns a copy of it that heads off at an angle. */
  void split(double radians) {
    spawn(new Ball(velocity.vector().rotated(radians)), position()).ignite(fireSeconds);
  }

  @Override
  public void tick(float dt) {
    if (fireSeconds > 0) {
      ignite(fireSeconds - dt);
    }
    trail.add(position());
    if (trail.size() > 10) {
      trail.remove(0);
    }
  }

  @Override
  public void onHit(Contact contact) {
    boolean falling = velocity.y() > 0;
    Respond.bounce(transform(), velocity, contact);
    Paddle paddle = contact.other(Paddle.class);
    float speed = velocity.speed();
    if (paddle != null && falling && contact.point().y() <= paddle.y()) {
      // The player aims: the further from the paddle's middle, the wider the return.
      float angle = paddle.offCentre(contact.point().x()) * WIDEST_RETURN - HALF_PI;
      velocity.set(Vec2.fromAngle(angle).times(speed < TOP_SPEED ? speed + 9 : speed));
    } else if (contact.normal().y() == 0 && abs(velocity.y()) < speed * LEAST_SLOPE) {
      // A flat ball would cross the court for ages, so a side tilts it.
      float tilt = Math.copySign(speed * LEAST_SLOPE, velocity.y());
      velocity.set(Vec2.of(velocity.x(), tilt).withLength(speed));
    }
  }

  @Override
  public void paint(PGraphics g) {
    boolean burning = fireSeconds > 0;
    g.noStroke();
    for (int i = 0; i < trail.size(); i++) {
      float fresh = (i + 1f) / trail.size();
      int flame = g.lerpColor(Palette.YELLOW, Palette.ORANGE, fresh);
      g.fill(burning ? flame : Palette.SLATE, fresh * (burning ? 230 : 55));
      g.circle(trail.get(i).x() - x(), trail.get(i).y() - y(), fresh * (burning ? 21 : 15));
    }
    g.fill(burning ? Palette.RED : Palette.INK);
    g.circle(0, 0, RADIUS * 2);
    g.fill(Palette.PAPER, 200);
    g.circle(-2.5f, -2.5f, 4.5f);
  }
}
