package ricochet.collision;

import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.nio.file.Files;
import java.nio.file.NoSuchFileException;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** A runner that passed a damaged file or a wrong expectation would prove nothing. */
class CaseRunTest {
  private static final String GOOD =
      """
      {"schema": 1, "tolerance": 0.001, "cases": [{"name": "pair", "actors": [
        {"name": "m", "at": [0, 0],
         "colliders": [{"shape": {"circle": 4}, "responses": {"default": "block"}}]},
        {"name": "n", "at": [7, 0], "colliders": [{"shape": {"circle": 4}}]}],
       "steps": [
        {"do": "pass", "expect": [{"event": "hit", "a": "m", "b": "n",
          "normal": [1, null], "depth": 1, "pointIn": [3, -2, 4, 2]}]},
        {"do": "ray", "from": [-9, 0], "dir": [2, 0], "max": 50,
         "expect": {"collider": "m", "distance": 5}}]}]}
      """;

  @TempDir Path folder;

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      value = {
        "\"tolerance\"|\"slack\"|unknown key \"slack\"",
        "\"responses\"|\"answers\"|unknown key \"answers\"",
        "\"depth\"|\"deep\"|unknown key \"deep\"",
        "\"max\"|\"range\"|unknown key \"range\"",
        "\"pass\"|\"jump\"|unknown step \"jump\"",
        "\"block\"|\"bounce\"|unknown response",
        "\"hit\"|\"begin\"|steps[0].expect[0]",
        "[1, null]|[-1, null]|normal[0]",
        "\"depth\": 1|\"depth\": 1.01|depth",
        "[3, -2, 4, 2]|[3, -2, 4, -1]|pointIn[3]",
        "\"max\": 50|\"max\": 4|steps[1]",
        "\"distance\": 5|\"distance\": 6|distance"
      })
  void oneWrongWordFailsAndIsNamed(String right, String wrong, String named) throws Throwable {
    run(GOOD);
    assertThatThrownBy(() -> run(GOOD.replace(right, wrong)))
        .isInstanceOf(AssertionError.class)
        .hasMessageContaining(named);
  }

  @Test
  void aMissingOrEmptyFileFails() {
    assertThatThrownBy(() -> CollisionCasesTest.read(folder.resolve("absent.json")))
        .isInstanceOf(NoSuchFileException.class);
    assertThatThrownBy(() -> run("")).hasMessageContaining("must be an object");
    assertThatThrownBy(() -> run("{\"schema\": 1, \"tolerance\": 1, \"cases\": []}"))
        .hasMessageContaining("no cases");
  }

  private void run(String text) throws Throwable {
    CollisionCasesTest.read(Files.writeString(folder.resolve("cases.json"), text))
        .get(0)
        .getExecutable()
        .execute();
  }
}
