package crypt;

import ricochet.actor.Actor;

/** A rectangle of the map from which rats pour. Tiled fills all three fields. */
final class Nest extends Actor {
  int rats;
  float width;
  float height;

  /** Lets the rats out, and returns how many they were. */
  int empty() {
    for (int i = 0; i < rats; i++) {
      Rat rat =
          spawn(
              new Rat(),
              x() + rng().range(-0.5, 0.5) * width,
              y() + rng().range(-0.5, 0.5) * height);
      Art.DUST.burst(this, rat.position(), 3);
    }
    destroy();
    return rats;
  }
}
