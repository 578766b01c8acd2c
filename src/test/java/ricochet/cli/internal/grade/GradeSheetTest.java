package ricochet.cli.internal.grade;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import ricochet.cli.internal.grade.Outcome.Status;
import ricochet.internal.util.Csv;

class GradeSheetTest {
  @ParameterizedTest
  @ValueSource(strings = {"=1+1", "+a", "-a", "@a", " =a", "007", "3E5", "1-2", "March 1", "TRUE"})
  void whatASpreadsheetWouldConvertGetsAnApostrophe(String cell) {
    assertThat(Csv.text(cell)).isEqualTo("\"'" + cell + "\"");
  }

  @ParameterizedTest
  @ValueSource(strings = {"marta", "01_marta", "in/007", "a, b", "a=b"})
  void textStaysAsItIs(String cell) {
    assertThat(Csv.text(cell)).isEqualTo("\"" + cell + "\"");
  }

  @Test
  void nothingStartsAnotherCellOrRow() {
    assertThat(Csv.text("a\"b\n;=c")).isEqualTo("\"a\"\"b ;'=c\"");
  }

  @Test
  void aSketchThatRanNoTestHasEveryColumn() {
    Outcome.Test test = new Outcome.Test("größe", Status.PASSED, "");
    String csv =
        GradeSheet.of(
            List.of(
                Outcome.notRun(Path.of("a"), Status.DOES_NOT_COMPILE, "a fails:\nwhy\nmore"),
                new Outcome(Path.of("b"), Status.PASSED, "", List.of(test), "")));

    assertThat(csv.replace("\"", "").lines())
        .containsExactly(
            "\uFEFFsketch,status,passed,failed,total,problem,größe",
            "a,does not compile,0,0,1,why,not run",
            "b,passed,1,0,1,,passed");
  }
}
