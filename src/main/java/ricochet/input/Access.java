package ricochet.input;

import ricochet.input.internal.InputAccess;
import ricochet.input.internal.InputState;

/** Opens this package to its sampler. */
final class Access implements InputAccess {
  @Override
  public Input view(InputState state) {
    return new Input(state);
  }
}
