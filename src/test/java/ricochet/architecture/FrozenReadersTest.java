package ricochet.architecture;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import org.junit.jupiter.api.Test;
import ricochet.data.internal.text.JsonReader;
import ricochet.data.internal.text.TextFile;
import ricochet.data.internal.text.Tidy;

/** Guessing at encodings and repairing pasted text stay with the files released with them. */
class FrozenReadersTest {
  private static final String RELEASED =
      "ricochet\\.data\\.internal\\.(channels|scene|replay)\\.\\w+"
          + "|ricochet\\.data\\.internal\\.text\\.(JsonReader|JsonWriter|TextFile|Tidy)"
          + "|ricochet\\.cli\\.(KeyScript|internal\\.compile\\.SourceFile)";

  @Test
  void nothingNewUsesThem() {
    for (Class<?> frozen : List.of(TextFile.class, Tidy.class, JsonReader.class)) {
      assertThat(Library.CLASSES.get(frozen).getDirectDependenciesToSelf())
          .as("Users of %s. A new format uses FileBytes and JsonTree", frozen.getSimpleName())
          .map(use -> use.getOriginClass().getName().replaceFirst("\\$.*", ""))
          .isNotEmpty()
          .allMatch(user -> user.matches(RELEASED));
    }
  }
}
