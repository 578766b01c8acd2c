package ricochet.internal.util;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import org.junit.jupiter.api.Test;

class NamesTest {
  @Test
  void suggestsTheNearestNameWhateverItsCase() {
    assertThat(Names.suggest("Padle", List.of("ball", "paddle", "wall")))
        .isEqualTo(" Did you mean \"paddle\"?");
  }

  @Test
  void suggestsNothingFromNoNames() {
    assertThat(Names.suggest("ball", List.of())).isEmpty();
  }

  @Test
  void anAnonymousClassGoesByItsParent() {
    assertThat(Names.of(new Thread() {}.getClass())).isEqualTo("Thread");
  }
}
