package ricochet.input.internal;

import java.util.Set;
import ricochet.input.Keys;

/** The current step's sample, the keys it left down, and those it pressed and released. */
public record InputState(Sample sample, Set<Keys> down, Set<Keys> pressed, Set<Keys> released) {
  void applySample() {
    pressed.clear();
    released.clear();
    for (int i = 0; i < sample.changeCount(); i++) {
      Sample.Change change = sample.change(i);
      if (change.down()) {
        down.add(change.key());
        pressed.add(change.key());
      } else {
        down.remove(change.key());
        released.add(change.key());
      }
    }
  }
}
