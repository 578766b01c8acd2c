package crypt;

import ricochet.actor.Actor;
import ricochet.actor.ChildOf;
import ricochet.collision.ColliderComponent;
import ricochet.collision.Contact;
import ricochet.effects.Ease;
import ricochet.geometry.Shape;
import ricochet.render.SpriteComponent;

/** A child of the hero. It turns up to 45 degrees in a step, so its turns are swept. */
final class Sword extends Actor {
  private static final float CUT_SECONDS = 0.13f;
  private static final float WHIRL_SECONDS = 0.26f;
  private static final float REST_SECONDS = 0.14f;

  /** A swing that starts within so many seconds of the last one's start adds to its chain. */
  private static final float CHAIN_SECONDS = 0.6f;

  private final ColliderComponent blade =
      attach(
          new ColliderComponent(Shape.rectFromCorner(2, -2, 27, 4), "sword")
              .setSweepsTurns(true)
              .setEnabled(false));
  private final SpriteComponent steel =
      attach(
          new SpriteComponent("sword.png")
              .setPixelArt(true)
              .offset(15, 0)
              .setSortedByY(true)
              .setEnabled(false));
  private final SpriteComponent arc =
      attach(
          new SpriteComponent("slash.png").setPixelArt(true).layer(Art.GLOWING).setEnabled(false));

  private float age = CHAIN_SECONDS;
  private float seconds;
  private float from;
  private float turn;
  private int chain;
  private boolean landed;

  Sword heldBy(Hero hero) {
    attach(new ChildOf(hero).offset(0, -3));
    return this;
  }

  /** Swings across an angle, unless it is busy: forehand, backhand, then a whirl. */
  void swing(float aim) {
    if (age < seconds + REST_SECONDS) {
      return;
    }
    chain = age < CHAIN_SECONDS ? (chain + 1) % 3 : 0;
    boolean whirls = chain == 2;
    int side = chain == 1 ? -1 : 1;
    from = aim - side * 1.5f;
    turn = side * (whirls ? 7 : 3);
    seconds = whirls ? WHIRL_SECONDS : CUT_SECONDS;
    age = 0;
    landed = false;
    transform().rotateTo(from).teleport(position());
    blade.setEnabled(true);
    arc.setFlippedY(side < 0);
    audio().play(whirls ? "whirl" : "swing");
  }

  @Override
  public void tick(float dt) {
    if (age < seconds) {
      transform().rotateTo(from + turn * Ease.SINE_OUT.at(Math.min(1, (age + dt) / seconds)));
    } else {
      blade.setEnabled(false);
    }
    age += dt;
    float left = 1 - (age - seconds) / REST_SECONDS;
    steel.setEnabled(left > 0);
    arc.setEnabled(left > 0.4).opacity(Math.max(0, Math.min(1, left)));
  }

  @Override
  public void onOverlapBegin(Contact contact) {
    Target target = contact.other(Target.class);
    if (target == null) {
      return;
    }
    target.struck(contact.point().minus(position()).normalized());
    Art.SPARKS.burst(this, contact.point(), landed ? 2 : 10);
    if (!landed) { // One stop for each swing, however many it catches.
      landed = true;
      audio().play("strike");
      level().hitStop(0.04);
      level().camera().shake(2, 0.15);
    }
  }
}
