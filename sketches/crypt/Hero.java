package crypt;

import ricochet.actor.Actor;
import ricochet.collision.ColliderComponent;
import ricochet.geometry.Shape;
import ricochet.geometry.Vec2;
import ricochet.motion.CharacterMover;
import ricochet.render.SpriteComponent;
import ricochet.spatial.Velocity;

/** Walks, dashes through foes, swings the sword and carries the keys. */
final class Hero extends Actor {
  private static final float SPEED = 88;
  private static final float DASH_SPEED = 250;
  private static final float DASH_SECONDS = 0.18f;
  private static final float DASH_EVERY = 0.6f;
  private static final float SAFE_SECONDS = 1.2f;

  int keys;
  Vec2 facing = Vec2.of(0, -1);

  private final Velocity velocity = attach(new Velocity());
  private final ColliderComponent body = attach(new ColliderComponent(Shape.circle(5), "hero"));
  private final SpriteComponent sprite =
      attach(
          Art.thing()
              .animation("stand down", 2, 0, 1)
              .animation("walk down", 10, 2, 3, 4, 5)
              .animation("stand side", 2, 6, 7)
              .animation("walk side", 10, 8, 9, 10, 11)
              .animation("stand up", 2, 12, 13)
              .animation("walk up", 10, 14, 15, 16, 17)
              .animation("fallen", 1, 25));
  private Sword sword;
  private float sinceDash = DASH_EVERY;
  private float sinceHurt = SAFE_SECONDS;

  Hero() {
    attach(new CharacterMover().setTopDown(true).cornerNudge(4).pushMass(6));
    attach(Light.warm(105, 0.62));
  }

  @Override
  public void beginPlay() {
    sword = spawn(new Sword().heldBy(this));
  }

  @Override
  public void tick(float dt) {
    sinceDash += dt;
    sinceHurt += dt;
    boolean playing = state().isPlaying();
    Vec2 wish = playing ? input().movement() : Vec2.ZERO;
    if (!isDashing() && wish.length() > 0) {
      facing = wish.normalized();
    }
    if (playing && input().pressed("dash") && sinceDash >= DASH_EVERY) {
      sinceDash = 0;
      audio().play("dash");
    }
    if (isDashing()) {
      body.ignores("foe");
      velocity.set(facing.times(DASH_SPEED));
      Art.DUST.burst(this, position(), 2);
    } else {
      body.blocks("foe");
      velocity.set(velocity.vector().lerp(wish.times(SPEED), 18 * dt));
    }
    if (playing && input().held("swing")) {
      sword.swing(facing.angle());
    }
    animate(wish.length() > 0);
  }

  /** Takes a heart, unless it is dashing or was hurt a moment ago. */
  void hurt(Vec2 from) {
    if (isDashing() || sinceHurt < SAFE_SECONDS || !state().isPlaying()) {
      return;
    }
    sinceHurt = 0;
    velocity.set(position().minus(from).withLength(240));
    sprite.flash(Art.RED, 0.12);
    Art.SPARKS.withColors(Art.RED, Art.WHITE).burst(this, position(), 20);
    audio().play("hurt");
    level().hitStop(0.1);
    level().camera().shake(4, 0.3);
    state().loseLife();
  }

  /** Uses up a key, if it has one. */
  boolean spendKey() {
    if (keys == 0) {
      return false;
    }
    keys--;
    return true;
  }

  private boolean isDashing() {
    return sinceDash < DASH_SECONDS;
  }

  private void animate(boolean walking) {
    boolean fallen = state().lives() == 0;
    boolean blinks = !fallen && sinceHurt < SAFE_SECONDS && (int) (sinceHurt * 14) % 2 == 1;
    String view = Math.abs(facing.x()) > 0.5 ? "side" : facing.y() < 0 ? "up" : "down";
    sprite
        .play(fallen ? "fallen" : (walking ? "walk " : "stand ") + view)
        .setFlippedX(facing.x() < -0.5)
        .opacity(blinks ? 0.35 : 1);
  }
}
