package ricochet.cli;

import static java.nio.charset.StandardCharsets.UTF_16;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.mockito.Mockito.mock;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.function.Consumer;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import ricochet.input.Input;
import ricochet.input.Keys;
import ricochet.input.internal.InputFeed;
import ricochet.input.internal.InputSampler;
import ricochet.input.internal.PadFeed;
import ricochet.internal.host.ScriptedPlayer;

class KeyScriptTest {
  private int step;

  private List<String> play(String fileOrText) {
    List<String> acts = new ArrayList<>();
    ScriptedPlayer player =
        mock(
            ScriptedPlayer.class,
            call -> {
              acts.add(
                  step + " " + call.getMethod().getName() + Arrays.toString(call.getArguments()));
              return null;
            });
    KeyScript script = KeyScript.load(fileOrText);
    for (step = 1; step <= 20; step++) {
      script.play(step, player);
    }
    return acts;
  }

  @Test
  void padsArePressedTiltedAndPlugged() {
    InputFeed feed = new InputFeed();
    InputSampler sampler = new InputSampler(feed.pads);
    ScriptedPlayer player =
        mock(
            ScriptedPlayer.class,
            call -> {
              call.<Consumer<PadFeed>>getArgument(1).accept(feed.pad(call.<Integer>getArgument(0)));
              return null;
            });
    KeyScript script =
        KeyScript.load("1:pad2_in 2-3:PAD2_LEFT_STICK_UP=0.6 2-3/1:PAD_A 5:PAD2_OUT");
    List<String> seen = new ArrayList<>();
    for (step = 1; step <= 5; step++) {
      script.play(step, player);
      sampler.sample(feed.through(sample -> {}), event -> {});
      Input two = sampler.input().pad(2);
      seen.add(two.hasPad() + " " + two.movement().y() + " " + sampler.input().pressed(Keys.PAD_A));
    }
    assertThat(seen)
        .containsExactly(
            "true 0.0 false",
            "true -0.5 true",
            "true -0.5 true",
            "true 0.0 false",
            "false 0.0 false");
    for (String bad :
        List.of("PAD9_A", "PAD_A=0.5", "PAD_LEFT_TRIGGER=2", "PAD_LEFT_TRIGGER=x", "PAD2_Q")) {
      assertThatThrownBy(() -> KeyScript.load("1:" + bad))
          .hasMessageContaining("line 1, \"1:" + bad);
    }
  }

  @Test
  void aTapLastsOneStepAndAHoldIncludesItsLast() {
    assertThat(play("0:enter, 3-5:UP+1"))
        .containsExactly(
            "1 down[ENTER]",
            "2 up[ENTER]",
            "3 down[UP]",
            "3 down[DIGIT_1]",
            "6 up[DIGIT_1]",
            "6 up[UP]");
  }

  @Test
  void repeatedTapsAreSeparatePressesEvenInNeighbouringSteps() {
    assertThat(play("2-9/5:A")).containsExactly("2 down[A]", "3 up[A]", "7 down[A]", "8 up[A]");
    assertThat(play("1:A 2:A")).containsExactly("1 down[A]", "2 up[A]", "2 down[A]", "3 up[A]");
  }

  @Test
  void thePointerMovesBeforeTheClick() {
    assertThat(play("4:MOUSE_LEFT+30x40")).startsWith("4 pointer[30, 40]", "4 down[MOUSE_LEFT]");
  }

  @Test
  void aFileMayHaveCommentsAndAnyUsualEncoding(@TempDir Path folder) throws IOException {
    Path file = Files.writeString(folder.resolve("keys.txt"), "# start\r\n1:A # go\r\n", UTF_16);
    assertThat(play(file.toString())).containsExactly("1 down[A]", "2 up[A]");
    Files.writeString(file, "1:A\n2:SPCE");
    assertThatThrownBy(() -> play(file.toString()))
        .hasMessageContainingAll("keys.txt, line 2", "Did you mean \"SPACE\"?");
  }

  @ParameterizedTest
  @CsvSource({
    "keys.txt, neither a file nor a script", "A:5, STEP:KEY", "9-3:A, ends before it starts",
    "1-9/0:A, 1 or more", "1:esc, ESCAPE", "99999999999999999999:A, STEP:KEY"
  })
  void aMistakeIsNamed(String script, String message) {
    assertThatThrownBy(() -> KeyScript.load(script)).hasMessageContainingAll(script, message);
  }
}
