package ricochet.data;

import java.math.BigDecimal;
import java.nio.file.Path;
import java.util.List;
import org.jspecify.annotations.Nullable;
import ricochet.actor.Level;
import ricochet.actor.internal.Director;
import ricochet.data.internal.replay.Stored.Kind;
import ricochet.data.internal.save.SaveFolder;
import ricochet.data.internal.save.Slots;
import ricochet.data.internal.save.Store;
import ricochet.data.internal.save.Values;
import ricochet.data.internal.text.Wording;
import ricochet.ecs.World;
import ricochet.event.internal.Guard;
import ricochet.internal.util.Check;

/**
 * What a game keeps between runs, in the user's application-data folder: values by key, and saved
 * games in named slots. Each change is written at once. Tests, headless runs and replays leave that
 * folder alone.
 *
 * <pre>{@code
 * game.storage().put("best", state().score());
 * game.storage().save("quick", types);
 * if (!game.storage().load("quick", types, cellar, tower)) game.open(cellar);
 * }</pre>
 *
 * <p>A damaged file or a full disk never stops the game; see {@link #problems}.
 */
public final class Storage {
  private final Store store;
  private final Slots slots;
  private final Guard guard;

  Storage(Store store, Director director, Guard guard) {
    this.store = store;
    this.guard = guard;
    slots = new Slots(store, director);
  }

  /** Returns the storage of the game that a world belongs to. */
  public static Storage of(World world) {
    return Check.given(world, "The world").service(Storage.class);
  }

  /** Stores a whole number. A key has at most 100 characters, and its case matters. */
  public void put(String key, long value) {
    putAny(key, value);
  }

  /** Stores a finite number. */
  public void put(String key, double value) {
    putAny(key, value);
  }

  /** Stores a flag. */
  public void put(String key, boolean value) {
    putAny(key, value);
  }

  /** Stores text of up to 100,000 characters. */
  public void put(String key, String value) {
    putAny(key, value);
  }

  /** Returns a stored number as a cast to {@code int} would, or the fallback if there is none. */
  public int getInt(String key, int fallback) {
    BigDecimal number = get(key, BigDecimal.class, "a number");
    return number == null ? fallback : (int) number.doubleValue();
  }

  /** Returns a stored number as a cast to {@code long} would, or the fallback if there is none. */
  public long getLong(String key, long fallback) {
    BigDecimal number = get(key, BigDecimal.class, "a number");
    if (number == null) {
      return fallback;
    }
    // An exponent in the millions would take long to write out.
    double rough = number.doubleValue();
    return Math.abs(rough) >= 1 && Math.abs(rough) <= 0x1p63
        ? number
            .min(BigDecimal.valueOf(Long.MAX_VALUE))
            .max(BigDecimal.valueOf(Long.MIN_VALUE))
            .longValue()
        : (long) rough;
  }

  /** Returns a stored number, or the fallback if there is none. */
  public float getFloat(String key, double fallback) {
    BigDecimal number = get(key, BigDecimal.class, "a number");
    return (float) (number == null ? fallback : number.doubleValue());
  }

  /** Returns a stored flag, or the fallback if there is none. */
  public boolean getBoolean(String key, boolean fallback) {
    Boolean flag = get(key, Boolean.class, "a boolean");
    return flag == null ? fallback : flag;
  }

  /** Returns stored text, or the fallback if there is none. */
  public String getString(String key, String fallback) {
    String text = get(key, String.class, "text");
    return text == null ? fallback : text;
  }

  /** Says whether a key has a value. */
  public boolean has(String key) {
    return store().read(Kind.VALUE, Values.key(key)) != null;
  }

  /** Removes a key's value, if it has one. */
  public void remove(String key) {
    store().putValue(Values.key(key), null);
  }

  /** Returns the keys that have a value, sorted. */
  public List<String> keys() {
    return store().names(Kind.VALUE);
  }

  /**
   * Saves the open level into a slot: its name and options, the match, the mode's fields, the
   * camera and the entities. Called while a level opens, it waits until that is done. A slot's name
   * may be any short text, and its case does not matter.
   *
   * @return false if the disk refused it; the slot then lasts only for this run
   * @throws IllegalArgumentException naming what cannot be saved; the slot is then as it was
   */
  public boolean save(String slot, SceneTypes types) {
    guard.checkThread();
    return slots.save(SaveFolder.slotName(slot), Check.given(types, "The SceneTypes"));
  }

  /**
   * Opens the level that a slot was saved in, and puts everything back as it was: at once, or from
   * a hook or handler when the step ends. What the level's recipe makes is the same object
   * afterwards, with the saved values, so fields and lambdas that point at it keep working.
   *
   * @param levels the recipes among which to find the level by its name
   * @return false, with the game as it was, if the slot is empty, damaged or does not fit the game
   */
  public boolean load(String slot, SceneTypes types, Level... levels) {
    guard.checkThread();
    return slots.load(SaveFolder.slotName(slot), Check.given(types, "The SceneTypes"), levels);
  }

  /** Says whether a slot holds a saved game that is not damaged. */
  public boolean hasSlot(String slot) {
    return levelOf(slot) != null;
  }

  /** Returns the name of the level that a slot was saved in, or null if it is empty. */
  public @Nullable String levelOf(String slot) {
    return store().read(Kind.LEVEL, SaveFolder.slotName(slot));
  }

  /** Returns the names of the slots that hold a saved game, in lower case and sorted. */
  public List<String> slots() {
    return store().names(Kind.LEVEL);
  }

  /** Empties a slot. */
  public void deleteSlot(String slot) {
    store().putSlot(SaveFolder.slotName(slot), null);
  }

  /**
   * Returns what has gone wrong in this run, such as a file that was set aside as damaged, for the
   * game to show. Each has been printed too.
   */
  public List<String> problems() {
    return store().problems();
  }

  /** Returns the folder of its files, which may not exist yet; null if it keeps none. */
  public @Nullable Path folder() {
    return store.folder();
  }

  private void putAny(String key, Object value) {
    store().putValue(Values.key(key), Values.encode(key, value));
  }

  private <T> @Nullable T get(String key, Class<T> type, String wanted) {
    String encoded = store().read(Kind.VALUE, Values.key(key));
    Object value = encoded == null ? null : Values.decode(encoded);
    if (encoded != null && !type.isInstance(value)) {
      store.report(
          "The stored value %s is not %s, so the fallback was used. Read it as it was put."
              .formatted(Wording.quote(key), wanted));
      return null;
    }
    return type.cast(value);
  }

  private Store store() {
    guard.checkThread();
    return store;
  }
}
