package ricochet.ui;

import com.google.common.collect.ImmutableList;
import ricochet.input.Input;
import ricochet.input.Keys;

/** What the keys and pads ask of a menu in one step, with a held direction repeating. */
final class MenuKeys {
  enum Command {
    NONE,
    UP(Keys.UP, Keys.W, Keys.PAD_UP, Keys.PAD_LEFT_STICK_UP),
    DOWN(Keys.DOWN, Keys.S, Keys.PAD_DOWN, Keys.PAD_LEFT_STICK_DOWN),
    LEFT(Keys.LEFT, Keys.A, Keys.PAD_LEFT, Keys.PAD_LEFT_STICK_LEFT),
    RIGHT(Keys.RIGHT, Keys.D, Keys.PAD_RIGHT, Keys.PAD_LEFT_STICK_RIGHT),
    CHOOSE(Keys.ENTER, Keys.SPACE, Keys.PAD_A),
    BACK(Keys.ESCAPE, Keys.PAD_B);

    private final ImmutableList<Keys> keys;

    Command(Keys... keys) {
      this.keys = ImmutableList.copyOf(keys);
    }
  }

  // Seconds.
  private static final double FIRST_REPEAT = 0.4;
  private static final double NEXT_REPEAT = 0.1;

  /** Only a press that the menu saw repeats, so a key still held from the game does nothing. */
  private Command repeating = Command.NONE;

  private double wait;

  Command read(Input input, double dt) {
    for (Command command : Command.values()) {
      if (command.keys.stream().anyMatch(input::pressed)) {
        repeating = command == Command.CHOOSE || command == Command.BACK ? Command.NONE : command;
        wait = FIRST_REPEAT;
        return command;
      }
    }
    if (repeating.keys.stream().noneMatch(input::held)) {
      repeating = Command.NONE;
      return Command.NONE;
    }
    wait -= dt;
    if (wait > 0) {
      return Command.NONE;
    }
    wait += NEXT_REPEAT;
    return repeating;
  }
}
