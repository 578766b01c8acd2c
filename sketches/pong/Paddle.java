package pong;

import static processing.core.PApplet.constrain;
import static processing.core.PApplet.lerp;
import static processing.core.PConstants.CENTER;

import processing.core.PGraphics;
import ricochet.actor.Pawn;
import ricochet.collision.ColliderComponent;
import ricochet.collision.Contact;
import ricochet.effects.Tween;
import ricochet.geometry.Shape;

/** A pawn. It asks for "up" and "down", and never knows whether keys or a bot answer. */
final class Paddle extends Pawn {
  static final float LENGTH = 96;
  private static final float WIDTH = 18;
  private static final float TOP_SPEED = 520;

  final Side side;
  private float speed;
  private float recoil; // From 1 at a hit down to 0.

  Paddle(Side side) {
    this.side = side;
    attach(new ColliderComponent(Shape.capsule(WIDTH, LENGTH), "pong-paddle"));
  }

  @Override
  public void tick(float dt) {
    speed = lerp(speed, axis("up", "down") * TOP_SPEED, 22 * dt);
    moveTo(
        x(),
        constrain(
            y() + speed * dt, Table.AREA.top() + LENGTH / 2, Table.AREA.bottom() - LENGTH / 2));
  }

  @Override
  public void onHit(Contact contact) {
    attach(Tween.of(1, 0).over(0.2).onValue(left -> recoil = left));
  }

  @Override
  public void paint(PGraphics g) {
    g.translate(-side.facing * recoil * 8, 0);
    g.rectMode(CENTER);
    g.noStroke();
    g.fill(Look.SHADOW);
    g.rect(5, 6, WIDTH, LENGTH, WIDTH);
    g.fill(g.lerpColor(side.colour, Look.CHALK, recoil));
    g.rect(0, 0, WIDTH, LENGTH, WIDTH);
    g.fill(Look.CHALK, 150);
    g.rect(side.facing * 3, 0, 4, LENGTH - 26, 2);
  }
}
