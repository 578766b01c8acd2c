package ricochet.data.internal.scene;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.util.List;
import org.junit.jupiter.api.Test;
import ricochet.ecs.Entity;
import ricochet.motion.ArcadeBody;
import ricochet.motion.CharacterMover;
import ricochet.spatial.Transform;

class SceneBodiesTest extends SceneHarness {
  @Test
  void aBodyAndAPushMassComeBack() {
    ArcadeBody saved = new ArcadeBody().mass(3).bounce(0.5).friction(0.25).gravity(-60);
    before.world().create().add(new Transform()).add(saved);
    Entity pusher = before.world().create().add(new CharacterMover());
    assertThat(save(before)).doesNotContain("pushMass");
    pusher.require(CharacterMover.class).pushMass(2);

    List<Entity> loaded = roundTrip();

    ArcadeBody body = loaded.get(0).require(ArcadeBody.class);
    assertThat(List.of(body.mass(), body.bounce(), body.friction(), body.gravity()))
        .containsExactly(3f, 0.5f, 0.25f, -60f);
    assertThat(loaded.get(1).require(CharacterMover.class).pushMass()).isEqualTo(2);
  }

  @Test
  void aMassOfZeroIsRefused() {
    String scene = "{'version': 1, 'entities': [{'components': {'ArcadeBody': {'mass': 0}}}]}";
    assertThatThrownBy(() -> load(scene)).hasMessageContaining("The mass is 0");
  }
}
