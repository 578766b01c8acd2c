package crypt;

import ricochet.ecs.Component;

/** A round pool of light in the {@link Darkness}: warm as fire, or cold as magic. */
final class Light extends Component {
  float radius;

  /** At its middle, from 0 to 1. */
  float strength;

  boolean cold;

  static Light warm(double radius, double strength) {
    Light light = new Light();
    light.radius = (float) radius;
    light.strength = (float) strength;
    return light;
  }

  static Light cold(double radius, double strength) {
    Light light = warm(radius, strength);
    light.cold = true;
    return light;
  }
}
