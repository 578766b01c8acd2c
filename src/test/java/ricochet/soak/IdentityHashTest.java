package ricochet.soak;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Path;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import ricochet.Game;
import ricochet.collision.ColliderComponent;
import ricochet.collision.OverlapBegin;
import ricochet.geometry.Shape;
import ricochet.internal.util.Digest;
import ricochet.spatial.Transform;

/** No order may come from an identity hash, so JVMs that make them differently must agree. */
class IdentityHashTest {
  /** HotSpot's ways: 0 is random, 2 gives every object the same hash, 3 counts up. */
  @ParameterizedTest
  @ValueSource(ints = {0, 2, 3})
  @Timeout(300)
  void anotherJvmGivesTheSameBeginsAndTheSameSoak(int way) throws IOException {
    Process child =
        new ProcessBuilder(
                Path.of(System.getProperty("java.home"), "bin", "java").toString(),
                "-XX:+UnlockExperimentalVMOptions",
                "-XX:hashCode=" + way,
                "-XX:TieredStopAtLevel=1",
                "-cp",
                System.getProperty("java.class.path"),
                IdentityHashTest.class.getName())
            .redirectErrorStream(true)
            .start();
    try {
      String printed = new String(child.getInputStream().readAllBytes(), StandardCharsets.UTF_8);
      assertThat(printed).contains("44850 begins").contains(describeRuns());
    } finally {
      child.destroyForcibly();
    }
  }

  public static void main(String[] args) {
    System.out.println(describeRuns());
  }

  private static String describeRuns() {
    Game game = new Game();
    Digest order = new Digest();
    int[] begins = {0};
    game.on(
        OverlapBegin.class,
        begin -> {
          begins[0]++;
          order.add(begin.a().id()).add(begin.b().id());
        });
    for (int i = 0; i < 300; i++) {
      game.world()
          .create()
          .add(new Transform(i % 7, i % 11))
          .add(new ColliderComponent(Shape.rect(20, 20), "box").overlaps("box"));
    }
    game.step(1);
    Mischief mischief = new Mischief(1, /* changesLevel= */ true);
    mischief.play(200);
    return begins[0] + " begins in order " + order.value() + ", soak " + mischief.finish();
  }
}
