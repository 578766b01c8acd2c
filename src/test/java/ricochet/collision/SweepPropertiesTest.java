package ricochet.collision;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import ricochet.collision.SweepOracle.Answer;
import ricochet.collision.SweepOracle.Disc;
import ricochet.collision.SweepOracle.Strike;
import ricochet.geometry.Vec2;

/** Swept hits among several fast balls and moving targets, against {@link SweepOracle}. */
class SweepPropertiesTest {
  private static final int SCENES = Boolean.getBoolean("soak") ? 20_000 : 300;

  @ParameterizedTest
  @ValueSource(
      strings = {
        "NOTHING",
        "DESTROY_A DESTROY_B",
        "PUSH_A",
        "PUSH_B PUSH_BOTH",
        "NOTHING DESTROY_A DESTROY_B PUSH_A PUSH_B PUSH_BOTH"
      })
  void theyComeInTheOrderAndWithTheManifoldsThatTheFormulaGives(String answers) {
    int compared = 0;
    for (int seed = 0; seed < SCENES; seed++) {
      compared += new Scene(seed, answers.split(" ", -1)).compare();
    }
    assertThat(compared).isGreaterThan(SCENES);
  }

  private static final class Scene extends CollisionFixture {
    private final List<Disc> discs = new ArrayList<>();
    private final Random random;
    private final String[] answers;
    private final int seed;

    Scene(int seed, String[] answers) {
      this.seed = seed;
      this.answers = answers;
      random = new Random(seed * 0x9E3779B97F4A7C15L);
      while (discs.size() < 12) {
        Disc disc = randomDisc();
        if (discs.stream().allMatch(other -> areApart(disc, other))) {
          discs.add(disc);
        }
      }
    }

    /** Returns how many hits it compared. */
    int compare() {
      List<ColliderComponent> colliders = discs.stream().map(this::collider).toList();
      if (random.nextBoolean()) {
        step(); // Pairs that have gone to sleep must wake.
      }
      for (int i = 0; i < discs.size(); i++) {
        transform(colliders.get(i)).moveTo(discs.get(i).endX, discs.get(i).endY);
      }
      world.on(Hit.class, this::respond);
      step();
      SweepOracle oracle = new SweepOracle(discs, this::answer);
      List<Strike> expected = oracle.strikes;
      String scene = "seed " + seed + ": " + events + " against " + expected;
      assertThat(events.size())
          .as(scene)
          .isBetween(expected.size(), oracle.complete ? expected.size() : Integer.MAX_VALUE);
      for (int i = 0; i < expected.size(); i++) {
        Strike strike = expected.get(i);
        ManifoldEvent hit = touch(i);
        assertThat(List.of(hit.colliderA(), hit.colliderB()))
            .as(scene)
            .containsExactly(colliders.get(strike.a()), colliders.get(strike.b()));
        Vec2 normal = Vec2.of(strike.nx(), strike.ny());
        assertThat((double) hit.time()).as(scene).isCloseTo(strike.time(), within(1e-3));
        assertThat(hit.manifold().normal().distanceTo(normal)).as(scene).isLessThan(0.01f);
        assertThat((double) hit.manifold().depth())
            .as(scene)
            .isCloseTo(strike.depth(), within(0.5));
      }
      return expected.size();
    }

    private Disc randomDisc() {
      Disc disc = new Disc();
      disc.continuous = random.nextInt(3) == 0;
      disc.radius = random.nextDouble(2, disc.continuous ? 12 : 40);
      disc.x = random.nextDouble(400);
      disc.y = random.nextDouble(400);
      boolean still = random.nextInt(disc.continuous ? 8 : 2) == 0;
      disc.endX = still ? disc.x : random.nextDouble(-100, 500);
      disc.endY = still ? disc.y : random.nextDouble(-100, 500);
      return disc;
    }

    private static boolean areApart(Disc a, Disc b) {
      return Math.hypot(a.x - b.x, a.y - b.y) > a.radius + b.radius + 1;
    }

    private ColliderComponent collider(Disc disc) {
      return disc.continuous
          ? disc("ball", disc.x, disc.y, disc.radius).setContinuous(true).blocks("ball", "target")
          : disc("target", disc.x, disc.y, disc.radius);
    }

    private Answer answer(int a, int b) {
      return Answer.valueOf(answers[(a * 7 + b + seed) % answers.length]);
    }

    private void respond(Hit hit) {
      Vec2 push = hit.manifold().normal().times(hit.manifold().depth());
      switch (answer((int) hit.a().id() - 1, (int) hit.b().id() - 1)) {
        case NOTHING -> {}
        case DESTROY_A -> hit.a().destroy();
        case DESTROY_B -> hit.b().destroy();
        case PUSH_A -> transform(hit.colliderA()).moveBy(push.times(-1));
        case PUSH_B -> transform(hit.colliderB()).moveBy(push);
        case PUSH_BOTH -> {
          transform(hit.colliderA()).moveBy(push.times(-0.5));
          transform(hit.colliderB()).moveBy(push.times(0.5));
        }
      }
    }
  }
}
