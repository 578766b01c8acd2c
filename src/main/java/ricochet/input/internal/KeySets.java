package ricochet.input.internal;

import java.util.EnumSet;
import java.util.Set;
import ricochet.input.Keys;

/** The keys of one device that are down, and those that the current step pressed and released. */
public record KeySets(Set<Keys> down, Set<Keys> pressed, Set<Keys> released) {
  KeySets() {
    this(EnumSet.noneOf(Keys.class), EnumSet.noneOf(Keys.class), EnumSet.noneOf(Keys.class));
  }

  /** A tap shorter than a step is held for that step. */
  public boolean held(Keys key) {
    return down.contains(key) || pressed.contains(key);
  }

  void startStep() {
    pressed.clear();
    released.clear();
  }

  void apply(Keys key, boolean goesDown) {
    if (goesDown) {
      down.add(key);
      pressed.add(key);
    } else {
      down.remove(key);
      released.add(key);
    }
  }
}
