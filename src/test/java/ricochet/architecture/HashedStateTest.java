package ricochet.architecture;

import static org.assertj.core.api.Assertions.assertThat;

import com.tngtech.archunit.core.domain.JavaClass;
import com.tngtech.archunit.core.domain.JavaModifier;
import org.junit.jupiter.api.Test;
import ricochet.ecs.Component;
import ricochet.internal.replay.EngineState;

class HashedStateTest {
  @Test
  void everyComponentIsHashedOrCosmetic() {
    assertThat(
            Library.CLASSES.stream()
                .filter(type -> type.isAssignableTo(Component.class))
                .filter(type -> !type.getModifiers().contains(JavaModifier.ABSTRACT)))
        .isNotEmpty()
        .filteredOn(type -> !EngineState.knows(type.reflect()))
        .extracting(JavaClass::getName)
        .as("components that need a row in EngineState, or a place in its COSMETIC")
        .isEmpty();
  }
}
