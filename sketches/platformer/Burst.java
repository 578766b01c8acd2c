package platformer;

import ricochet.effects.Particles;

/** Recipes for puffs of dots that fly apart, fall and shrink. */
final class Burst {
  private static final Particles DOTS =
      new Particles().withSize(7, 7).withLife(0.5, 0.5).withEndScale(0).withFadeOut(0).withLayer(3);

  private Burst() {}

  static Particles of(int colour, double speed) {
    return DOTS.withColors(colour)
        .withSpeed(0.4 * speed, speed)
        .withDrift(0, -0.6 * speed)
        .withGravity(3.2 * speed);
  }
}
