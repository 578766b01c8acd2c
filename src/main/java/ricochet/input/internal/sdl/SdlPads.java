package ricochet.input.internal.sdl;

import com.google.common.collect.ImmutableMap;
import java.nio.IntBuffer;
import java.util.Arrays;
import java.util.EnumSet;
import java.util.Map;
import java.util.Set;
import org.jspecify.annotations.Nullable;
import org.lwjgl.sdl.SDLError;
import org.lwjgl.sdl.SDLGamepad;
import org.lwjgl.sdl.SDLHints;
import org.lwjgl.sdl.SDLInit;
import org.lwjgl.sdl.SDLJoystick;
import org.lwjgl.sdl.SDLStdinc;
import ricochet.input.Keys;
import ricochet.input.internal.InputFeed;
import ricochet.input.internal.PadFeed;
import ricochet.input.internal.Pads;

/** Copies SDL's gamepads into a feed. The only class that names LWJGL; for one thread. */
final class SdlPads {
  private static final ImmutableMap<Keys, Integer> BUTTONS =
      ImmutableMap.<Keys, Integer>builder()
          .put(Keys.PAD_A, SDLGamepad.SDL_GAMEPAD_BUTTON_SOUTH)
          .put(Keys.PAD_B, SDLGamepad.SDL_GAMEPAD_BUTTON_EAST)
          .put(Keys.PAD_X, SDLGamepad.SDL_GAMEPAD_BUTTON_WEST)
          .put(Keys.PAD_Y, SDLGamepad.SDL_GAMEPAD_BUTTON_NORTH)
          .put(Keys.PAD_BACK, SDLGamepad.SDL_GAMEPAD_BUTTON_BACK)
          .put(Keys.PAD_START, SDLGamepad.SDL_GAMEPAD_BUTTON_START)
          .put(Keys.PAD_LEFT, SDLGamepad.SDL_GAMEPAD_BUTTON_DPAD_LEFT)
          .put(Keys.PAD_RIGHT, SDLGamepad.SDL_GAMEPAD_BUTTON_DPAD_RIGHT)
          .put(Keys.PAD_UP, SDLGamepad.SDL_GAMEPAD_BUTTON_DPAD_UP)
          .put(Keys.PAD_DOWN, SDLGamepad.SDL_GAMEPAD_BUTTON_DPAD_DOWN)
          .put(Keys.PAD_LEFT_BUMPER, SDLGamepad.SDL_GAMEPAD_BUTTON_LEFT_SHOULDER)
          .put(Keys.PAD_RIGHT_BUMPER, SDLGamepad.SDL_GAMEPAD_BUTTON_RIGHT_SHOULDER)
          .put(Keys.PAD_LEFT_STICK_CLICK, SDLGamepad.SDL_GAMEPAD_BUTTON_LEFT_STICK)
          .put(Keys.PAD_RIGHT_STICK_CLICK, SDLGamepad.SDL_GAMEPAD_BUTTON_RIGHT_STICK)
          .buildOrThrow();

  /** An open pad, and what it last read: only changes are fed, so a script can work it too. */
  @SuppressWarnings("ArrayRecordComponent") // Never compared.
  private record Open(long handle, PadFeed feed, Set<Keys> down, double[] axes) {}

  private final InputFeed feed;
  private final @Nullable Open[] slots = new Open[Pads.MOST];

  /**
   * Throws {@link LinkageError} without the natives, {@link IllegalStateException} if SDL fails.
   */
  SdlPads(InputFeed feed) {
    this.feed = feed;
    // The window is Processing's, so SDL never has the focus; and Ctrl+C is Java's.
    SDLHints.SDL_SetHint(SDLHints.SDL_HINT_JOYSTICK_ALLOW_BACKGROUND_EVENTS, "1");
    SDLHints.SDL_SetHint(SDLHints.SDL_HINT_NO_SIGNAL_HANDLERS, "1");
    // Windows tells of new pads by messages, which nothing here would pump.
    SDLHints.SDL_SetHint(SDLHints.SDL_HINT_JOYSTICK_THREAD, "1");
    if (!SDLInit.SDL_InitSubSystem(SDLInit.SDL_INIT_GAMEPAD)) {
      throw new IllegalStateException("SDL did not start: " + SDLError.SDL_GetError());
    }
    SDLGamepad.SDL_SetGamepadEventsEnabled(false);
    SDLJoystick.SDL_SetJoystickEventsEnabled(false);
  }

  void poll(boolean atRest) {
    SDLGamepad.SDL_UpdateGamepads();
    for (int i = 0; i < slots.length; i++) {
      Open pad = slots[i];
      if (pad != null && SDLGamepad.SDL_GamepadConnected(pad.handle())) {
        read(pad, atRest);
      } else {
        free(i);
      }
    }
    IntBuffer ids = SDLGamepad.SDL_GetGamepads();
    if (ids != null) {
      for (int i = 0; i < ids.limit(); i++) {
        open(ids.get(i));
      }
      SDLStdinc.SDL_free(ids);
    }
  }

  void close() {
    for (int i = 0; i < slots.length; i++) {
      free(i);
    }
    SDLInit.SDL_QuitSubSystem(SDLInit.SDL_INIT_GAMEPAD);
  }

  /** Gives a new pad the lowest free number. With none free it waits for one. */
  private void open(int id) {
    if (SDLGamepad.SDL_GetGamepadFromID(id) != 0) {
      return;
    }
    int slot = Arrays.asList(slots).indexOf(null);
    long handle = slot < 0 ? 0 : SDLGamepad.SDL_OpenGamepad(id);
    if (handle != 0) {
      PadFeed pad = feed.pad(slot + 1);
      double[] axes = new double[SDLGamepad.SDL_GAMEPAD_AXIS_COUNT];
      slots[slot] = new Open(handle, pad, EnumSet.noneOf(Keys.class), axes);
      pad.plugIn();
    }
  }

  private void free(int slot) {
    Open pad = slots[slot];
    if (pad != null) {
      pad.feed().unplug();
      SDLGamepad.SDL_CloseGamepad(pad.handle());
      slots[slot] = null;
    }
  }

  private static void read(Open pad, boolean atRest) {
    for (Map.Entry<Keys, Integer> button : BUTTONS.entrySet()) {
      boolean down = !atRest && SDLGamepad.SDL_GetGamepadButton(pad.handle(), button.getValue());
      if (down ? pad.down().add(button.getKey()) : pad.down().remove(button.getKey())) {
        pad.feed().set(button.getKey(), down);
      }
    }
    boolean moved = false;
    // SDL's axes are in the order of Tilts.
    for (int axis = 0; axis < pad.axes().length; axis++) {
      double now =
          atRest ? 0 : SDLGamepad.SDL_GetGamepadAxis(pad.handle(), axis) / (double) Short.MAX_VALUE;
      moved |= now != pad.axes()[axis];
      pad.axes()[axis] = now;
    }
    if (moved) {
      pad.feed().setAxes(pad.axes());
    }
  }
}
