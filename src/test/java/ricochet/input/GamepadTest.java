package ricochet.input;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;
import static org.assertj.core.api.Assertions.within;
import static ricochet.input.Keys.PAD_A;
import static ricochet.input.Keys.PAD_LEFT_STICK_DOWN;
import static ricochet.input.Keys.PAD_LEFT_STICK_LEFT;
import static ricochet.input.Keys.PAD_LEFT_STICK_RIGHT;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import java.util.function.Consumer;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import ricochet.GameOptions;
import ricochet.actor.Pawn;
import ricochet.actor.PlayerController;
import ricochet.geometry.Vec2;
import ricochet.input.internal.InputFeed;
import ricochet.internal.GameAccess;
import ricochet.testing.TestGame;

class GamepadTest {
  private final TestGame test = TestGame.start();
  private final Input input = test.input();

  private static InputFeed feed(TestGame test) {
    return GameAccess.GET.parts(test.game()).simulation.feed;
  }

  @Test
  void aButtonServesAnActionBesideAKey() {
    input.bind("swing", Keys.SPACE, PAD_A);
    assertThat(test.press(PAD_A).step().input().pressed("swing")).isTrue();
    assertThat(input.anyPressed()).isTrue();
    test.press(Keys.SPACE).release(PAD_A).step();
    assertThat(input.released("swing")).isFalse();
    assertThat(test.release(Keys.SPACE).step().input().released("swing")).isTrue();
  }

  @Test
  void aStickStartsFromZeroAtTheDeadZoneAndPressesHalfWayOn() {
    assertThat(test.tilt(PAD_LEFT_STICK_RIGHT, 0.2).step().input().movement()).isEqualTo(Vec2.ZERO);
    test.tilt(PAD_LEFT_STICK_RIGHT, 0.4).step();
    assertThat(input.axis(PAD_LEFT_STICK_LEFT, PAD_LEFT_STICK_RIGHT)).isEqualTo(0.25f);
    assertThat(input.held(PAD_LEFT_STICK_RIGHT)).isFalse();
    test.tilt(PAD_LEFT_STICK_RIGHT, 0.6).step();
    assertThat(input.pressed(PAD_LEFT_STICK_RIGHT)).isTrue();
    assertThat(input.anyPressed()).isFalse();
    test.tilt(PAD_LEFT_STICK_RIGHT, 0.55).step().tilt(PAD_LEFT_STICK_RIGHT, 0.6).step();
    assertThat(input.pressed(PAD_LEFT_STICK_RIGHT)).as("a tremble").isFalse();
    input.setDeadZone(0);
    test.tilt(PAD_LEFT_STICK_LEFT, 0.1).step();
    assertThat(input.released(PAD_LEFT_STICK_RIGHT)).isTrue();
    assertThat(input.movement()).isEqualTo(Vec2.of(-0.1, 0));
  }

  @Test
  void movementIsNeverLongerThanOne() {
    assertThat(test.press(Keys.W, Keys.RIGHT).step().input().movement().y())
        .isCloseTo(-0.7071f, within(1e-4f));
    Random random = new Random(1);
    for (int i = 0; i < 500; i++) {
      test.release(Keys.W, Keys.RIGHT).press(i % 3 == 0 ? Keys.W : Keys.Q);
      test.tilt(PAD_LEFT_STICK_LEFT, random.nextDouble());
      Vec2 way = test.tilt(PAD_LEFT_STICK_DOWN, random.nextDouble()).step().input().movement();
      assertThat(Math.hypot(way.exactX(), way.exactY())).isLessThanOrEqualTo(1);
    }
  }

  @Test
  void eachPlayerHearsOnlyTheirOwnPad() {
    input.bind("jump", Keys.SPACE, PAD_A);
    input.pad(2).bind("duck", Keys.S, Keys.PAD_B);
    test.press(Keys.SPACE, Keys.S).press(2, PAD_A, Keys.PAD_LEFT).step();
    assertThat(input.pad(1).held("jump")).isFalse();
    assertThat(input.pad(1).anyPressed()).isFalse();
    assertThat(input.pad(1).movement()).isEqualTo(Vec2.ZERO);
    assertThat(input.pad(2).held("jump")).isTrue();
    assertThat(input.pad(2).held("duck")).isTrue();
    assertThat(input.pad(2).movement()).isEqualTo(Vec2.of(-1, 0));
  }

  @Test
  void aControllerCanHaveOnePadAndAnAnalogueAxis() {
    input.bind("left", PAD_LEFT_STICK_LEFT);
    PlayerController second = new PlayerController(2).bind("right", PAD_LEFT_STICK_RIGHT);
    second.possess(test.spawn(new Pawn() {}));
    test.tilt(1, PAD_LEFT_STICK_LEFT, 1).tilt(2, PAD_LEFT_STICK_RIGHT, 0.6).step();
    assertThat(second.axis("left", "right")).isEqualTo(0.5f);
    test.tilt(2, PAD_LEFT_STICK_LEFT, 0.4).step();
    assertThat(second.axis("left", "right")).isEqualTo(-0.25f);
  }

