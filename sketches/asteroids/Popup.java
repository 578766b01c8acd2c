package asteroids;

import ricochet.actor.Actor;
import ricochet.effects.Tween;
import ricochet.render.TextComponent;
import ricochet.spatial.Velocity;

/** A few words that float up and fade, such as the points for a rock. */
final class Popup extends Actor {
  Popup(String text, int color) {
    TextComponent label = attach(new TextComponent(text).size(16).fill(color).layer(1));
    attach(new Velocity(0, -45).drag(2));
    attach(Tween.of(1, 0).delay(0.5).over(0.4).onValue(label::opacity).onDone(this::destroy));
  }
}
