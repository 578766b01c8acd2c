package ricochet.render.internal.debug;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import ricochet.collision.ColliderComponent;
import ricochet.collision.Collisions;
import ricochet.collision.Filter;
import ricochet.collision.TileLayer;
import ricochet.collision.TileLegend;
import ricochet.ecs.Entity;
import ricochet.geometry.Shape;
import ricochet.geometry.Vec2;
import ricochet.maps.Pathfinder;
import ricochet.render.Easel;
import ricochet.spatial.ScreenWrap;
import ricochet.spatial.Transform;
import ricochet.spatial.Velocity;
import ricochet.spatial.internal.Pose;
import ricochet.spatial.internal.SpatialAccess;

class OverlayTest {
  private final Easel easel = new Easel(200, 200, 2, Path.of("target"));
  private final Collisions collisions = Collisions.of(easel.world);

  @BeforeEach
  void showIt() {
    easel.renderer.setOverlay(true);
  }

  /** Says whether the last frame has this colour within a pixel of a screen point. */
  private boolean has(int color, int x, int y) {
    for (int i = 0; i < 25; i++) {
      if (easel.at(2 * x - 2 + i % 5, 2 * y - 2 + i / 5) == color) {
        return true;
      }
    }
    return false;
  }

  private boolean showsRayAt(int y) {
    return has(Overlay.QUERY_MISS, 100, y);
  }

  private void castAt(double y) {
    collisions.raycast(Vec2.of(0, y), Vec2.of(1, 0), 1e30);
  }

  @Test
  void aPathOrAFieldShowsUntilTwoSecondsAfterItsLastUse() {
    TileLayer walls = new TileLayer(40, new TileLegend().solid('#'), " # ", "   ");
    easel.put(0, 0, walls);
    Pathfinder paths = new Pathfinder(walls, 18);
    paths.path(Vec2.of(20, 20), Vec2.of(100, 20));
    easel.step(100).draw();
    assertThat(has(Overlay.WAY, 20, 45)).isTrue();
    assertThat(has(Overlay.WAY, 68, 60)).isTrue();
    paths.directionTo(Vec2.of(20, 20), Vec2.of(20, 60));
    easel.step(100).draw();
    assertThat(has(Overlay.WAY, 100, 28)).as("beyond the chaser").isTrue();
    assertThat(has(Overlay.WAY, 68, 60)).isFalse();
    assertThat(easel.step(30).draw().count(Overlay.WAY)).isZero();
  }

  @Test
  void eachColliderHasTheColourOfItsStrongestResponseFromEitherSide() {
    easel.put(
        30, 30, new ColliderComponent(Shape.circle(10), "ball").blocks("wall").overlaps("coin"));
    easel.put(70, 30, new ColliderComponent(Shape.rect(20, 20), "wall"));
    easel.put(110, 30, new ColliderComponent(Shape.capsule(20, 40), "coin"));
    easel.put(150, 30, new ColliderComponent(Shape.polygon(-9, -9, 0, 5, 9, -9, 9, 9, -9, 9)));
    easel.put(30, 90, new ColliderComponent(Shape.circle(10), "wall").setEnabled(false));
    easel.draw();
    assertThat(has(Overlay.BLOCK, 20, 30)).isTrue();
    assertThat(has(Overlay.BLOCK, 60, 30)).isTrue();
    assertThat(has(Overlay.OVERLAP, 110, 10)).isTrue();
    assertThat(has(Overlay.IGNORE, 150, 35)).isTrue();
    assertThat(has(Overlay.IGNORE, 150, 21)).as("across the notch").isFalse();
    assertThat(has(Overlay.BLOCK, 20, 90)).as("disabled").isFalse();
  }

  @Test
  void aChannelThatIsAskedForIsListedUntilAColliderIsOnIt() {
    easel.put(30, 30, new ColliderComponent(Shape.circle(10)).blocks("wal").ignores("ghost"));
    collisions.at(Vec2.ZERO, Filter.any().overlaps("con"));
    assertThat(new Overlay(easel.world).unusedChannels()).containsExactly("wal", "con");
    easel.draw();
    int listed = easel.at(398, 358);
    easel.put(70, 30, new ColliderComponent(Shape.circle(10), "wal"));
    easel.put(110, 30, new ColliderComponent(Shape.circle(10), "con"));
    easel.draw();
    assertThat(easel.at(398, 358)).isNotEqualTo(listed).isEqualTo(easel.at(398, 200));
  }

  @Test
  void outlinesFollowTheCameraAndOneWayCollidersAreMarked() {
    easel.put(1000, 0, new ColliderComponent(Shape.rect(20, 10)).setOneWay(true));
    easel.camera.teleport(1000, 0).zoomTo(2).rotateTo(Math.PI / 2);
    easel.draw();
    assertThat(has(Overlay.IGNORE, 100, 80)).isTrue();
    assertThat(has(Overlay.IGNORE, 84, 100)).as("the chevron").isTrue();
  }

