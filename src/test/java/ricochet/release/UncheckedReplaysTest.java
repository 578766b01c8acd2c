package ricochet.release;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.util.List;
import org.junit.jupiter.api.Test;

class UncheckedReplaysTest {
  private static final List<String> REPLAY =
      List.of("state 60 aa", "state 120 bb", "step 130 down UP", "events 180 cc", "end 200 dd");

  @Test
  void onlyTheNamedReplayLosesHashesAndOnlyFromItsStep() {
    UncheckedReplays list = new UncheckedReplays(List.of("# Note", "example 120 It fell through."));

    assertThat(list.apply("another", REPLAY)).isEqualTo(REPLAY);
    assertThat(list.apply("example", REPLAY))
        .containsExactly("state 60 aa", "step 130 down UP", "end 200 crash");
  }

  @Test
  void anEntryNeedsAReason() {
    assertThatThrownBy(() -> new UncheckedReplays(List.of("example 120 ")))
        .hasMessageContaining("NAME STEP REASON");
  }
}
