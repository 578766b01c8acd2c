package breakout;

import static processing.core.PApplet.abs;
import static processing.core.PConstants.HALF_PI;

import processing.core.PGraphics;
import ricochet.actor.Actor;
import ricochet.collision.ColliderComponent;
import ricochet.collision.Contact;
import ricochet.collision.Response;
import ricochet.effects.ParticleStream;
import ricochet.effects.Particles;
import ricochet.geometry.Shape;
import ricochet.geometry.Vec2;
import ricochet.motion.Respond;
import ricochet.render.CustomDrawable;
import ricochet.spatial.Velocity;

/** The ball. Its collider is continuous, so it meets the first thing in its path at any speed. */
final class Ball extends Actor {
  static final float RADIUS = 8;
  private static final float TOP_SPEED = 680;
  private static final float WIDEST_RETURN = 1.05f; // Radians from straight up.
  private static final float LEAST_SLOPE = 0.3f;
  private static final Particles WAKE =
      new Particles()
          .withColors(Palette.SLATE & 0x37FFFFFF)
          .withSize(15, 15)
          .withSpeed(0, 0)
          .withLife(0.18, 0.18)
          .withEndScale(0)
          .withFadeOut(1);
  private static final Particles FLAME =
      WAKE.withColors(Palette.ORANGE).withEndColor(Palette.YELLOW).withSize(21, 21);

  final Velocity velocity = attach(new Velocity());
  private final ColliderComponent collider =
      attach(new ColliderComponent(Shape.circle(RADIUS), "breakout-ball").setContinuous(true));
  private final ParticleStream trail = attach(WAKE.stream(60));
  private float fireSeconds;

  Ball(Vec2 velocity) {
    this.velocity.set(velocity);
    attach(new CustomDrawable(this::show).layer(1));
  }

  /** Makes it burn through bricks for a time, by answering their channel with overlap. */
  void ignite(float seconds) {
    fireSeconds = seconds;
    trail.particles(seconds > 0 ? FLAME : WAKE);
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

  private void show(PGraphics g) {
    g.noStroke();
    g.fill(fireSeconds > 0 ? Palette.RED : Palette.INK);
    g.circle(0, 0, RADIUS * 2);
    g.fill(Palette.PAPER, 200);
    g.circle(-2.5f, -2.5f, 4.5f);
  }
}