  @Test
  void aLineJoinsAChildToItsParentUntilItIsReleased() {
    Transform parent = easel.put(40, 100).require(Transform.class);
    Transform child =
        easel.put(0, 0, new ColliderComponent(Shape.circle(10))).require(Transform.class);
    Pose offset = new Pose();
    offset.x = 80;
    offset.scaleX = offset.scaleY = 1;
    SpatialAccess.GET.frame(child).follow(SpatialAccess.GET.frame(parent), offset, false);
    easel.draw();
    assertThat(has(Overlay.LINK, 80, 100)).isTrue();
    assertThat(has(Overlay.LINK, 40, 102)).as("the parent's dot").isTrue();
    assertThat(has(Overlay.LINK, 120, 102)).as("no dot on the child").isFalse();
    SpatialAccess.GET.frame(child).release();
    easel.draw();
    assertThat(has(Overlay.LINK, 80, 100)).isFalse();
  }

  @Test
  void aSeamlessColliderOverACornerIsOutlinedAtAllFour() {
    ScreenWrap wrap = new ScreenWrap().setSeamless(true);
    easel.put(195, 195, new ColliderComponent(Shape.rect(40, 100)), wrap);
    easel.draw();
    assertThat(List.of(15, 175))
        .allMatch(x -> has(Overlay.IGNORE, x, 5) && has(Overlay.IGNORE, x, 150));
    wrap.setSeamless(false);
    easel.draw();
    assertThat(has(Overlay.IGNORE, 15, 5)).isFalse();
  }

  @Test
  void aContactShowsItsNormalThroughAPauseUntilTheNextStep() {
    Entity ball = easel.put(50, 50, new ColliderComponent(Shape.circle(10)).overlaps("default"));
    easel.put(68, 50, new ColliderComponent(Shape.circle(10)));
    easel.step(1).draw().draw();
    assertThat(has(Overlay.CONTACT, 72, 50)).isTrue();
    easel.world.setPaused(true);
    easel.step(20).draw();
    assertThat(has(Overlay.CONTACT, 72, 50)).isTrue();
    easel.world.setPaused(false);
    ball.require(Transform.class).teleport(0, 0);
    easel.step(1).draw();
    assertThat(has(Overlay.CONTACT, 72, 50)).isFalse();
  }

  @Test
  void aFrameShowsTheRaysOfAllItsStepsButOnlyTheLatestOfVeryMany() {
    int[] steps = {0};
    easel.world.addSystem(dt -> castAt(10 * ++steps[0]));
    easel.step(2).draw();
    assertThat(List.of(showsRayAt(10), showsRayAt(20))).containsExactly(true, true);
    easel.step(1).draw();
    assertThat(List.of(showsRayAt(20), showsRayAt(30))).containsExactly(false, true);
    easel.step(10).draw();
    assertThat(List.of(showsRayAt(80), showsRayAt(90))).containsExactly(false, true);
  }

  @Test
  void aQueryOutsideAStepShowsForOneFrameAndNoneIsKeptWhileItIsOff() {
    easel.put(50, 50, new ColliderComponent(Shape.circle(5)));
    collisions.query(Shape.circle(30), Vec2.of(50, 50));
    easel.draw();
    assertThat(has(Overlay.QUERY_HIT, 80, 50)).isTrue();
    easel.draw();
    assertThat(has(Overlay.QUERY_HIT, 80, 50)).isFalse();
    easel.renderer.setOverlay(false);
    castAt(100);
    assertThat(easel.draw().inked()).isNull();
    easel.renderer.setOverlay(true);
    easel.draw();
    assertThat(showsRayAt(100)).isFalse();
  }

  @Test
  void aQueryByClassThatFindsOnlyOtherClassesShowsAsAMiss() {
    easel.world.create().add(new Transform(50, 50)).add(new ColliderComponent(Shape.circle(5)));
    easel.renderer.setOverlay(true);
    collisions.query(Velocity.class, Shape.circle(30), Vec2.of(50, 50));
    easel.draw();
    assertThat(has(Overlay.QUERY_MISS, 80, 50)).isTrue();
  }

  @Test
  void marksAreBounded() {
    Traces traces = new Traces(easel.world);
    for (int i = 0; i < 3 * Traces.MOST_MARKS; i++) {
      traces.ray(0, 0, 1, 1, false);
    }
    List<Traces.Mark> shown = new ArrayList<>();
    traces.show(shown::add);
    assertThat(shown).hasSize(Traces.MOST_MARKS);
  }

  @Test
  void pointingNamesTheEntityAndItsChannelAndLeavesNoMark() {
    easel.put(50, 50, new ColliderComponent(Shape.circle(10), "coin")).setName("Gold");
    easel.sketch.mouseX = 50;
    easel.sketch.mouseY = 50;
    assertThat(easel.draw().draw().count(Easel.WHITE)).isPositive();
    assertThat(has(Overlay.QUERY_HIT, 50, 50)).isFalse();
    assertThat(new Overlay(easel.world).namesAt(Vec2.of(50, 50)))
        .containsExactly("Gold #1, channel \"coin\"");
    easel.sketch.mouseX = 70;
    assertThat(easel.draw().count(Easel.WHITE)).isZero();
  }
}
