package ricochet.ecs;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.util.ArrayList;
import java.util.List;
import java.util.function.Consumer;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import ricochet.ecs.Samples.Armour;
import ricochet.ecs.Samples.Badge;
import ricochet.ecs.Samples.Frozen;
import ricochet.ecs.Samples.Health;
import ricochet.ecs.Samples.Hooked;
import ricochet.ecs.Samples.Watching;

class QueryTest extends WorldFixture {
  private final Entities healthy = world.entities(Query.of(Health.class));

  @Test
  void allFiveFiltersMustHoldAndEachChangeIsMatchedAtOnce() {
    Entities set =
        world.entities(
            Query.of(Health.class)
                .without(Frozen.class)
                .anyOf(Badge.class, Armour.class)
                .withTags("red", "big")
                .withoutTags("hidden"));
    Entity entity = world.create().add(new Health()).addTag("red").addTag("big");
    List<Integer> sizes = new ArrayList<>();
    List<Runnable> changes =
        List.of(
            () -> entity.add(new Badge()), () -> entity.add(new Frozen()),
            () -> entity.remove(Frozen.class), () -> entity.addTag("hidden"),
            () -> entity.removeTag("hidden"), () -> entity.removeTag("big"),
            () -> entity.addTag("big"), () -> entity.remove(Health.class),
            () -> entity.add(new Armour()), () -> entity.setActive(false),
            () -> entity.setActive(true), entity::destroy);
    assertThat(set).isEmpty();
    for (Runnable change : changes) {
      change.run();
      sizes.add(set.size());
    }
    assertThat(sizes).containsExactly(1, 0, 1, 0, 1, 0, 1, 0, 1, 0, 1, 0);
  }

  @ParameterizedTest
  @ValueSource(strings = {"for", "forEach", "each"})
  void aRunningLoopSkipsWhatLeftAndDoesNotVisitWhatJoined(String loop) {
    for (int i = 0; i < 5; i++) {
      world.create().add(new Health());
    }
    List<Long> visited = new ArrayList<>();
    Consumer<Entity> body =
        entity -> {
          visited.add(entity.id());
          if (entity.id() == 2) {
            entity.destroy();
            world.find(4).destroy();
            world.create().add(new Health());
          }
        };
    switch (loop) {
      case "forEach" -> healthy.forEach(body);
      case "each" -> healthy.each(Health.class, (entity, health) -> body.accept(entity));
      default -> healthy.iterator().forEachRemaining(body);
    }
    assertThat(visited).containsExactly(1L, 2L, 3L, 5L);
    assertThat(healthy).extracting(Entity::id).containsExactly(1L, 3L, 5L, 6L);
  }

  @Test
  void aHookFindsEveryQueryUpToDate() {
    world.addSystem(
        new Watching(Query.of(), e -> {}, e -> log.add("left " + world.all(Frozen.class).size())));
    Entities frozen = world.entities(Query.of(Frozen.class));
    Entity entity =
        new Entity()
            .add(new Hooked(e -> log.add("attached " + frozen.size()), e -> {}))
            .add(new Frozen());
    world.add(entity).destroy();
    assertThat(log).containsExactly("attached 1", "left 0");
  }

  @Test
  void setHandsLoopsTheNewComponentWithoutLeavingTheQuery() {
    Entity first = world.create().add(new Health());
    Entity second = world.create().add(new Health());
    assertThat(world.all(Health.class)).hasSize(2);
    Health replacement = new Health();
    first.set(replacement);
    assertThat(healthy).containsExactly(first, second);
    assertThat(world.all(Health.class)).first().isSameAs(replacement);
  }

  @Test
  void eachRefusesAClassThatTheQueryDoesNotRequire() {
    assertThatThrownBy(() -> healthy.each(Frozen.class, (entity, frozen) -> {}))
        .hasMessageContaining("Add Frozen.class to Query.of");
  }

  @Test
  void equalQueriesShareOneSet() {
    assertThat((Object) world.entities(Query.of(Health.class))).isSameAs(healthy);
  }

  @Test
  void firstIsTheOneThatHasMatchedLongest() {
    for (int i = 0; i < 100; i++) {
      world.create().add(new Health());
    }
    for (long id = 1; id <= 100; id++) {
      assertThat(healthy.first().id()).isEqualTo(id);
      healthy.first().destroy();
    }
    assertThat(healthy.first()).isNull();
  }
}
