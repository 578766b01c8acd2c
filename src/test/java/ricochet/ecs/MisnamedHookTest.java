package ricochet.ecs;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.util.List;
import java.util.function.Supplier;
import org.junit.jupiter.api.Test;

/** Sketch authors write no Override annotation, so a hook with a wrong signature compiles. */
@SuppressWarnings({"UnusedMethod", "UnusedVariable"}) // Methods that nothing calls are the subject.
class MisnamedHookTest extends WorldFixture {
  interface Refreshable {
    void update();
  }

  static final class AttachOnSystem extends EntitySystem {
    public void onAttach() {}
  }

  static final class NoStep extends EntitySystem {
    public void onUpdate() {}
  }

  static final class DoubleStep extends EntitySystem {
    public void onUpdate(double dt) {}
  }

  static final class PerEntity extends EntitySystem {
    public void onUpdate(Entity entity, float dt) {}
  }

  static final class WrongCase extends EntitySystem {
    public void onupdate(float dt) {}
  }

  static final class UpdateOnComponent extends Component {
    public void onUpdate(float dt) {}
  }

  static final class Overloading extends EntitySystem {
    @Override
    public void onUpdate(float dt) {}

    public void onUpdate(Entity entity, float dt) {}

    public void update() {}
  }

  static final class OwnMethods extends EntitySystem implements Refreshable {
    @Override
    public void update() {}

    private void onAttach() {}

    public int tick() {
      return 1;
    }

    public void onShutdown(String farewell) {}
  }

  @Test
  void aSystemWithAHookThatIsNeverCalledIsRefusedWithTheRightSignature() {
    List<Supplier<EntitySystem>> wrong =
        List.of(NoStep::new, DoubleStep::new, PerEntity::new, WrongCase::new);
    for (Supplier<EntitySystem> system : wrong) {
      assertThatThrownBy(system::get)
          .hasMessageContainingAll("is never called", "public void onUpdate(float dt)");
    }
    assertThatThrownBy(AttachOnSystem::new)
        .hasMessageContainingAll("AttachOnSystem.onAttach()", "onInitialize()");
  }

  @Test
  void aComponentWithAnUpdateIsRefusedAndTheWorldIsUnchanged() {
    Entity entity = world.create();
    assertThatThrownBy(() -> entity.add(new UpdateOnComponent()))
        .hasMessageContainingAll("UpdateOnComponent.onUpdate(float)", "system");
    assertThatThrownBy(() -> world.add(new Entity().add(new UpdateOnComponent())))
        .hasMessageContaining("never called");
    assertThat(entity.all(Component.class)).isEmpty();
    assertThat(world.entityCount()).isOne();
  }

  @Test
  void aMethodThatIsPlainlyTheAuthorsOwnIsLeftAlone() {
    assertThat(world.addSystem(new Overloading()).world()).isSameAs(world);
    assertThat(world.addSystem(new OwnMethods()).world()).isSameAs(world);
  }
}
