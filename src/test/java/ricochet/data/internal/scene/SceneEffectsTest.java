package ricochet.data.internal.scene;

import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.api.Test;
import ricochet.actor.Actor;
import ricochet.geometry.Vec2;
import ricochet.render.SpriteComponent;

class SceneEffectsTest extends SceneHarness {
  static final class Tree extends Actor {
    final SpriteComponent sprite = attach(new SpriteComponent("tree.png"));
  }

  SceneEffectsTest() {
    types.add("Tree", Tree::new);
  }

  @Test
  void aDrawablesPlacementIsSaved() {
    before
        .spawn(new Tree())
        .sprite
        .anchor(0.25, 1)
        .rotation(0.3)
        .parallax(0.5, 2)
        .parallaxOrigin(3, 4)
        .setSortedByY(true)
        .sortOffset(7);

    SpriteComponent loaded = roundTrip().get(0).require(SpriteComponent.class);

    assertThat(loaded.anchor()).isEqualTo(Vec2.of(0.25, 1));
    assertThat(loaded.rotation()).isEqualTo(0.3f);
    assertThat(loaded.parallax()).isEqualTo(Vec2.of(0.5, 2));
    assertThat(loaded.parallaxOrigin()).isEqualTo(Vec2.of(3, 4));
    assertThat(loaded.isSortedByY()).isTrue();
    assertThat(loaded.sortOffset()).isEqualTo(7);
  }

  @Test
  void aSceneThatUsesNoneOfItHasNoneOfItsKeys() {
    before.spawn(new Tree());

    assertThat(save(before)).contains("tree.png").doesNotContain("anchor", "parallax", "sort");
  }
}
