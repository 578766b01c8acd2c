package ricochet.ecs;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.lang.ref.WeakReference;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import org.junit.jupiter.api.Test;
import processing.core.PVector;
import ricochet.ecs.Samples.Armour;
import ricochet.ecs.Samples.Badge;
import ricochet.ecs.Samples.Frozen;
import ricochet.ecs.Samples.Health;
import ricochet.ecs.Samples.Hooked;
import ricochet.ecs.internal.EcsAccess;

class EntityTest extends WorldFixture {
  static final class Rock {}

  static final class Bag extends Component {
    int coins = 1;
    int[][] grid = {{1}};
    List<PVector> path = new ArrayList<>(List.of(new PVector(1, 2)));
    Map<String, int[]> stock = new TreeMap<>(Map.of("arrows", new int[] {5}));
    transient String cache = "warm";
  }

  @Test
  void idsCountFromOneAndAreNeverReused() {
    Entity first = world.create();
    first.destroy();
    step();
    assertThat(first.id()).isEqualTo(1);
    assertThat(world.create().id()).isEqualTo(2);
    assertThat(world.find(1)).isNull();
    assertThat(world.find(2).id()).isEqualTo(2);
  }

  @Test
  void aNameFindsTheLivingEntityThatHasHadItLongest() {
    Entity first = world.create("door");
    Entity second = world.create("door");
    assertThat(world.find("door")).isSameAs(first);
    first.destroy();
    assertThat(world.find("door")).isSameAs(second);
    second.setName("gate");
    assertThat(world.find("door")).isNull();
    assertThat(world.find("gate")).isSameAs(second);
  }

  @Test
  void aDestroyedEntityIsReadableUntilTeardownAndThenNamedInTheError() {
    Entity ship = world.create("ship").add(new Health()).addTag("hero");
    ship.destroy();
    ship.destroy();
    assertThat(ship.isAlive()).isFalse();
    assertThat(world.entityCount()).isZero();
    assertThat(ship.require(Health.class).points).isEqualTo(3);
    assertThat(ship.tags()).containsExactly("hero");
    step();
    List<Runnable> uses =
        List.of(
            () -> ship.get(Health.class),
            ship::tags,
            () -> ship.all(Health.class),
            () -> ship.add(new Frozen()));
    for (Runnable use : uses) {
      assertThatThrownBy(use::run).hasMessageContaining("ship #1 was destroyed");
    }
  }

  @Test
  void aDeadHandleStaysDeadAndMemoryStaysFlatWhileOthersComeAndGo() {
    Entities healthy = world.entities(Query.of(Health.class));
    Entity dead = world.create().add(new Health());
    dead.destroy();
    WeakReference<Entity> early = new WeakReference<>(world.create().add(new Health()));
    world.find(2).destroy();
    for (int i = 0; i < 100_000; i++) {
      Entity other = world.create().add(new Health());
      assertThat(dead.isAlive() || dead.equals(other) || other.slot > 200).isFalse();
      other.destroy();
      if (i % 100 == 0) {
        step();
      }
    }
    System.gc();
    assertThat(early.get()).isNull();
    assertThat(healthy.members.slots.length).isLessThan(100);
  }

  @Test
  void aSecondAddFailsAndPointsToSet() {
    Entity entity = world.create().add(new Health());
    assertThatThrownBy(() -> entity.add(new Health())).hasMessageContainingAll("Health", "set(");
    Health replacement = new Health();
    assertThat(entity.set(replacement).all(Health.class)).containsExactly(replacement);
  }

  @Test
  void aComponentBelongsToOneEntityAtATime() {
    Health health = new Health();
    Entity first = world.create().add(health);
    assertThatThrownBy(() -> world.create().add(health)).hasMessageContainingAll("#1", "copyOf");
    first.remove(health);
    assertThatThrownBy(health::entity).hasMessageContaining("no entity");
    Entity second = world.create().add(health);
    assertThat(health.entity()).isSameAs(second);
  }

  @Test
  void aRepeatableComponentGivesTheFirstToGetAndEveryOneToAll() {
    Badge first = new Badge();
    Badge second = new Badge();
    Entity entity = world.create().add(first).add(new Frozen()).add(second);
    assertThat(entity.get(Badge.class)).isSameAs(first);
    assertThat(entity.all(Badge.class)).containsExactly(first, second);
    assertThat(entity.remove(first).get(Badge.class)).isSameAs(second);
  }

