package ricochet.ecs;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

class RandomSourceTest {
  @Test
  void theSameSeedGivesTheSameNumbersAndANeighbourOthers() {
    assertThat(draw(1)).isEqualTo(draw(1)).isNotEqualTo(draw(2));
  }

  @Test
  void valuesCoverTheirRangeAndExcludeItsEnd() {
    RandomSource source = new RandomSource(3);
    List<Float> values = Stream.generate(() -> source.range(-2, 2)).limit(2000).sorted().toList();
    assertThat(values.get(0)).isBetween(-2f, -1.9f);
    assertThat(values.get(1999)).isStrictlyBetween(1.9f, 2f);
    assertThat(source.range(5, 5)).isEqualTo(5);
    assertThat(IntStream.range(0, 2000).filter(i -> source.chance(0.25)).count())
        .isBetween(430L, 570L);
    assertThat(Stream.generate(() -> source.pick(List.of("a", "b"))).limit(50))
        .containsOnly("a", "b");
  }

  @Test
  void anEmptyRangeIsRefused() {
    RandomSource source = new RandomSource(3);
    assertThatThrownBy(() -> source.range(2, 1)).hasMessageContaining("backwards");
    assertThatThrownBy(() -> source.below(0)).hasMessageContaining("more than 0");
    assertThatThrownBy(() -> source.pick(List.of())).hasMessageContaining("nothing to pick");
  }

  private static List<Integer> draw(long seed) {
    RandomSource source = new RandomSource(seed);
    return Stream.generate(() -> source.below(1000)).limit(8).toList();
  }
}
