package ricochet.input.internal;

import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;
import ricochet.input.Keys;

/**
 * All that one step learns about input, and so all that a replay must hold. One instance is filled
 * again for every step: the changes and the wheel start empty, and the pointer and the pads stay as
 * they were.
 */
public final class Sample {
  /** A key going down or coming up, on one of the {@link Devices}. */
  public record Change(Keys key, boolean down, int device) {
    /** On the keyboard or mouse, or for a pad's key on the first pad. */
    public Change(Keys key, boolean down) {
      this(key, down, key.isPad() ? 1 : Devices.KEYBOARD);
    }
  }

  private final List<Change> changes = new ArrayList<>();
  private final @Nullable Tilts[] pads = new Tilts[Pads.MOST];
  private double screenX;
  private double screenY;
  private double worldX;
  private double worldY;
  private int wheel;

  /** Appends a change; events are raised in this order. */
  public void add(Change change) {
    changes.add(change);
  }

  /** Places the pointer on the screen, in pixels. */
  public void setScreenPointer(double x, double y) {
    screenX = x;
    screenY = y;
  }

  /** Places the pointer in the world. */
  public void setWorldPointer(double x, double y) {
    worldX = x;
    worldY = y;
  }

  /** Sets the notches that the wheel turned. */
  public void setWheel(int notches) {
    wheel = notches;
  }

  /** Sets a pad's sticks; null unplugs it. */
  public void setPad(int number, @Nullable Tilts tilts) {
    pads[number - 1] = tilts;
  }

  /** Returns a pad's sticks, or null if it is not plugged in. */
  public @Nullable Tilts pad(int number) {
    return pads[number - 1];
  }

  public int changeCount() {
    return changes.size();
  }

  public Change change(int index) {
    return changes.get(index);
  }

  public double screenX() {
    return screenX;
  }

  public double screenY() {
    return screenY;
  }

  public double worldX() {
    return worldX;
  }

  public double worldY() {
    return worldY;
  }

  public int wheel() {
    return wheel;
  }

  void startStep() {
    changes.clear();
    wheel = 0;
  }
}
