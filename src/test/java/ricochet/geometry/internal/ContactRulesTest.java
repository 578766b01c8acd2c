package ricochet.geometry.internal;

import static org.assertj.core.api.Assertions.assertThat;
import static ricochet.geometry.internal.Scenes.assertContact;
import static ricochet.geometry.internal.Scenes.assertPoint;
import static ricochet.geometry.internal.Scenes.at;
import static ricochet.geometry.internal.Scenes.box;
import static ricochet.geometry.internal.Scenes.circle;
import static ricochet.geometry.internal.Scenes.tiles;

import java.util.Arrays;
import java.util.List;
import org.junit.jupiter.api.Test;
import ricochet.geometry.Gap;
import ricochet.geometry.Shape;
import ricochet.geometry.Vec2;

class ContactRulesTest {
  private static final Shape ELL = Shape.polygon(0, 0, 20, 0, 20, 80, 100, 80, 100, 100, 0, 100);

  private final NarrowPhase narrow = new NarrowPhase();
  private final ContactResult out = new ContactResult();

  private ContactResult touch(Placed a, Placed b) {
    assertThat(narrow.touch(a, b, out)).isTrue();
    return out;
  }

  @Test
  void depthMustExceedTheSlop() {
    for (Shape shape : List.of(Shape.circle(5), Shape.rect(10, 10), Shape.capsule(10, 30))) {
      assertThat(narrow.intersects(at(shape, 0, 0), at(shape, 9.9991, 0))).isFalse();
      assertContact(touch(at(shape, 0, 0), at(shape, 9.9989, 0)), 1, 0, 0.0011);
    }
  }

  @Test
  void rectanglesTieVerticallyAndCirclesAlongX() {
    Shape corner = Shape.rectFromCorner(0, 0, 6, 6);
    assertContact(touch(box(0, 0, 6, 6), box(5, 5, 11, 11)), 0, 1, 1);
    assertContact(touch(at(corner, 0, 0), at(corner, 5, -5)), 0, -1, 1);
    assertContact(touch(box(0, 0, 6, 6), box(0, 0, 6, 6)), 0, 1, 6);
    assertContact(touch(at(corner, 0, 0), at(corner, 0, 0)), 0, 1, 6);
    assertContact(touch(circle(7, 7, 2), circle(7, 7, 4)), 1, 0, 6);
  }

  @Test
  void thePointIsInTheMiddleOfTheOverlap() {
    assertPoint(touch(box(60, -8, 70, 2), box(0, 0, 200, 20)), 65, 1);
    assertPoint(touch(box(0, 0, 200, 20), circle(30, -3, 5)), 30, 1);
    assertPoint(touch(circle(0, 0, 6), circle(10, 0, 6)), 5, 0);
  }

  @Test
  void whatHasNoAreaMeetsNothing() {
    Placed big = circle(0, 0, 50);
    Placed flattened = new Placed();
    flattened.set(Shape.rect(5, 5), 0, 0, 1, 0, 0, 1);
    List<Placed> empties =
        List.of(
            new Placed(),
            flattened,
            circle(0, 0, 0),
            at(Shape.rect(0, 9), 0, 0),
            at(Shape.capsule(9, 0), 0, 0),
            at(Shape.rectFromCorner(1, 1, 9, 0), 0, 0),
            at(Shape.polygon(0, 0, 1, 1, 3, 3), 0, 0));
    for (Placed empty : empties) {
      assertThat(empty.isEmpty()).isTrue();
      assertThat(narrow.touch(empty, big, out)).isFalse();
      assertThat(narrow.cast(big, 1, 0, empty, out)).isFalse();
      assertThat(narrow.ray(empty, -9, 0, 1, 0, 99, out)).isFalse();
      assertThat(narrow.contains(empty, 0, 0, out)).isFalse();
      assertThat(narrow.gap(empty, big)).isNull();
    }
  }

  @Test
  void aRightAngleGivenAsAFloatIsExact() {
    Placed wall = new Placed();
    float quarter = (float) (Math.PI / 2);
    wall.set(Shape.rect(1000, 10), 0, 0, Math.cos(quarter), Math.sin(quarter), 1, 1);
    assertThat(touch(circle(-8, 400, 5), wall).ny).isZero();
    assertThat(wall.maxX()).isEqualTo(5);
  }

