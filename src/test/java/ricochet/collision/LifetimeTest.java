package ricochet.collision;

import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import ricochet.ecs.Component;
import ricochet.ecs.Entity;
import ricochet.ecs.internal.EcsAccess;
import ricochet.ecs.internal.Stage;
import ricochet.geometry.Shape;
import ricochet.geometry.Vec2;
import ricochet.spatial.Transform;

class LifetimeTest extends CollisionFixture {
  final class Farewell extends Component {
    @Override
    public void onDetach() {
      log.add("torn down");
    }
  }

  @ParameterizedTest
  @ValueSource(strings = {"tick", "handler", "mode"})
  void aBoxDestroyedTwiceInATriggerEndsOnceWhileStillReadable(String where) {
    Entity trigger = box("trigger", 0, 0, 100, 100).overlaps("box").entity();
    Entity box = box("box", 40, 40, 50, 50).entity().addTag("loot").add(new Farewell());
    Runnable destroyTwice =
        () -> {
          box.destroy();
          box.destroy();
        };
    world.on(
        OverlapEnd.class,
        end ->
            log.add(
                end.b().tags()
                    + " "
                    + end.b().require(Transform.class).x()
                    + " "
                    + collisions.overlaps(trigger)));
    switch (where) {
      case "handler" -> world.on(OverlapBegin.class, begin -> destroyTwice.run());
      case "mode" -> EcsAccess.GET.addStage(world, Stage.MODE, destroyTwice);
      default -> world.after(2 / 60.0, destroyTwice);
    }
    step(4);
    assertThat(described()).containsExactly("begin trigger box", "end trigger box DESTROYED");
    assertThat(log).containsExactly("[loot] 45.0 []", "torn down");
  }

  @Test
  void aListenerThatAnEarlierOneDetachesDoesNotHearTheEvent() {
    class Ear extends Component implements ContactListener {
      @Override
      public void onOverlapBegin(Contact contact) {
        log.add("heard");
        contact.self().remove(Ear.class);
      }
    }
    disc("head", 0, 0, 5).overlaps("bell").entity().add(new Ear()).add(new Ear() {});
    disc("bell", 1, 0, 5);
    step();
    assertThat(log).containsExactly("heard");
  }

  @Test
  void aRayPassesThroughABrickThatItsHandlerDestroyedAndMeetsWhatItSpawned() {
    disc("ball", 0, 0, 5).blocks("brick");
    ColliderComponent brick = box("brick", 4, -10, 24, 10);
    onHit(
        brick,
        contact -> {
          brick.entity().destroy();
          disc("fragment", 14, 50, 1);
          log.add(collisions.raycast(Vec2.of(14, -50), Vec2.of(0, 1), 200).entity().name());
        });
    step();
    assertThat(log).containsExactly("fragment");
  }

  @Test
  void tenTriesToFillAnEmptyPlaceBeforeAnyStepFillItOnce() {
    for (int i = 0; i < 10; i++) {
      if (collisions.query(Shape.circle(5), Vec2.of(50, 50)).isEmpty()) {
        disc("disc", 50, 50, 5);
      }
    }
    assertThat(world.entityCount()).isOne();
  }

  @Test
  void anEndThatDestroysTheOtherSideEndsItsOverlapsInTheSameStep() {
    for (int i = 0; i < 4; i++) {
      disc("link" + i, i * 8, 0, 5).overlaps("link" + (i + 1));
    }
    step();
    world.on(OverlapEnd.class, end -> end.b().destroy());
    world.find("link0").destroy();
    assertThat(pass())
        .containsExactly(
            "end link0 link1 DESTROYED", "end link1 link2 DESTROYED", "end link2 link3 DESTROYED");
    assertThat(collisionWorld.pairCount()).isZero();
  }

  @Test
  void aPauseStopsThePassButADestroyedSideStillEnds() {
    Entity a = disc("a", 0, 0, 5).overlaps("b").blocks("c").entity();
    disc("b", 0, 0, 5);
    disc("c", 0, 0, 5);
    step();
    world.setPaused(true);
    assertThat(pass()).isEmpty();
    a.destroy();
    assertThat(pass()).containsExactly("end a b DESTROYED");
  }

  @Test
  void aKeptEventStaysAsItWas() {
    ColliderComponent a = disc("a", 0, 0, 5).blocks("b");
    disc("b", 8, 0, 5);
    step();
    ManifoldEvent kept = touch(0);
    transform(a).moveBy(3, 0);
    step();
    kept.a().destroy();
    step();
    assertThat(kept.manifold().depth()).isEqualTo(2);
    assertThat(kept.match(Transform.class, Transform.class, (one, other, contact) -> {})).isFalse();
  }
}
