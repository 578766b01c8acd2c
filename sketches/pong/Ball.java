package pong;

import static processing.core.PApplet.abs;
import static processing.core.PApplet.constrain;
import static processing.core.PApplet.cos;
import static processing.core.PApplet.min;

import processing.core.PGraphics;
import ricochet.actor.Actor;
import ricochet.collision.ColliderComponent;
import ricochet.collision.Contact;
import ricochet.effects.ParticleStream;
import ricochet.effects.Particles;
import ricochet.geometry.Shape;
import ricochet.geometry.Vec2;
import ricochet.motion.Respond;
import ricochet.render.ShapeComponent;
import ricochet.spatial.Velocity;

/** The ball. Each return makes it faster, and where it meets the paddle sets its direction. */
final class Ball extends Actor {
  static final float RADIUS = 10;
  static final float SERVE_SPEED = 420;
  static final float TOP_SPEED = 1150;
  private static final float WIDEST_RETURN = 0.9f; // Radians from straight across.
  private static final Particles TRAIL =
      new Particles()
          .withEndColor(Look.STRIPE)
          .withSize(17, 17)
          .withSpeed(0, 0)
          .withLife(0.2, 0.2)
          .withEndScale(0)
          .withFadeOut(0);

  final Velocity velocity = attach(new Velocity());
  private final ColliderComponent collider =
      attach(new ColliderComponent(Shape.circle(RADIUS), "pong-ball").setContinuous(true));
  private final ParticleStream trail = attach(TRAIL.withColors(Look.CHALK).stream(600));
  private Paddle lastPaddle;

  Ball() {
    attach(new ShapeComponent(Shape.circle(RADIUS)).fill(Look.CHALK).layer(1));
  }

  void serve(Side towards, float slope) {
    velocity.set(Vec2.of(-towards.facing, slope).withLength(SERVE_SPEED));
  }

  @Override
  public void onHit(Contact contact) {
    Respond.bounce(transform(), velocity, contact);
    Paddle paddle = contact.other(Paddle.class);
    if (paddle != null) {
      returnFrom(paddle);
    }
  }

  private void returnFrom(Paddle paddle) {
    float offCentre = constrain((y() - paddle.y()) / (Paddle.LENGTH / 2), -1, 1);
    Vec2 aim =
        Vec2.fromAngle(offCentre * WIDEST_RETURN).times(min(velocity.speed() + 45, TOP_SPEED));
    velocity.set(aim.x() * paddle.side.facing, aim.y());
    trail.particles(TRAIL.withColors(paddle.side.colour));
    // One touch each, so a paddle can neither hit it twice nor pin it to a cushion.
    if (lastPaddle != null) {
      collider.stopIgnoring(lastPaddle.entity());
    }
    collider.ignore(paddle.entity());
    lastPaddle = paddle;
  }

  @Override
  public void paint(PGraphics g) {
    float lift = 4 + 12 * abs(cos((x() - Pong.WIDTH / 2f) / 170)); // It seems to hop the net.
    g.noStroke();
    g.fill(Look.SHADOW);
    g.circle(lift * 0.7f, lift, RADIUS * 2);
  }
}
