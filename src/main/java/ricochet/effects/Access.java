package ricochet.effects;

import ricochet.effects.internal.EffectsAccess;
import ricochet.render.internal.particles.Recipe;

/** Opens this package to the engine's other layers. */
final class Access implements EffectsAccess {
  @Override
  public Recipe recipe(Particles particles) {
    return particles.recipe;
  }
}
