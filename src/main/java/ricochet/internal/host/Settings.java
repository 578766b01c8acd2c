package ricochet.internal.host;

import java.nio.file.Path;
import java.util.List;
import java.util.OptionalLong;
import org.jspecify.annotations.Nullable;
import ricochet.data.internal.replay.Stored;

/** The values of a {@code GameOptions}, with their defaults. Only a fresh copy is ever changed. */
public final class Settings implements Cloneable {
  public static final long SEED_WITHOUT_SKETCH = 1;

  public OptionalLong seed = OptionalLong.empty();
  public double stepsPerSecond = 60;
  public int width = 640;
  public int height = 360;
  public boolean sizeChosen;

  /** Both are 0 without a design size. */
  public int designWidth;

  public int designHeight;
  public boolean wholeScale;
  public @Nullable String replay;
  public boolean inputsOnly;
  public @Nullable String recording;
  public @Nullable String storageName;
  public @Nullable Path storageFolder;
  public List<Stored> storedValues = List.of();

  @Override
  public Settings clone() {
    try {
      return (Settings) super.clone();
    } catch (CloneNotSupportedException e) {
      throw new AssertionError(e);
    }
  }
}