  @Test
  void lookupAndRemovalByClassIncludeSubclasses() {
    for (Entity entity : List.of(world.create(), new Entity())) {
      entity.add(new Armour()).add(new Frozen()).add(new Health());
      assertThat(entity.get(Health.class)).isInstanceOf(Armour.class);
      assertThat(entity.remove(Health.class).has(Health.class)).isFalse();
      assertThat(entity.all(Component.class)).hasSize(1);
      assertThatThrownBy(() -> entity.require(Health.class)).hasMessageContaining("has no Health");
    }
  }

  @Test
  void anActorIsFoundLikeAComponent() {
    Rock rock = new Rock();
    Entity entity = new Entity();
    EcsAccess.GET.put(entity, rock);
    world.add(entity);
    assertThat(entity.get(Rock.class)).isSameAs(rock);
    assertThat(world.all(Rock.class)).containsExactly(rock);
    entity.destroy();
    step();
    assertThat(entity).hasToString("Rock #1");
  }

  @Test
  void aCopyHasItsOwnContainersAndNoEntity() {
    Bag original = new Bag();
    original.coins = 7;
    world.create().add(original);
    Bag copy = Component.copyOf(original);
    original.grid[0][0] = 9;
    original.path.get(0).x = 9;
    original.stock.get("arrows")[0] = 9;
    assertThat(copy.coins).isEqualTo(7);
    assertThat(copy.grid[0]).containsExactly(1);
    assertThat(copy.path).containsExactly(new PVector(1, 2));
    assertThat(copy.stock.get("arrows")).containsExactly(5);
    assertThat(copy.cache).isNull();
    assertThat(world.create().add(copy).get(Bag.class)).isSameAs(copy);
  }

  @Test
  void hooksRunOnceForEachWayInAndOut() {
    Entity entity = new Entity().add(logging("a"));
    assertThat(log).isEmpty();
    world.add(entity).set(logging("b")).remove(Hooked.class).add(logging("c")).destroy();
    assertThat(log).containsExactly("+a", "-a", "+b", "-b", "+c");
    step();
    assertThat(log).endsWith("+c", "-c");
  }

  @Test
  void onDetachMayChangeItsEntityDuringTeardown() {
    Entity entity = world.create().addTag("shielded");
    entity.add(
        new Hooked(
            e -> {}, e -> log.add(e.removeTag("shielded").add(logging("late")).tags().toString())));
    entity.destroy();
    step();
    assertThat(log).containsExactly("[]");
  }

  @Test
  void whatDiesInOneStepIsReadableFromAllOfItsTeardown() {
    Entity first = world.create().add(new Health());
    Entity second =
        world
            .create()
            .add(new Hooked(e -> {}, e -> world.post(first.require(Health.class).points)));
    world.on(Integer.class, points -> log.add(points + " " + second.has(Hooked.class)));
    first.destroy();
    second.destroy();
    step();
    assertThat(log).containsExactly("3 true");
  }

  @Test
  void anEntityJoinsOneWorldOnce() {
    assertThatThrownBy(new Entity()::world).hasMessageContainingAll("beginPlay", "test kit");
    assertThatThrownBy(() -> world.add(world.create())).hasMessageContaining("already");
  }

  @Test
  void aHookThatMakesMoreOfItselfIsStoppedAndTheWorldGoesOn() {
    assertThatThrownBy(this::breed).hasMessageContaining("nested 256 deep");
    assertThat(world.entityCount()).isLessThan(2000);
    stepWith(() -> log.add("stepped"));
    assertThat(log).containsExactly("stepped");
  }

  @Test
  void aStepInWhichHooksRanAwayStillFinishes() {
    world.after(0, this::breed);
    world.after(0, () -> log.add(world.create("later").name()));
    assertThatThrownBy(() -> engine.guard.run(this::step)).hasMessageContaining("nested");
    assertThat(log).containsExactly("later");
  }

  private void breed() {
    world
        .create()
        .add(
            new Hooked(
                e -> {
                  breed();
                  breed();
                },
                e -> {}));
  }

  private Hooked logging(String name) {
    return new Hooked(e -> log.add("+" + name), e -> log.add("-" + name));
  }
}
