package asteroids;

import static processing.core.PApplet.sin;
import static processing.core.PConstants.HALF_PI;
import static processing.core.PConstants.PI;

import processing.core.PGraphics;
import ricochet.actor.EndReason;
import ricochet.actor.Pawn;
import ricochet.collision.ColliderComponent;
import ricochet.collision.Contact;
import ricochet.effects.ParticleStream;
import ricochet.effects.Particles;
import ricochet.geometry.Shape;
import ricochet.geometry.Vec2;
import ricochet.spatial.ScreenWrap;
import ricochet.spatial.Velocity;

/** The ship. It asks for actions by name, so the keys and the {@link Autopilot} can both fly it. */
final class Ship extends Pawn {
  static final Shape HULL = Shape.polygon(19, 0, -13, 13, -7, 0, -13, -13);
  static final float GRACE_SECONDS = 3;
  private static final float TURN_RATE = 4.2f;
  private static final float THRUST = 420;
  private static final float TOP_SPEED = 430;
  private static final Particles EXHAUST =
      Sparks.STREAKS
          .withStreak(0.02)
          .withColors(Neon.AMBER)
          .withLife(0.4, 0.5)
          .withSpeed(70, 130)
          .withDirection(PI, 0.7);

  final Velocity velocity = attach(new Velocity().drag(0.6));
  final Shield shield = attach(new Shield());
  final Cooldown gun = new Cooldown(0.16f);
  final Cooldown laser = new Cooldown(1.2f);
  final Cooldown bomb = new Cooldown(15);
  private final ParticleStream exhaust =
      attach(EXHAUST.stream(66).offset(-24, 0).setEnabled(false));

  Ship() {
    attach(new ColliderComponent(HULL, "ship"));
    attach(new ScreenWrap(12));
    transform().rotateTo(-HALF_PI);
  }

  Vec2 nose() {
    return transform().toWorld(HULL.points().get(0));
  }

  @Override
  public void beginPlay() {
    shield.raise(GRACE_SECONDS);
  }

  @Override
  public void tick(float dt) {
    transform().rotateBy(axis("left", "right") * TURN_RATE * dt);
    Vec2 forward = transform().forward();
    exhaust.setEnabled(held("thrust"));
    if (held("thrust")) {
      velocity.add(forward.times(THRUST * dt)).limit(TOP_SPEED);
    }
    if (held("thrust") && state().isPlaying()) {
      audio().loop("engine");
    } else {
      audio().stop("engine");
    }

    if (gun.fires(held("fire"), dt)) {
      spawn(new Bullet(forward, velocity.vector()), nose());
    }
    if (laser.fires(held("laser"), dt)) {
      spawn(new Laser(this));
    }
    if (bomb.fires(held("bomb"), dt)) {
      spawn(new Bomb(), position());
    }
  }

  @Override
  public void onOverlapBegin(Contact contact) {
    Rock rock = contact.other(Rock.class);
    if (rock != null) {
      rock.shatter();
      if (!shield.isUp()) {
        destroy();
      }
    }
  }

  @Override
  public void endPlay(EndReason reason) {
    audio().stop("engine");
    if (reason == EndReason.DESTROYED) {
      spawn(new Sparks(Neon.CYAN, 46, 190), position());
      spawn(new Sparks(Neon.AMBER, 24, 90), position());
      level().camera().shake(16, 0.55);
      level().hitStop(0.08);
      Sounds.play(this, "crash");
    }
  }

  @Override
  public void paint(PGraphics g) {
    if (held("thrust")) {
      float tip = -29 - 5 * sin(world().time() * 50);
      Neon.glow(g, Neon.AMBER, 2, 1, () -> g.triangle(-11, -4, -11, 4, tip, 0));
    }
    Neon.solid(g, HULL, Neon.CYAN);
    shield.paint(g);
  }
}