  @Test
  void unpluggingLetsGoAndIsAnEvent() {
    List<Object> events = new ArrayList<>();
    test.game().on(PadChange.class, events::add);
    test.press(3, PAD_A).step();
    assertThat(input.pad(3).hasPad()).isTrue();
    assertThat(input.pad(1).hasPad()).isFalse();
    test.unplug(3).step();
    assertThat(input.released(PAD_A)).isTrue();
    assertThat(input.hasPad()).isFalse();
    assertThat(events).containsExactly(new PadChange(3, true), new PadChange(3, false));
  }

  @Test
  void onlyAGameThatAsksForAPadGetsOne() {
    assertThat(wants(in -> in.bind("jump", Keys.SPACE).anyPressed())).isFalse();
    assertThat(wants(in -> List.of(Keys.values()).forEach(in::pressed))).isFalse();
    assertThat(wants(in -> in.bind("any", Keys.values()))).isFalse();
    assertThat(wants(in -> in.bind("jump", PAD_A))).isTrue();
    assertThat(wants(in -> in.pressed(PAD_A))).isTrue();
    assertThat(wants(Input::movement)).isTrue();
    assertThat(wants(in -> in.pad(2))).isTrue();
  }

  @Test
  void releasedKeysKeepTheirOrdinals() {
    assertThat(List.of(Keys.values()).indexOf(Keys.MOUSE_MIDDLE)).isEqualTo(95);
    assertThat(List.of(Keys.values()).subList(0, 96)).noneMatch(Keys::isPad);
  }

  @Test
  void aReplayHoldsPadsAndPositions(@TempDir Path folder) throws IOException {
    Path file = folder.resolve("pads.replay");
    List<String> seen = watch(test);
    test.tilt(2, PAD_LEFT_STICK_LEFT, 0.6).press(PAD_A).step(2);
    feed(test).key(Keys.Z, Keys.W, true);
    test.tilt(Keys.PAD_RIGHT_TRIGGER, 0.4).step().unplug(2).step().saveReplay(file);
    assertThat(Files.readString(file))
        .contains(
            "step 1 pad 1 0 0 0 0 0 0 pad 2 -50 0 0 0 0 0 down PAD_LEFT_STICK_LEFT:2 down PAD_A",
            "step 3 pad 1 0 0 0 0 0 25 down Z:name down W:position",
            "step 4 unplug 2 up PAD_LEFT_STICK_LEFT:2");

    TestGame again = TestGame.start(new GameOptions().withReplay(file.toString()));
    List<String> replayed = watch(again);
    again.finishReplay();
    assertThat(replayed).hasSize(4).isEqualTo(seen);
    again.step();
    assertThat(again.input().hasPad()).isFalse();
    assertThat(again.input().held(PAD_A)).isFalse();
    assertThat(again.input().movement()).isEqualTo(Vec2.ZERO);

    String frozen = "src/test/resources/ricochet/data/pads-v2.replay";
    TestGame stored = TestGame.start(new GameOptions().withReplay(frozen));
    List<String> fromFrozen = watch(stored);
    stored.finishReplay();
    assertThat(fromFrozen).isEqualTo(seen);
  }

  @Test
  void mistakesAreNamed() {
    assertThatIllegalArgumentException()
        .isThrownBy(() -> input.pad(0))
        .withMessageContaining("1 to 8");
    assertThatIllegalArgumentException()
        .isThrownBy(() -> input.setDeadZone(Double.NaN))
        .withMessageContaining("0 to 0.9");
    assertThatIllegalArgumentException()
        .isThrownBy(() -> test.tilt(PAD_A, 1))
        .withMessageContaining("cannot tilt");
    assertThatIllegalArgumentException()
        .isThrownBy(() -> test.press(2, Keys.W))
        .withMessageContaining("not on a pad");
  }

  private static List<String> watch(TestGame test) {
    List<String> seen = new ArrayList<>();
    test.spawn(
        new Pawn() {
          @Override
          public void tick(float dt) {
            Input in = input();
            seen.add(
                in.movement()
                    + " "
                    + in.held(Keys.Z)
                    + in.pad(2).hasPad()
                    + in.strength(Keys.PAD_RIGHT_TRIGGER));
          }
        });
    return seen;
  }

  private static boolean wants(Consumer<Input> game) {
    TestGame test = TestGame.start();
    game.accept(test.input());
    return feed(test).pads.areWanted();
  }
}
