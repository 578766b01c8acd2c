package ricochet.motion;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;
import ricochet.Game;
import ricochet.GameOptions;
import ricochet.actor.ChildOf;
import ricochet.collision.ColliderComponent;
import ricochet.collision.Hit;
import ricochet.ecs.Entity;
import ricochet.geometry.Shape;
import ricochet.geometry.Vec2;
import ricochet.spatial.ScreenWrap;
import ricochet.spatial.Transform;
import ricochet.spatial.Velocity;

/** Arcade bodies that wrap seamlessly, or have a parent or a child. */
class BodyFamiliesTest {
  private final Game game = new Game(new GameOptions().withScreen(400, 300));
  private final List<Hit> hits = new ArrayList<>();

  BodyFamiliesTest() {
    game.on(Hit.class, hits::add);
  }

  private Entity solid(Shape shape, double x, double y) {
    return game.world()
        .create()
        .add(new Transform(x, y))
        .add(new ColliderComponent(shape).blocks("default"));
  }

  private Entity seamless(Shape shape, double x, double speed, boolean continuous) {
    Entity body = solid(shape, x, 100).add(new Velocity(speed, 0)).add(new ArcadeBody().bounce(1));
    body.require(ColliderComponent.class).setContinuous(continuous);
    return body.add(new ScreenWrap().setSeamless(true));
  }

  private static void assertNear(Vec2 actual, double x, double y) {
    assertThat(actual.distanceTo(Vec2.of(x, y))).as("%s", actual).isLessThan(0.1f);
  }

  @ParameterizedTest
  @CsvSource({"true,false", "true,true", "false,false", "false,true"})
  void twoBodiesSwapTheirSpeedsAcrossTheEdge(boolean round, boolean continuous) {
    Shape shape = round ? Shape.circle(10) : Shape.rect(20, 20);
    Entity left = seamless(shape, 21, -60, continuous);
    Entity right = seamless(shape, 370, 120, continuous);
    game.step(14);
    assertThat(hits).hasSize(1);
    assertNear(BodyStage.speed(left), 120, 0);
    assertNear(BodyStage.speed(right), -60, 0);
  }

  @ParameterizedTest
  @ValueSource(booleans = {false, true})
  void aBodyBouncesOffASolidBeyondTheEdge(boolean continuous) {
    solid(Shape.rect(10, 300), 7, 150);
    Entity ball = seamless(Shape.circle(10), 380.5, 60, continuous);
    game.step(20);
    assertThat(hits).hasSize(1);
    assertNear(BodyStage.speed(ball), -60, 0);
  }

  @ParameterizedTest
  @ValueSource(booleans = {false, true})
  void aBodyCrossesTheEdgeAtItsSpeedAndHitsNothingInBetween(boolean continuous) {
    solid(Shape.rect(10, 300), 200, 150);
    Entity ball = seamless(Shape.circle(10), 380, 180, continuous);
    game.step(20);
    assertThat(hits).isEmpty();
    assertNear(BodyStage.at(ball), 40, 100);
  }

  @Test
  void aBodyThatIsAChildFallsToTheFloorAndIsCarriedAlongIt() {
    solid(Shape.rect(400, 20), 200, 210);
    Entity parent = solid(Shape.circle(20), 100, 100);
    Entity child = solid(Shape.circle(10), 0, 0).add(new ChildOf(parent).offset(5, 0));
    child.add(new ArcadeBody().gravity(900));
    game.step(90);
    assertNear(BodyStage.at(child), 105, 190);
    parent.add(new Velocity(60, 0));
    game.step(30);
    assertNear(BodyStage.at(child), 135, 190);
  }

  @ParameterizedTest
  @ValueSource(booleans = {false, true})
  void aBodyCarriesItsChildWithNoLagAndNoHit(boolean childIsBody) {
    Entity parent = solid(Shape.circle(20), 100, 100).add(new Velocity(60, 0));
    Entity child = solid(Shape.circle(10), 0, 0).add(new ChildOf(parent).offset(5, 0));
    parent.add(new ArcadeBody());
    if (childIsBody) {
      child.add(new ArcadeBody());
    }
    game.step(30);
    assertThat(hits).isEmpty();
    assertNear(BodyStage.at(parent), 130, 100);
    assertNear(BodyStage.at(child), 135, 100);
  }
}
