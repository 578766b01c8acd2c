package ricochet.input.internal;

import java.util.ArrayList;
import java.util.List;
import ricochet.input.Keys;

/**
 * All that one step learns about input, and so all that a replay must hold. One instance is filled
 * again for every step: the changes and the wheel start empty, and the pointer stays where it was.
 */
public final class Sample {
  /** A key going down or coming up. */
  public record Change(Keys key, boolean down) {}

  private final List<Change> changes = new ArrayList<>();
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