  @Test
  void aBoxAcrossTwoTilesIsPushedStraightUpFromTheOneItMostlyStandsOn() {
    Placed floor = tiles("...", "###");
    assertContact(touch(box(1, 3, 17, 19), floor), 0, 1, 3);
    assertThat(out.piece).isEqualTo(3);
    assertContact(touch(floor, box(11, 3, 27, 19)), 0, -1, 3);
    assertThat(out.piece).isEqualTo(4);
  }

  @Test
  void onePushLeavesBothWallsOfAnInnerCorner() {
    assertContact(touch(box(17, 74, 27, 84), at(ELL, 0, 0)), -0.6, 0.8, 5);
    assertContact(touch(circle(21, 28, 8), tiles("#..", "#..", "###")), -0.6, 0.8, 5);
    assertThat(narrow.intersects(box(30, 30, 60, 60), at(ELL, 0, 0))).isFalse();
  }

  @Test
  void aBuriedShapeIsPushedToTheNearestOuterFace() {
    String[] rows = new String[60];
    Arrays.fill(rows, "#".repeat(60));
    assertContact(touch(box(400, 20, 408, 28), tiles(rows)), 0, 1, 28);
    assertContact(touch(circle(600, 500, 4), tiles(rows)), -1, 0, 364);
  }

  @Test
  void twoGridsNeverMeetAndAClearedGridHasNoGap() {
    assertThat(narrow.intersects(tiles("#"), tiles("#"))).isFalse();
    assertThat(narrow.cast(tiles("#"), 1, 0, tiles("#"), out)).isFalse();
    assertThat(narrow.gap(tiles("..."), circle(0, 0, 1))).isNull();
  }

  @Test
  void aPointOnASharedBorderBelongsToOneSide() {
    Placed box = box(0, 0, 10, 10);
    assertThat(narrow.contains(box, 0, 0, out)).isTrue();
    assertThat(narrow.contains(box, 10, 5, out)).isFalse();
    assertThat(narrow.contains(box, 5, 10, out)).isFalse();
    assertThat(narrow.contains(tiles("##", "#-"), 16, 16, out)).isTrue();
    assertThat(out.piece).isEqualTo(3);
    assertThat(narrow.contains(at(ELL, 0, 0), 20, 90, out)).isTrue();
    assertThat(out.piece).isEqualTo(-1);
  }

  @Test
  void aOneWayPlatformMeetsOnlyWhatBeganTheStepAboveIt() {
    Placed platform = box(0, 16, 48, 32);
    platform.oneWay(true);
    for (Placed under : List.of(platform, tiles("...", "---"))) {
      Placed faller = box(-9, 18, 1, 28);
      faller.trail(0, 11.9);
      assertThat(narrow.intersects(faller, under)).isFalse();
      faller.trail(0, 12);
      assertContact(touch(faller, under), 0, 1, 12);
      assertContact(touch(under, faller), 0, -1, 12);
      faller.trail(0, 0);
      under.trail(0, -12);
      assertContact(touch(faller, under), 0, 1, 12);
    }
  }

  @Test
  void aProbeAndAGapSeeOneWayAsSolid() {
    Placed probe = box(-9, 2, 1, 12);
    assertThat(narrow.gap(probe, tiles("-")).distance()).isZero();
    probe.seesOneWayAsSolid(true);
    assertContact(touch(probe, tiles("-")), 1, 0, 1);
  }

  @Test
  void polygonsOfTenThousandPointsAreMeasuredExactly() {
    Shape disc = Shape.regularPolygon(10_000, 1000);
    assertThat(narrow.gap(at(disc, 0, 0), at(disc, 2010, 0)))
        .extracting(Gap::distance, gap -> gap.pointA().distanceTo(Vec2.of(1000, 0)) < 1e-6)
        .containsExactly(10f, true);
    assertThat(touch(at(disc, 0, 0), at(disc, 1990, 0)).depth).isBetween(9.999, 10.0);
    assertThat(Math.hypot(out.px, out.py)).isLessThanOrEqualTo(1000);
    assertThat(Math.hypot(out.px - 1990, out.py)).isLessThanOrEqualTo(1000);
  }
}
