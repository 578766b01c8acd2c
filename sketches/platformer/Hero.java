package platformer;

import processing.core.PApplet;
import processing.core.PGraphics;
import ricochet.actor.Pawn;
import ricochet.collision.ColliderComponent;
import ricochet.collision.Filter;
import ricochet.effects.Ease;
import ricochet.effects.Tween;
import ricochet.geometry.Shape;
import ricochet.geometry.Vec2;
import ricochet.motion.CharacterMover;
import ricochet.render.CustomDrawable;
import ricochet.spatial.Velocity;

/** The fox. It sets its velocity and its {@link CharacterMover} does the rest. */
final class Hero extends Pawn {
  private static final float RUN_SPEED = 250;
  private static final float JUMP_SPEED = 650;
  private static final float GRAVITY = 1850;

  /** Seconds after leaving a ledge or the water in which a jump still works. */
  private static final float COYOTE_TIME = 0.1f;

  /** Seconds before landing in which a press of jump is remembered. */
  private static final float JUMP_BUFFER = 0.12f;

  private static final Filter WATER = Filter.any().overlaps("water");

  final Velocity velocity = attach(new Velocity());
  final CharacterMover mover = attach(new CharacterMover().stepHeight(7));

  private float coyote;
  private float buffered;

  /** Whether it is rising from a jump that letting go can cut short. */
  private boolean jumping;

  private boolean swimming;
  private float lastFall;
  private int facing = 1;

  /** Above 0 it is drawn tall and thin, below 0 squashed. */
  private float stretch;

  private float stride;

  /** Seconds for which guards cannot hurt it. */
  private float grace;

  private boolean home;

  Hero() {
    attach(new ColliderComponent(Shape.capsule(20, 30), "hero"));
    attach(new CustomDrawable(this::portrait).layer(1));
  }

  @Override
  public void beginPlay() {
    grace = world().time() > 0 ? 1.5f : 0;
    level().camera().follow(entity(), 0.14);
  }

  @Override
  public void tick(float dt) {
    grace -= dt;
    feelWater();
    feelLanding();
    coyote = mover.isGrounded() || (swimming && !jumping) ? COYOTE_TIME : coyote - dt;
    buffered = !home && pressed("jump") ? JUMP_BUFFER : buffered - dt;
    run(dt);
    if (swimming) {
      swim(dt);
    } else {
      fall(dt);
    }
    if (!home && pressed("down") && mover.dropThrough()) {
      coyote = 0;
    }
    lastFall = velocity.y();
    if (y() > level().bounds().bottom() + 40 || mover.isCrushed()) {
      die();
    }
  }

  private void feelWater() {
    boolean wet = !collisions().overlaps(entity(), WATER).isEmpty();
    if (wet && !swimming && velocity.y() > 120) {
      audio().play("splash");
      Burst.of(0xFFD8F2FF, 150).burst(this, x(), y() + 12, 14);
    }
    swimming = wet;
  }

  private void feelLanding() {
    if (mover.isGrounded() && lastFall > 300) {
      spring(-lastFall / 2400);
      audio().play("land");
      Burst.of(Palette.CREAM, 60).burst(this, x(), y() + 14, 6);
    }
  }

  private void run(float dt) {
    float way = home ? 0 : axis("left", "right");
    facing = way == 0 ? facing : (int) way;
    float wanted = way * RUN_SPEED * (swimming ? 0.65f : 1);
    float change = (mover.isGrounded() ? 2400 : 1700) * dt;
    velocity.add(PApplet.constrain(wanted - velocity.x(), -change, change), 0);
    stride += Math.abs(velocity.x()) * dt / 11;
  }

  private void fall(float dt) {
    if (buffered > 0 && coyote > 0) {
      jump();
    }
    jumping &= velocity.y() < 0;
    float weight = jumping && !held("jump") ? 3 : velocity.y() > 0 ? 1.2f : 1;
    setRise(Math.max(-800, -velocity.y() - GRAVITY * weight * dt));
  }

  private void swim(float dt) {
    if (buffered > 0 && collisions().at(Vec2.of(x(), y() - 20), WATER).isEmpty()) {
      jump(); // Its head is at the surface.
    } else if (buffered > 0) {
      buffered = 0;
      setRise(240);
      audio().play("stroke");
    }
    jumping &= velocity.y() < 0;
    if (!jumping) {
      float sink = held("down") ? 200 : 90;
      velocity.add(0, (sink - velocity.y()) * (velocity.y() > sink ? 7 : 2.2f) * dt);
    }
  }

  private void jump() {
    buffered = 0;
    coyote = 0;
    jumping = true;
    spring(0.3f);
    setRise(JUMP_SPEED);
    audio().play("jump");
  }

  private void spring(float from) {
    attach(Tween.of(from, 0).over(0.25).ease(Ease.CUBIC_OUT).onValue(now -> stretch = now));
  }

  private void setRise(float speed) {
    velocity.set(velocity.x(), -speed);
  }

  /** Landing on a guard beats it; any other touch is fatal. */
  void meet(Guard guard) {
    if (velocity.y() > 0 && y() < guard.y() - 10) {
      guard.knockOut();
      level().hitStop(0.05);
      jumping = true;
      setRise(JUMP_SPEED);
    } else if (grace <= 0) {
      die();
    }
  }

  /** Stops obeying the keys, and cannot be hurt any more. */
  void arrive() {
    home = true;
  }

  boolean isSwimming() {
    return swimming;
  }

  void die() {
    if (!home) {
      audio().play("hurt");
      level().camera().shake(7, 0.3);
      Burst.of(Palette.FOX, 260).burst(this, x(), Math.min(y(), level().bounds().bottom()), 26);
      destroy();
    }
  }

  private void portrait(PGraphics g) {
    if (grace <= 0 || grace % 0.2f > 0.07f) {
      boolean running = mover.isGrounded() && Math.abs(velocity.x()) > 20;
      float step = running || swimming ? PApplet.sin(stride) : mover.isGrounded() ? 0 : 0.8f;
      g.translate(0, 15);
      g.scale(facing * (1 - stretch * 0.7f), 1 + stretch);
      Fox.paint(g, step, world().time());
    }
  }
}
