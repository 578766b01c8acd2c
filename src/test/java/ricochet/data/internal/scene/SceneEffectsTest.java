package ricochet.data.internal.scene;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.util.List;
import org.junit.jupiter.api.Test;
import ricochet.actor.Actor;
import ricochet.ecs.Component;
import ricochet.ecs.Entity;
import ricochet.effects.ParticleStream;
import ricochet.effects.Particles;
import ricochet.effects.Tween;
import ricochet.geometry.Shape;
import ricochet.geometry.Vec2;
import ricochet.render.SpriteComponent;

class SceneEffectsTest extends SceneHarness {
  static final class Tree extends Actor {
    final SpriteComponent sprite = attach(new SpriteComponent("tree.png"));
  }

  static final class Torch extends Actor {
    Particles flame = new Particles();
    final Tween flicker = attach(Tween.of(0, 1).repeatForever());
  }

  SceneEffectsTest() {
    types.add("Torch", Torch::new);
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
  void everySettingOfARecipeIsSaved() {
    Particles fancy =
        new Particles()
            .withLife(1, 2)
            .withSpeed(3, 4)
            .withSize(5, 6)
            .withDirection(0.7, 0.8)
            .withDrift(9, 10)
            .withArea(11, 12)
            .withGravity(13)
            .withDrag(14)
            .withSpin(15)
            .withEndScale(16)
            .withFadeOut(0.17)
            .withColors(0, 0x80FF0000)
            .withEndColor(18)
            .withLayer(19)
            .withScreenSpace(true);
    List<Particles> recipes =
        List.of(fancy.withStreak(0.2), fancy.withShape(Shape.rect(1, 2)), fancy.withImage("a.png"));
    Torch torch = before.spawn(new Torch());
    torch.flame = fancy;
    recipes.forEach(recipe -> torch.attach(recipe.stream(7).offset(1, 2)));

    Entity loaded = roundTrip().get(0);

    assertThat(loaded.require(Torch.class).flame).usingRecursiveComparison().isEqualTo(fancy);
    assertThat(loaded.all(ParticleStream.class).stream().map(ParticleStream::particles).toList())
        .usingRecursiveComparison()
        .isEqualTo(recipes);
    after.step(60);
    assertThat(Particles.count(after.world())).isBetween(20, 22);
  }

  @Test
  void aBadRecipeIsRefusedByName() {
    String scene =
        "{'version': 1, 'entities': [{'components': {'ParticleStream': {'particles': %s}}}]}";
    assertThatThrownBy(() -> load(scene.formatted("{'life': [2, 1]}")))
        .hasMessageContaining("lower end first");
    assertThatThrownBy(() -> load(scene.formatted("{'gravty': 1}")))
        .hasMessageContainingAll("Particles", "gravity");
  }

  @Test
  void aTweenIsLeftOutAndStartsAgainAsATimerDoes() {
    before.spawn(new Torch());
    before.step(10);

    assertThat(roundTrip().get(0).require(Torch.class).flicker.isActive()).isTrue();
    assertThat(save(before)).doesNotContain("Tween", "flicker");
  }

  @Test
  void aGameKeepsANameThatABuiltInTookLater() {
    class Fountain extends Component {
      float rate = 5;
    }
    types.add("ParticleStream", Fountain::new);
    Fountain fountain = new Fountain();
    fountain.rate = 30; // The built-in's default, which must not be left out here.
    before.world().create().add(fountain);

    assertThat(roundTrip().get(0).require(Fountain.class).rate).isEqualTo(30);
  }

  @Test
  void aSceneThatUsesNoneOfItHasNoneOfItsKeys() {
    before.spawn(new Tree());

    assertThat(save(before)).contains("tree.png").doesNotContain("anchor", "parallax", "sort");
  }
}
