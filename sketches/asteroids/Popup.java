package asteroids;

import ricochet.actor.Actor;
import ricochet.ecs.Countdown;
import ricochet.render.TextComponent;
import ricochet.spatial.Velocity;

/** A few words that float up and fade, such as the points for a rock. */
final class Popup extends Actor {
  private final TextComponent label = attach(new TextComponent().size(16).layer(1));
  private final Countdown life = after(0.9, this::destroy);

  Popup(String text, int color) {
    label.text(text).fill(color);
    attach(new Velocity(0, -45).drag(2));
  }

  @Override
  public void tick(float dt) {
    label.opacity(life.remaining() * 2.5);
  }
}
