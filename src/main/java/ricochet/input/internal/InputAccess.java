package ricochet.input.internal;

import ricochet.input.Input;
import ricochet.internal.util.Friends;

/** The package-private members of {@link Input}, for {@link InputSampler}. */
public interface InputAccess {
  /** The only implementation. */
  InputAccess INSTANCE = Friends.load(InputAccess.class);

  /** Makes an input, with no actions, that reads the state. */
  Input view(InputState state);
}
