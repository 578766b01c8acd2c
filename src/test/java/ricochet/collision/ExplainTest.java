package ricochet.collision;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.function.BiConsumer;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;
import ricochet.ecs.Entity;
import ricochet.ecs.EntitySystem;
import ricochet.ecs.Query;
import ricochet.geometry.Shape;
import ricochet.spatial.Transform;

class ExplainTest extends CollisionFixture {
  private record Cause(
      String named, String fix, BiConsumer<ColliderComponent, ColliderComponent> making) {}

  private final ColliderComponent ball = disc("ball", 100, 0, 5).blocks("wall");
  private final ColliderComponent wall = box("wall", 103, -50, 113, 50);
  private final Entity a = ball.entity();
  private final Entity b = wall.entity();

  static Stream<Cause> causes() {
    return Stream.of(
        new Cause(
            "wall #2 is disabled", "setEnabled(true)", (ball, wall) -> wall.setEnabled(false)),
        new Cause("wall #2 is destroyed", "spawn", (ball, wall) -> wall.entity().destroy()),
        new Cause(
            "wall #2 is inactive",
            "setActive(true)",
            (ball, wall) -> wall.entity().setActive(false)),
        new Cause("wall #2 has no collider", "attach", (ball, wall) -> wall.entity().remove(wall)),
        new Cause("vetoed ball #1", "stopIgnoring", (ball, wall) -> wall.ignore(ball.entity())),
        new Cause("Both tables ignore", "blocks(\"wall\")", (ball, wall) -> ball.ignores("wall")),
        new Cause("no area", "larger", (ball, wall) -> transform(ball).scaleTo(0)),
        new Cause("only touching", "0.001", (ball, wall) -> transform(ball).moveBy(-2, 0)),
        new Cause("12.5 px apart", "move", (ball, wall) -> transform(ball).moveBy(-14.5, 0)),
        new Cause("no Transform", "add one", (ball, wall) -> ball.entity().remove(Transform.class)),
        new Cause("one-way", "from above", (ball, wall) -> wall.setOneWay(true)),
        new Cause("one-way", "from above", (ball, wall) -> ball.setOneWay(true)));
  }

  @Test
  void itPointsAtAChannelThatNoColliderHasBeenOn() {
    ball.ignores("wall").blocks("wal");
    assertThat(collisions.explain(b, a)).endsWith("on \"wal\"; check the spelling.");
    disc("wal", 500, 0, 5).entity().destroy();
    assertThat(collisions.explain(b, a)).endsWith("channels.yaml.");
  }

  @ParameterizedTest
  @MethodSource("causes")
  void itNamesWhyThePassIsSilentAndTheFix(Cause cause) {
    cause.making().accept(ball, wall);
    assertThat(pass()).isEmpty();
    assertThat(collisions.explain(a, b)).contains(cause.named(), cause.fix());
  }

  @Test
  void itSaysHowTwoThingsDoCollide() {
    assertThat(collisions.explain(a, b)).contains("collide", "2 px deep", "a Hit in every step");
    ball.overlaps("wall");
    world.setPaused(true);
    assertThat(collisions.explain(a, b)).contains("OverlapBegin", "paused");
  }

  @Test
  void itKnowsTheSameEntityAndOneFromOutsideTheWorld() {
    assertThat(collisions.explain(a, a)).contains("same entity");
    assertThat(collisions.explain(a, new Entity())).contains("not in this world");
  }

  @Test
  void ofSeveralCollidersItExplainsThePairThatComesNearest() {
    ball.setEnabled(false);
    a.add(new ColliderComponent(Shape.circle(1), "core").blocks("wall"));
    assertThat(collisions.explain(a, b)).contains("\"core\"", "2 px apart");
  }

  @Test
  void aColliderThatIsBeingRemovedNoLongerCounts() {
    world.addSystem(
        new EntitySystem(Query.of(ColliderComponent.class)) {
          @Override
          public void onEntityRemoved(Entity entity) {
            log.add(collisions.explain(a, b));
          }
        });
    b.remove(wall);
    assertThat(log).singleElement().asString().contains("has no collider");
  }
}
