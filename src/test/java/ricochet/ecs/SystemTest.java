package ricochet.ecs;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import org.junit.jupiter.api.Test;
import ricochet.ecs.Samples.Health;
import ricochet.ecs.Samples.Hooked;
import ricochet.ecs.Samples.Watching;
import ricochet.ecs.internal.EcsAccess;
import ricochet.ecs.internal.Stage;

class SystemTest extends WorldFixture {
  private final class Lifecycle extends EntitySystem {
    Lifecycle() {
      super(Query.of(Health.class));
      on(String.class, log::add);
    }

    @Override
    public void onInitialize() {
      log.add("initialize");
      every(1 / 60.0, () -> log.add("timer"));
    }

    @Override
    public void onEntityAdded(Entity entity) {
      log.add("added " + entity.id());
    }

    @Override
    public void onEntityRemoved(Entity entity) {
      log.add("removed with " + entity.require(Health.class).points);
    }

    @Override
    public void onUpdate(float dt) {
      log.add("update " + entities().size());
    }

    @Override
    public void onShutdown() {
      log.add("shutdown");
    }
  }

  @Test
  void aSystemHearsOfItsWholeLifeAndWhatItStartedEndsWithIt() {
    Entity entity = world.create().add(new Health());
    EntitySystem system = world.addSystem(new Lifecycle());
    assertThat(world.system(Lifecycle.class)).isSameAs(system);
    world.post("event");
    step();
    entity.remove(Health.class);
    world.removeSystem(system);
    world.removeSystem(system);
    entity.add(new Health());
    world.post("unheard");
    step();
    assertThat(log)
        .containsExactly(
            "initialize", "added 1", "event", "update 1", "timer", "removed with 3", "shutdown");
    assertThat(world.system(Lifecycle.class)).isNull();
    assertThatThrownBy(() -> world.addSystem(system)).hasMessageContaining("already");
  }

  @Test
  void systemsRunByPriorityAndThenInTheOrderAdded() {
    EntitySystem a = logging("a");
    logging("b").setPriority(5);
    logging("c");
    logging("off").setEnabled(false);
    step();
    a.setPriority(-1);
    step();
    assertThat(log).containsExactly("b", "a", "c", "b", "c", "a");
  }

  @Test
  void aSystemAddedInAStepWaitsAndOneRemovedStopsAtOnce() {
    EntitySystem old = logging("old");
    stepWith(
        () -> {
          world.removeSystem(old);
          logging("new");
        });
    assertThat(log).isEmpty();
    step();
    assertThat(log).containsExactly("new");
  }

  @Test
  void aLambdaWithAQueryRunsForEachEntityWithTheStepLength() {
    world.create().add(new Health());
    world.create();
    world.create().add(new Health()).setActive(false);
    world.addSystem(Query.of(Health.class), (entity, dt) -> log.add(entity.id() + " " + dt));
    step();
    assertThat(log).containsExactly("1 " + 1 / 60f);
  }

  @Test
  void theStepRunsInItsOrderAndDrainsTheQueueAfterEachPart() {
    world.on(String.class, log::add);
    for (Stage stage :
        List.of(
            Stage.INPUT, Stage.CONTROLLERS, Stage.ACTORS, Stage.COLLISION, Stage.MODE, Stage.END)) {
      EcsAccess.GET.addStage(world, stage, () -> runAndPost(stage.name()));
    }
    world.addSystem(dt -> runAndPost("late")).setAfterCollision(true).setPriority(9);
    world.addSystem(dt -> runAndPost("first"));
    world.addSystem(dt -> runAndPost("second"));
    world.after(0, () -> runAndPost("timer"));
    world.create().add(new Hooked(e -> {}, e -> runAndPost("teardown"))).destroy();
    step();
    List<String> expected = new ArrayList<>();
    for (String part :
        List.of(
            "INPUT",
            "CONTROLLERS",
            "ACTORS",
            "first",
            "second",
            "timer",
            "COLLISION",
            "late",
            "MODE",
            "teardown",
            "END")) {
      expected.addAll(List.of(part, "after " + part));
    }
    assertThat(log).isEqualTo(expected);
  }

  @Test
  void aPauseStopsSystemsTimersCollisionAndTimeButNotEventsOrWhatOptedIn() {
    logging("game");
    logging("menu").setPauseable(false);
    world.after(0, () -> log.add("timer"));
    world.on(String.class, log::add);
    EcsAccess.GET.addStage(world, Stage.COLLISION, () -> log.add("collision"));
    world.setPaused(true);
    world.post("event");
    step(2);
    assertThat(log).containsExactly("event", "menu", "menu");
    assertThat(world.time()).isZero();
    world.setPaused(false);
    step();
    assertThat(log).endsWith("game", "menu", "timer", "collision");
    assertThat(world.time()).isEqualTo(1 / 60f);
  }

  @Test
  void membershipHooksRunInTheOrderThatTheSystemsWereAdded() {
    world.entities(Query.of(Health.class));
    world.addSystem(new Watching(Query.of(), e -> log.add("a"), e -> {}));
    world.addSystem(new Watching(Query.of(Health.class), e -> log.add("b"), e -> {}));
    world.add(new Entity().add(new Health()));
    assertThat(log).containsExactly("a", "b");
  }

  @Test
  void closingEndsEntitiesThenSystemsAndTakesNothingNew() {
    world.addSystem(new Lifecycle());
    Entity entity =
        world
            .create()
            .add(new Health())
            .add(new Hooked(e -> {}, e -> log.add("new is alive: " + world.create().isAlive())));
    world.after(1, () -> {});
    close();
    close();
    assertThat(log).endsWith("removed with 3", "new is alive: false", "shutdown");
    assertThat(entity.isAlive()).isFalse();
    assertThat(engine.timers.size() + engine.events.everyone().size()).isZero();
    assertThatThrownBy(this::step).hasMessageContaining("closed");
  }

  @Test
  void aStepInsideAStepIsRefused() {
    assertThatThrownBy(() -> stepWith(this::step)).hasMessageContaining("already running");
  }

  @Test
  void aServiceIsFoundByItsType() {
    assertThatThrownBy(() -> world.service(CharSequence.class))
        .hasMessageContaining("provide(CharSequence.class");
    world.provide(CharSequence.class, "rules");
    assertThat(world.service(CharSequence.class)).isEqualTo("rules");
  }

  @Test
  void aCallFromAnotherThreadIsRefusedAndChangesNothing() {
    Entity entity = world.create().add(new Health());
    List<Runnable> calls =
        List.of(
            world::create,
            entity::destroy,
            () -> entity.remove(Health.class),
            () -> entity.addTag("x"),
            () -> world.post("x"),
            () -> world.after(1, () -> {}),
            this::step);
    for (Runnable call : calls) {
      assertThatThrownBy(CompletableFuture.runAsync(call, task -> new Thread(task).start())::join)
          .hasMessageContaining("belongs to the thread");
    }
    assertThat(world.entities(Query.of(Health.class).withoutTags("x"))).containsExactly(entity);
    assertThat(world.entityCount()).isOne();
  }

  private EntitySystem logging(String name) {
    return world.addSystem(dt -> log.add(name));
  }

  private void runAndPost(String name) {
    world.post("after " + name);
    log.add(name);
  }
}
