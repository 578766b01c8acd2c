package ricochet.soak;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.LongSummaryStatistics;
import java.util.Map;
import java.util.TreeMap;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** Does anything from anywhere: 10,000 steps, or a million with {@code -Dsoak=true}. */
class SoakTest {
  private static final int SCALE = Boolean.getBoolean("soak") ? 100 : 1;

  /**
   * These fill slowly, as chance finds new lists of components (at most 4,096 are kept) and new
   * tables (three channels allow 192). They grow with the kinds of thing, not with time.
   */
  private static final String[] BOUNDED_CACHES = {"Archetypes", "Archetype", "FilterData"};

  @Test
  void allThatBeginsEndsNoExceptionIsLostAndASeedGivesOneHash() {
    Map<String, Long> counts = new TreeMap<>();
    for (int seed = 1; seed <= 2 * SCALE; seed++) {
      Mischief first = new Mischief(seed, /* changesLevel= */ true);
      Mischief second = new Mischief(seed, /* changesLevel= */ true);
      try {
        first.play(1000);
        second.play(1000);
        assertThat(second.finish()).isEqualTo(first.finish());
      } catch (AssertionError fault) {
        throw new AssertionError("Seed " + seed + ", step " + first.game.stepCount(), fault);
      }
      first.ledger.counts.forEach((what, count) -> counts.merge(what, count, Long::sum));
    }
    assertThat(counts)
        .as("the ends that were heard and the places that threw")
        .containsKeys("end SEPARATED", "end DESTROYED", "end DISABLED", "end FILTER_CHANGED")
        .containsKeys("end LEVEL_CLOSED", "outside", "tick", "timer", "handler", "mode tick")
        .containsKeys("beginPlay", "endPlay", "onAttach", "onDetach", "onEntityRemoved")
        .containsKeys("onHit", "onOverlapBegin", "onOverlapEnd", "onUpdate");
  }

  @ParameterizedTest
  @ValueSource(booleans = {false, true})
  void theHeapIsFlat(boolean changesLevel) {
    Mischief mischief = new Mischief(0, changesLevel);
    long early = slots(mischief).getMax();
    mischief.play(3000 * SCALE - 2000);
    long late = slots(mischief).getMin();
    mischief.finish();
    assertThat(late).isLessThan(early * 5 / 4);
  }

  /** Plays 1,000 steps and takes readings in their second half. A leak raises even the lowest. */
  private static LongSummaryStatistics slots(Mischief mischief) {
    mischief.play(500);
    LongSummaryStatistics readings = new LongSummaryStatistics();
    for (int i = 0; i < 10; i++) {
      mischief.play(50);
      readings.accept(new Reachable(mischief, BOUNDED_CACHES).slots());
    }
    return readings;
  }
}
