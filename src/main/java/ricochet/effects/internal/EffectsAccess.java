package ricochet.effects.internal;

import ricochet.effects.Particles;
import ricochet.internal.util.Friends;
import ricochet.render.internal.particles.Recipe;

/** The parts of effects that only the engine uses. */
public interface EffectsAccess {
  EffectsAccess GET = Friends.load(EffectsAccess.class);

  /** Returns a recipe's settings, to be read only. */
  Recipe recipe(Particles particles);
}
