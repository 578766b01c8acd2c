package ricochet.input.internal.sdl;

import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import java.io.ByteArrayOutputStream;
import java.io.PrintStream;
import java.net.URL;
import java.net.URLClassLoader;
import java.nio.charset.StandardCharsets;
import java.util.concurrent.locks.LockSupport;
import java.util.function.BooleanSupplier;
import org.junit.jupiter.api.Test;
import org.lwjgl.sdl.SDLGamepad;
import org.lwjgl.sdl.SDLJoystick;
import org.lwjgl.sdl.SDL_VirtualJoystickDesc;
import org.lwjgl.system.MemoryStack;
import org.lwjgl.system.Platform;
import ricochet.geometry.Vec2;
import ricochet.input.Input;
import ricochet.input.Keys;
import ricochet.input.internal.InputFeed;
import ricochet.input.internal.InputSampler;

/** Drives SDL itself, with pads that it makes up. It needs no display and no device. */
class VirtualPadTest {
  private final InputFeed feed = new InputFeed();
  private final InputSampler sampler = new InputSampler(feed.pads);
  private final Input input = sampler.input();

  @Test
  void padsAreReadAndPluggedInAndOut() {
    assumeTrue(
        Platform.getArchitecture() == Platform.Architecture.X64
            || Platform.get() == Platform.MACOSX,
        "The build has no natives for this processor.");
    SdlPads pads = new SdlPads(feed);
    try {
      step(pads, false);
      assumeTrue(!input.hasPad(), "A real pad is plugged in.");
      int first = attach();
      int second = attach();
      step(pads, false);
      long stick = SDLJoystick.SDL_GetJoystickFromID(second);
      SDLJoystick.SDL_SetJoystickVirtualButton(stick, SDLGamepad.SDL_GAMEPAD_BUTTON_SOUTH, true);
      SDLJoystick.SDL_SetJoystickVirtualAxis(
          stick, SDLGamepad.SDL_GAMEPAD_AXIS_LEFTY, (short) -19660);
      SDLJoystick.SDL_SetJoystickVirtualAxis(
          stick, SDLGamepad.SDL_GAMEPAD_AXIS_RIGHTX, (short) 3000);
      SDLJoystick.SDL_SetJoystickVirtualAxis(
          stick, SDLGamepad.SDL_GAMEPAD_AXIS_RIGHT_TRIGGER, Short.MAX_VALUE);
      step(pads, false);
      assertThat(input.pad(1).hasPad()).isTrue();
      assertThat(input.pad(1).anyPressed()).isFalse();
      assertThat(input.pad(2).pressed(Keys.PAD_A)).isTrue();
      assertThat(input.pad(2).movement()).isEqualTo(Vec2.of(0, -0.5));
      assertThat(input.strength(Keys.PAD_RIGHT_STICK_RIGHT)).as("drift").isZero();
      assertThat(input.strength(Keys.PAD_RIGHT_TRIGGER)).isEqualTo(1);

      step(pads, true);
      assertThat(input.released(Keys.PAD_A)).as("without focus").isTrue();

      SDLJoystick.SDL_DetachVirtualJoystick(first);
      step(pads, false);
      assertThat(input.pad(1).hasPad()).isFalse();
      assertThat(input.pad(2).held(Keys.PAD_A)).as("it keeps its number").isTrue();

      attach();
      SDLJoystick.SDL_DetachVirtualJoystick(second);
      step(pads, false);
      assertThat(input.pad(1).hasPad()).isTrue();
      assertThat(input.pad(2).released(Keys.PAD_A)).isTrue();
      assertThat(input.movement()).isEqualTo(Vec2.ZERO);

      PadPoller poller = new PadPoller(feed, () -> false);
      pads.close();
      pads = new SdlPads(new InputFeed()); // Keeps SDL running for the virtual pad.
      int third = attach();
      poller.startIfWanted();
      await(() -> input.hasPad());
      SDLJoystick.SDL_SetJoystickVirtualButton(
          SDLJoystick.SDL_GetJoystickFromID(third), SDLGamepad.SDL_GAMEPAD_BUTTON_START, true);
      await(() -> input.pressed(Keys.PAD_START));
      poller.close();
      awaitPollersEnd();
      assertThat(input.hasPad()).isFalse();
    } finally {
      pads.close();
    }
  }

  @Test
  void withoutLwjglItSaysSoOnceHoweverManyGamesAsk() throws Exception {
    URL[] library = {PadPoller.class.getProtectionDomain().getCodeSource().getLocation()};
    ByteArrayOutputStream said = new ByteArrayOutputStream();
    PrintStream err = System.err;
    System.setErr(new PrintStream(said, true, StandardCharsets.UTF_8));
    try (URLClassLoader bare =
        new URLClassLoader(library, getClass().getClassLoader()) {
          @Override
          protected Class<?> loadClass(String name, boolean resolve) throws ClassNotFoundException {
            if (name.startsWith("org.lwjgl")) {
              throw new ClassNotFoundException(name);
            }
            Class<?> loaded = findLoadedClass(name);
            return loaded != null
                ? loaded
                : name.contains(".sdl.") ? findClass(name) : super.loadClass(name, resolve);
          }
        }) {
      input.bind("jump", Keys.PAD_A);
      Class<?> type = bare.loadClass(PadPoller.class.getName());
      for (int game = 0; game < 2; game++) {
        Object poller = type.getConstructors()[0].newInstance(feed, (BooleanSupplier) () -> false);
        type.getMethod("startIfWanted").invoke(poller);
        awaitPollersEnd();
      }
    } finally {
      System.setErr(err);
      System.clearProperty("ricochet.noGamepadsTold");
    }
    assertThat(said.toString(StandardCharsets.UTF_8))
        .containsOnlyOnce("Gamepads are off")
        .hasLineCount(1);
  }

  private void step(SdlPads pads, boolean away) {
    pads.poll(away);
    sample();
  }

  private void sample() {
    sampler.sample(feed.through(sample -> {}), event -> {});
  }

  private void await(BooleanSupplier condition) {
    long end = System.nanoTime() + 20_000_000_000L;
    do {
      assertThat(System.nanoTime()).as("the time").isLessThan(end);
      LockSupport.parkNanos(1_000_000);
      sample();
    } while (!condition.getAsBoolean());
  }

  private void awaitPollersEnd() {
    await(
        () ->
            Thread.getAllStackTraces().keySet().stream()
                .noneMatch(thread -> thread.getName().equals("Gamepads")));
    sample();
  }

  private static int attach() {
    try (MemoryStack stack = MemoryStack.stackPush()) {
      int id =
          SDLJoystick.SDL_AttachVirtualJoystick(
              SDL_VirtualJoystickDesc.calloc(stack)
                  .version(SDL_VirtualJoystickDesc.SIZEOF)
                  .type((short) SDLJoystick.SDL_JOYSTICK_TYPE_GAMEPAD)
                  .naxes((short) 6)
                  .nbuttons((short) 15)
                  .name(stack.UTF8("Virtual pad")));
      assertThat(id).isNotZero();
      return id;
    }
  }
}
