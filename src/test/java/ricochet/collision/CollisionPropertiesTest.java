package ricochet.collision;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import java.util.Arrays;
import java.util.Set;
import java.util.TreeSet;
import java.util.stream.IntStream;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;
import ricochet.collision.AllPairs.Body;
import ricochet.collision.AllPairs.Pair;
import ricochet.collision.AllPairs.Told;
import ricochet.ecs.Entity;
import ricochet.ecs.EntitySystem;
import ricochet.ecs.Query;
import ricochet.spatial.Transform;

/** The pass and the queries against the all-pairs oracle. {@code -Dseeds=N} runs more scenes. */
class CollisionPropertiesTest extends CollisionFixture {
  private final AllPairs oracle = new AllPairs();
  private final Set<String> kinds = new TreeSet<>();
  private Chaos chaos;
  private QueryOracle queries;
  private boolean inPass;
  private boolean closing;

  static IntStream seeds() {
    return IntStream.range(0, Integer.getInteger("seeds", 6));
  }

  @ParameterizedTest
  @MethodSource("seeds")
  void eventsAndQueriesAgreeWithAllPairsWhileAnythingChangesFromAnywhere(int seed) {
    start(seed, false);
    world.on(CollisionEvent.class, event -> meddle(12));
    world.addSystem(
        new EntitySystem(Query.of(Transform.class, ColliderComponent.class)) {
          @Override
          public void onEntityRemoved(Entity entity) {
            if (!closing) {
              queries.check();
            }
          }
        });
    play();
    assertThat(kinds)
        .contains("hit", "begin", "SEPARATED", "DESTROYED", "DISABLED", "FILTER_CHANGED");
  }

  @ParameterizedTest
  @MethodSource("seeds")
  void continuousCollidersBeginEveryOverlapThatTheyCrossInOrderOfTime(int seed) {
    start(seed, true);
    world.on(OverlapBegin.class, begin -> kinds.add(begin.time() < 1 ? "swept" : "unswept"));
    play();
    assertThat(kinds).contains("swept", "unswept");
  }

  private void start(int seed, boolean sweeping) {
    recording.cancel();
    chaos = new Chaos(world, oracle, seed, sweeping);
    queries = new QueryOracle(collisions, oracle, chaos);
    world.on(CollisionEvent.class, this::compare);
    world.addSystem(
        dt -> {
          chaos.drift();
          IntStream.range(0, 12).forEach(i -> meddle(2));
          oracle.beginPass();
          inPass = true;
        });
    world
        .addSystem(
            dt -> {
              inPass = false;
              assertThat(oracle.next()).isNull();
              oracle.bodies.forEach(Body::settle);
              meddle(2);
            })
        .setAfterCollision(true);
  }

  private void play() {
    for (int i = 0; i < 200; i++) {
      step();
      assertThat(oracle.overlapping)
          .allMatch(pair -> pair.a().entity.isAlive() && pair.b().entity.isAlive());
      meddle(2);
    }
    assertThat(Arrays.stream(queries.found)).allMatch(count -> count > 0);
    closing = true;
    close();
    assertThat(oracle.overlapping).isEmpty();
  }

  /** Once in so many calls, changes something. Most changes are followed by a query. */
  private void meddle(int rarity) {
    if (!closing && chaos.random.nextInt(rarity) == 0) {
      chaos.change();
      if (chaos.random.nextInt(4) > 0) {
        queries.check();
      }
    }
  }

  private void compare(CollisionEvent event) {
    String what =
        event instanceof OverlapEnd end
            ? end.reason().name()
            : event instanceof Hit ? "hit" : "begin";
    kinds.add(what);
    Told told = new Told(what, event.colliderA(), event.colliderB());
    if (inPass) {
      assertThat(told).isEqualTo(oracle.next());
    } else {
      compareTeardown(told);
    }
    if (event instanceof ManifoldEvent touch
        && !told.a().isContinuous()
        && !told.b().isContinuous()) {
      assertThat((double) touch.manifold().depth()).isCloseTo(oracle.touch.depth, within(2e-3));
    }
  }

  private void compareTeardown(Told told) {
    Pair pair =
        oracle.overlapping.stream()
            .filter(
                open -> open.a().collider.equals(told.a()) && open.b().collider.equals(told.b()))
            .findFirst()
            .orElseThrow();
    String reason = oracle.end(pair).what();
    if (closing && !reason.equals("DESTROYED")) {
      assertThat(told.what()).isEqualTo("LEVEL_CLOSED");
    } else {
      assertThat(told.what()).isEqualTo(reason).isIn("DESTROYED", "DISABLED");
    }
  }
}
