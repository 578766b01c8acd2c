package breakout;

import static processing.core.PApplet.constrain;
import static processing.core.PApplet.max;

import processing.core.PGraphics;
import ricochet.actor.Actor;
import ricochet.collision.ColliderComponent;
import ricochet.collision.Contact;
import ricochet.effects.Tween;
import ricochet.geometry.Shape;

/** The paddle. {@link Steering} moves it for a player, and {@link Title} for show. */
final class Paddle extends Actor {
  static final float Y = 556;
  static final float HEIGHT = 18;
  static final float NARROW = 104;
  static final float WIDE = 168;

  private final ColliderComponent collider =
      attach(new ColliderComponent(Shape.capsule(NARROW, HEIGHT), "breakout-paddle"));
  private float wideSeconds;
  private float recoil;

  Paddle() {
    moveTo(Court.MIDDLE, Y);
  }

  float width() {
    return collider.shape().width();
  }

  /** Returns -1 for its left end, 0 for its middle and 1 for its right end. */
  float offCentre(float x) {
    return constrain((x - x()) / (width() / 2), -1, 1);
  }

  void slideTo(float x) {
    moveTo(constrain(x, Court.AREA.left() + width() / 2, Court.AREA.right() - width() / 2), Y);
  }

  void widen(float seconds) {
    wideSeconds = seconds;
  }

  @Override
  public void tick(float dt) {
    wideSeconds = max(0, wideSeconds - dt);
    float width = constrain(width() + (wideSeconds > 0 ? 240 : -240) * dt, NARROW, WIDE);
    if (width != width()) {
      collider.shape(Shape.capsule(width, HEIGHT));
      slideTo(x());
    }
  }

  @Override
  public void onHit(Contact contact) {
    attach(Tween.of(5, 0).over(0.17).onValue(pixels -> recoil = pixels));
  }

  @Override
  public void paint(PGraphics g) {
    g.translate(0, recoil);
    Palette.tile(g, width(), HEIGHT, HEIGHT / 2, Palette.RED);
    g.fill(Palette.INK);
    g.rect(0, 0, width() - 36, HEIGHT);
    g.fill(Palette.PAPER, 90);
    g.rect(0, -3, width() - 52, 3, 2);
  }
}
