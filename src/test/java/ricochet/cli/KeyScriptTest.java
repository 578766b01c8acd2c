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
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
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
