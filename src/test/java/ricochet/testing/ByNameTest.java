package ricochet.testing;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import org.junit.jupiter.api.Test;
import ricochet.actor.Actor;

class ByNameTest {
  interface Foe {}

  @SuppressWarnings("UnusedVariable") // They are read by name.
  static class Bat extends Actor implements Foe {
    private final float speed = 2.5f;
    private final String mood = "calm";
  }

  static class Vampire extends Bat {}

  private final Bat bat = new Bat();
  private final Vampire vampire = new Vampire();
  private final TestGame test = TestGame.startWith(bat, vampire, new Actor() {});

  @Test
  void aNameFindsItsClassAndThoseBelowIt() {
    assertThat(test.all("Bat")).containsExactly(bat, vampire);
    assertThat(test.only("Vampire")).isSameAs(vampire);
    bat.destroy();
    assertThat(test.count("Foe")).isEqualTo(1);
    assertThat(test.count("bat")).isZero();
  }

  @Test
  void fieldsAreReadEvenIfPrivateOrInherited() {
    assertThat(test.readNumber(vampire, "speed")).isEqualTo(2.5);
    assertThat(test.read(vampire, "mood")).isEqualTo("calm");
    assertThat(test.read(test.sketch(), "width")).isEqualTo(640);
  }

  @Test
  void aFailureSaysWhatIsThere() {
    assertThatThrownBy(() -> test.only("Bat")).hasMessageContainingAll("found 2", "Vampire #2");
    assertThatThrownBy(() -> test.read(bat, "sped"))
        .isInstanceOf(AssertionError.class)
        .hasMessageContaining("Did you mean \"speed\"?");
    assertThatThrownBy(() -> test.readNumber(bat, "mood")).hasMessageContaining("calm");
    assertThatThrownBy(TestGame::startSketch).hasMessageContaining("launcher's test command");
  }
}
