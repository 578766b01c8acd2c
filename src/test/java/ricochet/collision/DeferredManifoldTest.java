package ricochet.collision;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import java.util.Arrays;
import java.util.Random;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import ricochet.collision.internal.broad.ProxyGeometry;
import ricochet.geometry.Manifold;
import ricochet.geometry.Shape;
import ricochet.geometry.internal.ContactResult;
import ricochet.geometry.internal.NarrowPhase;
import ricochet.spatial.Transform;

/** A large shape among scattered tiles, whose manifold is measured only if it is read. */
class DeferredManifoldTest extends CollisionFixture {
  private static final int SIDE = 24;

  private final Random random = new Random(1);
  private final TileLayer layer = new TileLayer(16, "ground", new TileLegend().solid('#'), rows());

  DeferredManifoldTest() {
    world.create("ground").add(new Transform()).add(layer);
  }

  private String[] rows() {
    String[] rows = new String[SIDE];
    Arrays.setAll(
        rows,
        row -> String.join("", random.ints(SIDE, 0, 3).mapToObj(n -> n == 0 ? "#" : " ").toList()));
    return rows;
  }

  private ContactResult measure(ColliderComponent sensor) {
    ContactResult now = new ContactResult();
    new NarrowPhase().touch(ProxyGeometry.placeAnew(layer), ProxyGeometry.placeAnew(sensor), now);
    return now;
  }

  private static void assertSame(ManifoldEvent event, ContactResult expected) {
    Manifold manifold = event.manifold();
    assertNear(manifold.normal(), expected.nx, expected.ny);
    assertNear(manifold.point(), expected.px, expected.py);
    assertThat(manifold.depth()).isEqualTo((float) expected.depth).isPositive();
    assertThat(event.tile().row() * SIDE + event.tile().column()).isEqualTo(expected.piece);
    assertThat(event.manifold()).isSameAs(manifold);
  }

  @Test
  void aBeginThatNobodyReadsIsNotMeasured() {
    disc("blast", 190, 190, 50).overlaps("ground");
    assertThat(pass()).containsExactly("begin ground blast");
    assertThat(touch(0)).extracting("manifold.manifold").isNull();
  }

  @ParameterizedTest
  @ValueSource(ints = {0, 1, 30, 2000})
  void keptEventsTellOfTheWorldAsItWasAfterSoManyTilesHaveChanged(int changes) {
    ContactResult[] expected = new ContactResult[4];
    for (int i = 0; i < expected.length; i++) {
      ColliderComponent sensor = disc("blast", 150 + 21 * i, 190, 50).overlaps("ground");
      expected[i] = measure(sensor);
      step();
      transform(sensor).teleport(-900, 0);
      sensor.shape(Shape.rect(2, 2));
      transform(layer).moveBy(3, 0);
      for (int n = 0; n < changes; n++) {
        layer.setSymbol(4 + random.nextInt(16), 4 + random.nextInt(16), n % 2 == 0 ? ' ' : '#');
      }
    }
    layer.entity().destroy();
    step();
    events.removeIf(OverlapEnd.class::isInstance);
    for (int i = 0; i < expected.length; i++) {
      assertSame(touch(i), expected[i]);
    }
  }

  @Test
  void aKeptHitHasItsSpeedOfImpact() {
    ColliderComponent boulder = disc("boulder", 190, 190, 50).blocks("ground");
    ContactResult inward = measure(boulder);
    transform(boulder).teleport(190 + 2 * inward.nx, 190 + 2 * inward.ny).moveTo(190, 190);
    step();
    Hit hit = (Hit) touch(0);
    transform(boulder).teleport(-900, 0);
    step();
    assertSame(hit, inward);
    assertThat(hit.impactSpeed()).isCloseTo(120, within(0.01f));
  }

  @Test
  void aSweptSensorBeginsOnceAndEndsWhenItHasLeft() {
    ColliderComponent sensor = disc("blast", -100, 190, 50).overlaps("ground").setContinuous(true);
    for (int i = 0; i < 20; i++) {
      transform(sensor).moveBy(30, 0);
      step();
    }
    assertThat(described()).containsExactly("begin ground blast", "end ground blast SEPARATED");
  }
}
