package ricochet.input.internal;

import java.util.Arrays;
import ricochet.input.Keys;
import ricochet.internal.util.Check;

/** The keys of an action. Immutable. */
public final class Binding {
  private static final Binding[] SINGLES =
      Arrays.stream(Keys.values())
          .map(key -> new Binding(Devices.NAMES, key))
          .toArray(Binding[]::new);

  /** {@link Devices#NAMES} or {@link Devices#POSITIONS}: how its keyboard keys are meant. */
  final int keyboard;

  final Keys[] keys;
  private final Binding padsOnly;

  public Binding(int keyboard, Keys... keys) {
    this.keyboard = keyboard;
    this.keys = keys.clone();
    Keys[] ofPads = Arrays.stream(keys).filter(Keys::isPad).toArray(Keys[]::new);
    padsOnly = ofPads.length == keys.length ? this : new Binding(keyboard, ofPads);
  }

  /** Returns the binding of one key, by name. */
  @SuppressWarnings("EnumOrdinal") // An index into values().
  public static Binding of(Keys key) {
    return SINGLES[Check.given(key, "The key").ordinal()];
  }

  public Binding padsOnly() {
    return padsOnly;
  }
}
