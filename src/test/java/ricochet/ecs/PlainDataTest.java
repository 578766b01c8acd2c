package ricochet.ecs;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.util.ArrayList;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Random;
import org.junit.jupiter.api.Test;
import ricochet.ecs.Samples.Armour;
import ricochet.ecs.Samples.Frozen;
import ricochet.ecs.Samples.Health;
import ricochet.ecs.Samples.Watching;

/** The edges of the short way, where an entity must leave the shelves with nothing lost. */
class PlainDataTest extends WorldFixture {
  @Test
  void plainChangesKeepAnEntityOnTheShelves() {
    Entity entity = world.create().add(new Health()).add(new Frozen());
    Health replacement = new Health();
    entity.set(replacement).remove(Frozen.class).remove(Frozen.class);
    assertThat(entity.isShelved()).isTrue();
    assertThat(entity.all(Component.class)).containsExactly(replacement);
  }

  @Test
  void moreComponentsThanShelvesAndMoreOrdersThanLayoutsAreAllKept() {
    Random random = new Random(5);
    Entities healthy = world.entities(Query.of(Health.class));
    Map<Entity, List<Component>> expected = new LinkedHashMap<>();
    for (int i = 0; i < 300; i++) {
      List<Component> parts = new ArrayList<>(tenKinds());
      Collections.shuffle(parts, random);
      parts.subList(i == 0 ? 10 : 1 + random.nextInt(10), 10).clear();
      Entity entity = world.create();
      parts.forEach(entity::add);
      entity.remove(parts.remove(random.nextInt(parts.size())));
      expected.put(entity, parts);
    }
    expected.forEach((entity, parts) -> assertThat(entity.all(Component.class)).isEqualTo(parts));
    assertThat(healthy)
        .containsExactlyElementsOf(
            expected.keySet().stream().filter(entity -> entity.has(Health.class)).toList());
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
