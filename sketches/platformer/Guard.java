package platformer;

import processing.core.PApplet;
import processing.core.PConstants;
import processing.core.PGraphics;
import ricochet.actor.Actor;
import ricochet.collision.CastHit;
import ricochet.collision.ColliderComponent;
import ricochet.collision.Filter;
import ricochet.geometry.Shape;
import ricochet.geometry.Vec2;
import ricochet.motion.CharacterMover;
import ricochet.spatial.Velocity;

/** Patrols with a lantern, and charges when a ray from its eye reaches the hero. */
final class Guard extends Actor {
  private static final float SIGHT = 210;

  /** Half the angle that it sees, in radians. */
  private static final float FIELD = 0.3f;

  private static final float EYE = -6;

  /** Seconds for which it stands startled, which is the player's warning. */
  private static final float STARTLE = 0.4f;

  private static final Filter WALLS = Filter.any().blocks("ground");
  private static final Filter WALLS_AND_HERO = WALLS.blocks("hero");

  private final Velocity velocity = attach(new Velocity());
  private final CharacterMover mover = attach(new CharacterMover());

  /** How far the lantern's light reaches along each of a fan of rays. */
  private final float[] light = new float[11];

  private int facing = -1;
  private float chase;
  private float startled;
  private float stride;

  Guard() {
    attach(new ColliderComponent(Shape.capsule(22, 32), "guard"));
  }

  @Override
  public void tick(float dt) {
    chase -= dt;
    startled -= dt;
    if (seesHero()) {
      if (!isAlert()) {
        startled = STARTLE;
        audio().play("alarm");
      }
      chase = 1.2f;
    }
    boolean barred = mover.wallNormal().x() * facing < 0 || (mover.isGrounded() && isAtEdge());
    if (barred && !isAlert()) {
      facing = -facing;
    }
    float speed = barred || startled > 0 ? 0 : isAlert() ? 190 : 55;
    velocity.set(facing * speed, velocity.y() + 1800 * dt);
    stride += speed * dt / 7;
    for (int i = 0; i < light.length; i++) {
      CastHit wall = collisions().raycast(eye(), ray(i), SIGHT, WALLS);
      light[i] = wall == null ? SIGHT : wall.distance();
    }
  }

  boolean isAlert() {
    return chase > 0;
  }

  void knockOut() {
    audio().play("stomp");
    state().addScore(50);
    Burst.of(0xFFB9C2DC, 190).burst(this, position(), 16);
    destroy();
  }

  private boolean seesHero() {
    for (Hero hero : collisions().query(Hero.class, Shape.circle(SIGHT), eye())) {
      Vec2 way = hero.position().minus(eye());
      if (way.normalized().x() * facing > StrictMath.cos(FIELD)) {
        CastHit first = collisions().raycast(eye(), way, SIGHT, WALLS_AND_HERO);
        return first != null && first.entity().equals(hero.entity());
      }
    }
    return false;
  }

  /** It keeps to level tiles, so a slope or a lift ends its beat as a cliff does. */
  private boolean isAtEdge() {
    CastHit floor = collisions().raycast(Vec2.of(x() + facing * 14, y()), Vec2.of(0, 1), 24, WALLS);
    return floor == null || floor.tile() == null || floor.normal().x() != 0;
  }

  private Vec2 eye() {
    return Vec2.of(x(), y() + EYE);
  }

  private Vec2 ray(int index) {
    return Vec2.of(facing, 0).rotated(FIELD * (2.0 * index / (light.length - 1) - 1));
  }

  @Override
  public void paint(PGraphics g) {
    g.noStroke();
    g.fill(isAlert() ? Palette.RED : 0xFFFFE98A, 70);
    g.beginShape();
    g.vertex(0, EYE);
    for (int i = 0; i < light.length; i++) {
      g.vertex(ray(i).x() * light[i], EYE + ray(i).y() * light[i]);
    }
    g.endShape(PConstants.CLOSE);
    if (isAlert()) {
      g.fill(Palette.RED);
      g.rect(-2.5f, -50, 5, 14, 2);
      g.circle(0, -31, 5);
    }
    g.scale(facing, 1);
    g.fill(Palette.INK);
    g.rect(-7 + 4 * PApplet.sin(stride), 9, 6, 7, 2);
    g.rect(1 - 4 * PApplet.sin(stride), 9, 6, 7, 2);
    g.fill(0xFF8A4FC4);
    g.rect(-11, -4, 22, 16, 6);
    g.fill(Palette.RED);
    g.ellipse(-4, -20, 14, 8);
    g.fill(0xFFB9C2DC);
    g.rect(-11, -19, 22, 19, 10, 10, 3, 3);
    g.fill(Palette.INK);
    g.rect(-2, -11, 13, 6, 2);
    g.rect(11, -3, 9, 12, 2);
    g.fill(isAlert() ? Palette.RED : Palette.GOLD);
    g.rect(5, -10, 4, 4);
    g.rect(13, -1, 5, 8, 2);
  }
}
