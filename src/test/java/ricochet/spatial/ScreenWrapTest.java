package ricochet.spatial;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import ricochet.Game;
import ricochet.GameOptions;
import ricochet.actor.ChildOf;
import ricochet.collision.ColliderComponent;
import ricochet.data.SceneTypes;
import ricochet.ecs.Entity;
import ricochet.geometry.Shape;
import ricochet.geometry.Vec2;
import ricochet.render.ShapeComponent;
import ricochet.spatial.internal.Pose;
import ricochet.spatial.internal.SpatialAccess;

class ScreenWrapTest {
  private final Game game = new Game(new GameOptions().withScreen(200, 100));
  private final Transform at = new Transform(100, 50);
  private final ScreenWrap wrap = new ScreenWrap();
  private final Entity ship = game.world().create().add(at).add(wrap);

  private float afterStepAt(double x) {
    at.teleport(x, 50);
    game.step(1);
    return at.x();
  }

  private Entity child(double x) {
    return game.world().create().add(new Transform()).add(new ChildOf(ship).offset(x, 0));
  }

  @Test
  void itCanWaitUntilItsCollidersAndItsChildrensHaveLeft() {
    wrap.setWaitsForShape(true);
    ship.add(new ColliderComponent(Shape.circle(10)));
    child(-30).add(new ColliderComponent(Shape.circle(5)));
    assertThat(afterStepAt(234)).isEqualTo(234);
    assertThat(afterStepAt(236)).isEqualTo(-9);
    assertThat(afterStepAt(-11)).isEqualTo(234);
  }

  @Test
  void itsDrawablesDoNotHoldItBack() {
    wrap.setWaitsForShape(true);
    ship.add(new ShapeComponent(Shape.circle(20)));
    assertThat(afterStepAt(203)).isEqualTo(3);
  }

  @Test
  void aSeamlessWrapIsDrawnWithNoJoltAndTakesInChildren() {
    wrap.setSeamless(true);
    ColliderComponent nose = new ColliderComponent(Shape.circle(2));
    child(20).add(nose);
    afterStepAt(195);
    assertThat(game.collisions().at(Vec2.of(15, 50))).containsExactly(nose);
    ship.add(new Velocity(600, 0));
    game.step(1);
    Pose drawn = new Pose();
    SpatialAccess.GET.readDrawn(at, 0.25, drawn);
    assertThat((float) drawn.x).isEqualTo(-2.5f);
  }

  @Test
  void aSceneKeepsBothSettings(@TempDir Path folder) {
    wrap.setSeamless(true).setWaitsForShape(true);
    String file = folder.resolve("scene.json").toString();
    game.saveScene(file, new SceneTypes());
    ScreenWrap loaded =
        new Game().loadScene(file, new SceneTypes()).get(0).require(ScreenWrap.class);
    assertThat(loaded.isSeamless()).isTrue();
    assertThat(loaded.waitsForShape()).isTrue();
  }
}
