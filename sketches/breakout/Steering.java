package breakout;

import static processing.core.PApplet.lerp;

import ricochet.actor.TickingComponent;

/** Put it on a paddle to move that with the keys or the mouse, whichever was used last. */
final class Steering extends TickingComponent {
  private static final float TOP_SPEED = 720;

  private float speed;
  private float pointerX;

  @Override
  public void onAttach() {
    pointerX = input().pointer().x();
  }

  @Override
  public void tick(float dt) {
    Paddle paddle = entity().require(Paddle.class);
    if (input().pointer().x() != pointerX) {
      pointerX = input().pointer().x();
      paddle.slideTo(pointerX);
    }
    // A short run-up lets a tap nudge it and a held key race it.
    speed = lerp(speed, input().axis("left", "right") * TOP_SPEED, 20 * dt);
    paddle.slideTo(paddle.x() + speed * dt);
  }
}
