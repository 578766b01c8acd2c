package ricochet.render.internal.debug;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.LinkedHashMap;
import java.util.Map;
import org.junit.jupiter.api.Test;
import ricochet.collision.ColliderComponent;
import ricochet.ecs.EntitySystem;
import ricochet.geometry.Shape;
import ricochet.render.Easel;

class DiagnosticsTest {
  private final Easel easel = new Easel();
  private long now;
  private final Diagnostics panel = new Diagnostics(() -> now);

  private final class Weather extends EntitySystem {
    @Override
    public void onUpdate(float dt) {
      easel.world.post("rain");
    }
  }

  private Map<String, String> rows() {
    Map<String, String> rows = new LinkedHashMap<>();
    panel.rows(easel.world).forEach(row -> rows.put(row.label().strip(), row.value()));
    return rows;
  }

  @Test
  void itShowsMeanTimesCountsAndTheGamesValues() {
    easel.world.addSystem(new Weather());
    easel.put(0, 0, new ColliderComponent(Shape.circle(5)));
    easel.put(0, 0);
    panel.watch("fuel", () -> 7);
    panel.start(easel.world);
    for (long nanos : new long[] {1_000_000, 3_000_000}) {
      easel.step(1);
      panel.stepTimed(nanos);
      panel.drawTimed(4_000_000);
    }
    now = 1_000_000_000;
    assertThat(rows())
        .containsKeys("Weather", "collision")
        .containsAllEntriesOf(
            Map.of(
                "step",
                "2.00 ms",
                "slowest step",
                "3.00 ms",
                "draw",
                "4.00 ms",
                "frames a second",
                "2",
                "events a step",
                "1.0",
                "entities",
                "2",
                "colliders",
                "1",
                "fuel",
                "7"));
  }

  @Test
  void timesHoldStillForHalfASecond() {
    panel.start(easel.world);
    assertThat(rows()).containsEntry("step", "-");
    panel.stepTimed(1_000_000);
    now = 500_000_000;
    assertThat(rows()).containsEntry("step", "1.00 ms");
    panel.stepTimed(9_000_000);
    assertThat(rows()).containsEntry("step", "1.00 ms");
    now *= 2;
    assertThat(rows()).containsEntry("step", "9.00 ms");
  }

  @Test
  void valuesAreAskedForOnlyWhileThePanelShows() {
    int[] asked = {0};
    easel.renderer.watch("asked", () -> ++asked[0]);
    assertThat(easel.draw().inked()).isNull();
    easel.renderer.setDiagnostics(true);
    assertThat(easel.draw().inked()).isNotNull();
    assertThat(asked[0]).isEqualTo(1);
  }
}
