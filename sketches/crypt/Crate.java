package crypt;

import ricochet.actor.Actor;
import ricochet.collision.ColliderComponent;
import ricochet.geometry.Shape;
import ricochet.geometry.Vec2;
import ricochet.motion.ArcadeBody;
import ricochet.render.SpriteComponent;
import ricochet.spatial.Velocity;

/** Is pushed about. Three blows send it back to where it began, so no corner loses it for good. */
final class Crate extends Actor implements Target {
  private final SpriteComponent sprite = attach(Art.thing().frame(32));
  private final Velocity velocity = attach(new Velocity().drag(14));
  private final ArcadeBody body = attach(new ArcadeBody().mass(8));
  private Vec2 home;
  private Vec2 seat;
  private int blows;

  Crate() {
    attach(new ColliderComponent(Shape.rect(14, 12), "crate"));
  }

  @Override
  public void beginPlay() {
    home = position();
  }

  /** Slides to a place, and stays there. */
  void settle(Vec2 at) {
    seat = at;
    body.mass(10_000);
  }

  @Override
  public void tick(float dt) {
    if (seat != null) {
      velocity.set(seat.minus(position()).times(10));
    }
  }

  @Override
  public void struck(Vec2 direction) {
    sprite.flash(Art.WHITE, 0.06);
    if (seat == null && ++blows % 3 == 0) {
      Art.SHARDS.burst(this, position(), 24);
      transform().teleport(home);
      Art.MAGIC.burst(this, home, 30);
    }
  }
}
