package ricochet.render.internal.surface;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

class StampCacheTest {
  private final StampCache cache = new StampCache(100_000, 4);

  @Test
  void aLookThatNeverRecursIsNotKept() {
    assertThat(IntStream.range(1, 50_000).filter(i -> cache.find(i, 1, 2, 3) != null)).isEmpty();
    assertThat(cache.reserve(24_000)).as("all the room is left").isTrue();
  }

  @Test
  void whenFullItKeepsWhatItHasAndLaterStartsAfresh() {
    Stamp[] first = askTwice(1);
    long kept = IntStream.range(2, 5000).filter(i -> askTwice(i) != null).count();
    assertThat(kept).isBetween(100L, 1000L);
    assertThat(cache.reserve(100)).isFalse();
    for (int frame = 0; frame < BoundedCache.FRAMES_KEPT; frame++) {
      assertThat(askTwice(1)).isNotNull().isSameAs(first);
      cache.nextFrame();
    }
    assertThat(askTwice(4999)).isNotNull();
    assertThat(askTwice(1)).isNotSameAs(first);
  }

  private Stamp[] askTwice(int look) {
    cache.find(look, 1, 2, 3);
    return cache.find(look, 1, 2, 3);
  }
}
