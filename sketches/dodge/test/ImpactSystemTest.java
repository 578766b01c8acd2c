package dodge;

import static org.assertj.core.api.Assertions.assertThat;
import static org.mockito.ArgumentMatchers.any;
import static org.mockito.Mockito.mock;
import static org.mockito.Mockito.when;

import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import ricochet.collision.OverlapBegin;
import ricochet.ecs.Entity;
import ricochet.geometry.Manifold;
import ricochet.geometry.Vec2;
import ricochet.spatial.Transform;
import ricochet.testing.Recording;
import ricochet.testing.TestGame;

/** One system alone, fed mocked events: no sketch, scene or collider. */
class ImpactSystemTest {
  private final TestGame test = TestGame.start();
  private final Entity ship = test.world().create().add(new Pilot());
  private final Entity rock = test.world().create().add(new Transform(5, 6)).add(new Rock());

  @BeforeEach
  void addTheSystem() {
    Sounds.define(test.audio());
    test.world().addSystem(new ImpactSystem());
  }

  @Test
  void aRockCostsALife() {
    test.deliver(overlap(ship, rock)).step();
    assertThat(test.state().lives()).isEqualTo(2);
    assertThat(rock.isAlive()).isFalse();
  }

  @Test
  void aShieldBurstsTheRockForFree() {
    Recording<Blast> blasts = test.record(Blast.class);
    test.deliver(overlap(ship.add(new Shield(1)), rock)).step();
    assertThat(test.state().lives()).isEqualTo(3);
    assertThat(blasts.expectOne()).isEqualTo(new Blast(Vec2.of(5, 6), 2));
  }

  @Test
  void aRockShotEarlierInTheListDoesNoHarm() {
    Entity laser = test.world().create().add(new Laser());
    test.deliver(overlap(rock, laser)).deliver(overlap(ship, rock)).step();
    assertThat(test.state().lives()).isEqualTo(3);
    assertThat(laser.isAlive()).isFalse();
  }

  private static OverlapBegin overlap(Entity a, Entity b) {
    OverlapBegin event = mock(OverlapBegin.class);
    when(event.a()).thenReturn(a);
    when(event.b()).thenReturn(b);
    when(event.manifold()).thenReturn(Manifold.of(Vec2.of(0, 1), 1, Vec2.ZERO));
    when(event.match(any(), any(), any())).thenCallRealMethod();
    return event;
  }
}
