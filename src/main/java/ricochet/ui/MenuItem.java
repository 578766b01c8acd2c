package ricochet.ui;

import java.util.function.BooleanSupplier;
import java.util.function.Consumer;
import java.util.function.DoubleSupplier;

/** One row of a menu. A toggle or slider keeps no value: it asks the game, and tells the game. */
sealed interface MenuItem {
  String label();

  record Button(String label, Runnable action) implements MenuItem {}

  record Toggle(String label, BooleanSupplier isOn, Consumer<Boolean> set) implements MenuItem {}

  record Slider(String label, DoubleSupplier source, Consumer<Float> set) implements MenuItem {
    /** Returns the game's value, held between 0 and 1. */
    double value() {
      double value = source.getAsDouble();
      return value > 0 ? Math.min(1, value) : 0;
    }

    /** Moves it to the nearest of so many steps, and says whether that changed it. */
    boolean moveTo(double value, int steps) {
      float snapped = (float) (Math.rint(Math.max(0, Math.min(1, value)) * steps) / steps);
      if (snapped == (float) value()) {
        return false;
      }
      set.accept(snapped);
      return true;
    }
  }
}
