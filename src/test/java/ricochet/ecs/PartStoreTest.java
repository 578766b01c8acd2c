package ricochet.ecs;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.util.ArrayList;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.function.Consumer;
import org.junit.jupiter.api.Test;
import ricochet.ecs.Samples.Armour;
import ricochet.ecs.Samples.Badge;
import ricochet.ecs.Samples.Frozen;
import ricochet.ecs.Samples.Health;
import ricochet.ecs.Samples.Watching;
import ricochet.ecs.internal.EcsAccess;
import ricochet.ecs.internal.Watcher;
import ricochet.spatial.Transform;

/** The edges of the store and of its archetypes, at which nothing may be lost. */
class PartStoreTest extends WorldFixture {
  @Test
  void aTransformAnActorAndRepeatedClassesShareAnArchetype() {
    Entity grown = new Entity();
    Entity filled = new Entity();
    EcsAccess.GET.put(grown, "actor");
    EcsAccess.GET.put(filled, "actor");
    world.add(grown).add(new Transform()).add(new Frozen()).add(new Badge()).add(new Badge());
    grown.remove(Frozen.class);
    world.add(filled.add(new Transform()).add(new Badge()).add(new Badge()));
    assertThat(grown.archetype).isEqualTo(filled.archetype).isNotEqualTo(Archetype.NONE);
  }

  @Test
  void entitiesPastTheLimitsOfArchetypesKeepTheirPartsAndQueries() {
    Random random = new Random(5);
    Entities healthy = world.entities(Query.of(Health.class));
    Map<Entity, List<Component>> expected = new LinkedHashMap<>();
    for (int i = 0; i < Archetypes.MOST_ARCHETYPES / 2; i++) {
      List<Component> parts = new ArrayList<>(tenKinds());
      Collections.shuffle(parts, random);
      parts.subList(1 + random.nextInt(10), 10).clear();
      while (i < 10 && parts.size() < Archetypes.MOST_PARTS - 4 + i) {
        parts.add(random.nextInt(parts.size()), new Badge());
      }
      Entity entity = new Entity();
      int beforeJoining = random.nextInt(parts.size() + 1);
      parts.subList(0, beforeJoining).forEach(entity::add);
      world.add(entity);
      parts.subList(beforeJoining, parts.size()).forEach(entity::add);
      entity.remove(parts.remove(random.nextInt(parts.size())));
      expected.put(entity, parts);
    }
    assertThat(expected.keySet().stream().skip(10))
        .anyMatch(entity -> entity.archetype == Archetype.NONE);
    expected.forEach((entity, parts) -> assertThat(entity.all(Component.class)).isEqualTo(parts));
    assertThat(healthy.toList())
        .isEqualTo(
            expected.keySet().stream()
                .filter(entity -> expected.get(entity).stream().anyMatch(Health.class::isInstance))
                .toList());
  }

  @Test
  void aWatcherMayChangeTheEntityThatItHearsOf() {
    Entities thawed = world.entities(Query.of(Health.class).without(Frozen.class));
    Entities frozen = world.entities(Query.of(Health.class, Frozen.class));
    EcsAccess.GET.watch(
        world,
        Health.class,
        new Watcher<>() {
          @Override
          public void attached(Entity entity, Health health) {
            entity.add(new Frozen());
          }

          @Override
          public void detached(Entity entity, Health health) {}
        });
    Entity entity = world.create().add(new Health());
    assertThat(thawed).isEmpty();
    assertThat(frozen).containsExactly(entity);
  }

  @Test
  void longLoopsSkipWhatLeftAndWhatJoined() {
    Query query = Query.of(Health.class, Frozen.class);
    Entities all = world.entities(query);
    for (int i = 0; i < 2 * Loops.LONG; i++) {
      world.create().add(new Health()).add(new Frozen());
    }
    List<Consumer<Consumer<Entity>>> loops =
        List.of(
            all::forEach,
            body -> all.each(Health.class, (entity, health) -> body.accept(health.entity())),
            body -> all.each(Health.class, Frozen.class, (e, h, ice) -> body.accept(ice.entity())),
            body -> {
              world.addSystem(query, (entity, dt) -> body.accept(entity));
              step();
            });
    for (Consumer<Consumer<Entity>> loop : loops) {
      List<Entity> due = new ArrayList<>(all.toList());
      List<Entity> seen = new ArrayList<>();
      loop.accept(
          entity -> {
            seen.add(entity);
            due.remove(seen.size()).destroy();
            world.create().add(new Health()).add(new Frozen());
          });
      assertThat(seen).hasSize(Loops.LONG).isEqualTo(due);
    }
  }

  @Test
  void aSystemAddedLaterHearsOfAChangeThatWasSilentBefore() {
    Entity entity = world.create().add(new Health()).remove(Health.class);
    List<String> heard = new ArrayList<>();
    world.addSystem(
        new Watching(
            Query.of(Health.class),
            joined -> heard.add("joined"),
            left -> heard.add("left, readable " + left.has(Health.class))));
    entity.add(new Health()).remove(Health.class);
    assertThat(heard).containsExactly("joined", "left, readable true");
  }

  @Test
  void aLoopGetsTheSubclassOnceTheFirstOfItsClassIsRemoved() {
    Health health = new Health();
    Armour armour = new Armour();
    Entities healthy = world.entities(Query.of(Health.class));
    Entity entity = world.create().add(armour).add(health);
    List<Health> seen = new ArrayList<>();
    healthy.each(Health.class, (each, part) -> seen.add(part));
    entity.remove(Armour.class);
    healthy.each(Health.class, (each, part) -> seen.add(part));
    assertThat(seen).containsExactly(armour, health);
  }

  @Test
  void aKnownRemovalStillTakesSubclassesAndRepeats() {
    for (int round = 0; round < 2; round++) {
      Health health = new Health();
      world.create().add(health).add(new Armour()).remove(health);
      Entity entity = world.create().add(new Health()).add(new Armour()).remove(Health.class);
      entity.add(new Badge()).add(new Badge()).remove(Badge.class);
      assertThat(entity.all(Component.class)).isEmpty();
      entity.add(new Armour()).add(new Health());
      assertThatThrownBy(() -> entity.add(new Health())).hasMessageContaining("already has");
    }
  }

  @Test
  void theNextEntityInASlotFindsNothingOfTheLast() {
    Entity first = world.create().add(new Health()).add(new Frozen());
    first.destroy();
    assertThat(first.has(Frozen.class)).isTrue();
    step();
    Entity second = world.create();
    assertThat(second.slot).isEqualTo(first.slot);
    assertThat(second.all(Component.class)).isEmpty();
    second.add(new Health());
    assertThatThrownBy(() -> first.get(Health.class)).hasMessageContaining("destroyed");
  }

  private static List<Component> tenKinds() {
    return List.of(
        new Health(),
        new Component() {},
        new Component() {},
        new Component() {},
        new Component() {},
        new Component() {},
        new Component() {},
        new Component() {},
        new Component() {},
        new Component() {});
  }
}
