package ricochet.ecs;

import java.util.List;
import java.util.Random;
import ricochet.internal.util.Check;
import ricochet.internal.util.Digest;

/** Random numbers that are the same for the same seed on every run and JVM. */
public final class RandomSource {
  /** The algorithm of Random is fixed by its specification, but its state cannot be read. */
  private static final class CountingRandom extends Random {
    private static final long serialVersionUID = 1;

    /** With the seed, this settles the state. Replays hash it. */
    @SuppressWarnings("UnusedVariable") // EngineState reads it by name.
    long draws;

    CountingRandom(long seed) {
      super(seed);
    }

    @Override
    protected int next(int bits) {
      draws++;
      return super.next(bits);
    }
  }

  private final CountingRandom random;

  /** Creates a source of its own, such as one for effects that must not disturb the game's. */
  public RandomSource(long seed) {
    // Random's first values are nearly equal for small seeds, so the seed is scrambled.
    random = new CountingRandom(new Digest().add(seed).add(seed).value());
  }

  /** Returns a number from {@code low} up to but excluding {@code high}; {@code low} if equal. */
  public float range(double low, double high) {
    if (Check.finite(low, "low") > Check.finite(high, "high")) {
      throw new IllegalArgumentException(
          "The range " + low + " to " + high + " runs backwards. Give the lower end first.");
    }
    float value = (float) (low + (high - low) * random.nextDouble());
    return value < (float) high ? value : (float) low;
  }

  /** Returns a whole number from 0 up to but excluding {@code count}. */
  public int below(int count) {
    Check.positive(count, "The count");
    return random.nextInt(count);
  }

  /** Returns true with the given probability, from 0 (never) to 1 (always). */
  public boolean chance(double probability) {
    return random.nextDouble() < Check.finite(probability, "The probability");
  }

  /** Returns an angle from 0 to two pi, in radians. */
  public float angle() {
    return range(0, 2 * Math.PI);
  }

  /** Returns one of the choices, each equally likely. */
  public <ItemType> ItemType pick(List<ItemType> choices) {
    if (choices.isEmpty()) {
      throw new IllegalArgumentException("There is nothing to pick from. Check isEmpty() first.");
    }
    return choices.get(below(choices.size()));
  }
}
