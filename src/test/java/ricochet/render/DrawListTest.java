package ricochet.render;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Random;
import org.junit.jupiter.api.Test;
import ricochet.ecs.Entity;
import ricochet.geometry.Bounds;
import ricochet.spatial.Transform;

class DrawListTest {
  private final Easel easel = new Easel();
  private final List<Object> drawn = new ArrayList<>();

  private CustomDrawable noting(Object name) {
    return new CustomDrawable(g -> drawn.add(name));
  }

  private List<Object> frame() {
    drawn.clear();
    easel.draw();
    return drawn;
  }

  @Test
  void theOrderIsLayerThenIdThenAttachment() {
    CustomDrawable a = noting("a");
    Entity first = easel.put(0, 0, a, noting("b"));
    easel.put(0, 0, noting("d"), noting("under").layer(-1));
    first.add(noting("c"));
    assertThat(frame()).containsExactly("under", "a", "b", "c", "d");
    a.layer(1);
    assertThat(frame()).containsExactly("under", "b", "c", "d", "a");
    a.layer(0);
    assertThat(frame()).containsExactly("under", "a", "b", "c", "d");
  }

  @Test
  void whatIsDisabledInactiveDestroyedOrRemovedIsNotDrawn() {
    easel.put(0, 0, noting("off").setEnabled(false));
    Entity sleeper = easel.put(0, 0, noting("sleeper")).setActive(false);
    easel.put(0, 0, noting("dead")).destroy();
    easel.put(0, 0, noting("removed")).remove(CustomDrawable.class);
    assertThat(frame()).isEmpty();
    sleeper.setActive(true);
    assertThat(frame()).containsExactly("sleeper");
  }

  @Test
  void onlyWhatHasBoundsIsSkippedOffScreen() {
    Bounds bounds = Bounds.of(-60, -5, 10, 10);
    easel.put(5000, 0, noting("unbounded"));
    easel.put(50, 50, noting("left of it").bounds(Bounds.of(-70, -5, 10, 10)));
    easel.put(152, 50, noting("reaching in").bounds(bounds));
    easel.put(50, 152, noting("turned in").bounds(bounds)).require(Transform.class).rotateTo(1.57);
    assertThat(frame()).containsExactly("unbounded", "reaching in", "turned in");
  }

  @Test
  void drawingMayRemoveAndAddDrawables() {
    List<Entity> victims = new ArrayList<>();
    easel.put(
        0,
        0,
        new CustomDrawable(
            g -> {
              victims.forEach(victim -> victim.remove(CustomDrawable.class));
              easel.put(0, 0, noting("new"));
            }));
    for (int i = 0; i < 200; i++) {
      victims.add(easel.put(0, 0, noting(i)));
    }
    easel.put(0, 0, noting("last"));
    assertThat(frame()).containsExactly("last");
    assertThat(frame()).containsExactly("last", "new");
  }

  @Test
  void theOrderSurvivesRandomChurn() {
    Random random = new Random(5);
    List<CustomDrawable> alive = new ArrayList<>();
    for (int round = 0; round < 60; round++) {
      for (int i = random.nextInt(200); i > 0; i--) {
        CustomDrawable made = new CustomDrawable().layer(random.nextInt(4));
        easel.put(0, 0, made.paint(g -> drawn.add(made)));
        alive.add(made);
      }
      for (int i = random.nextInt(200); i > 0 && alive.size() > 1; i--) {
        alive.remove(random.nextInt(alive.size())).entity().destroy();
        alive.get(random.nextInt(alive.size())).layer(random.nextInt(4));
      }
      easel.step(1);
      if (random.nextBoolean()) {
        assertThat(frame())
            .isEqualTo(alive.stream().sorted(Comparator.comparing(d -> d.layer())).toList());
      }
    }
  }

  @Test
  void aWorldThatIsNeverDrawnKeepsNothingOfTheDead() {
    for (int i = 0; i < 20_000; i++) {
      easel.put(0, 0, new ShapeComponent()).destroy();
      easel.step(i % 5000 == 4999 || i > 15_000 ? 1 : 0);
    }
    assertThat(easel.world.service(DrawList.class).capacity()).isLessThanOrEqualTo(256);
  }
}
