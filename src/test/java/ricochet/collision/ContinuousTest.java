package ricochet.collision;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import java.util.List;
import org.junit.jupiter.api.Test;
import ricochet.geometry.Vec2;
import ricochet.spatial.ScreenWrap;
import ricochet.spatial.Velocity;

class ContinuousTest extends CollisionFixture {
  private final ColliderComponent bullet =
      disc("bullet", 0, 0, 2).setContinuous(true).blocks("wall").overlaps("near", "middle", "far");

  @Test
  void itReportsWhatItCrossedInOrderOfTimeUpToTheFirstBlock() {
    box("far", 600, -50, 601, 50);
    box("wall", 500, -50, 501, 50);
    box("middle", 400, -50, 401, 50);
    box("near", 200, -50, 201, 50);
    pushOutOnHit(bullet);
    transform(bullet).moveTo(1000, 0);
    assertThat(pass())
        .containsExactly("begin bullet near", "begin bullet middle", "hit bullet wall");
    assertThat(List.of(touch(0).time(), touch(1).time(), touch(2).time()))
        .containsExactly(0.198f, 0.398f, 0.498f);
    assertNear(touch(2).manifold().point(), 500, 0);
    assertNear(transform(bullet).position(), 498, 0);
    assertThat(pass()).containsExactly("end bullet middle SEPARATED", "end bullet near SEPARATED");
    assertThat(pass()).isEmpty();
  }

  @Test
  void aBlockThatNoHandlerAnswersStillHidesWhatLiesBehindIt() {
    box("wall", 500, -50, 501, 50);
    box("wall", 700, -50, 701, 50);
    box("far", 990, -50, 1010, 50);
    transform(bullet).moveTo(1000, 0);
    assertThat(pass()).containsExactly("hit bullet wall");
    assertThat(touch(0).manifold().depth()).isEqualTo(502);
  }

  @Test
  void itGoesOnThroughABlockThatItsHandlerDestroys() {
    box("wall", 500, -50, 501, 50);
    box("far", 600, -50, 601, 50);
    onHit(bullet, contact -> contact.other().destroy());
    transform(bullet).moveTo(1000, 0);
    assertThat(pass()).containsExactly("hit bullet wall", "begin bullet far");
  }

  @Test
  void sweptEventsComeAfterEndsAndBeforeOtherHitsAndBegins() {
    ColliderComponent late = disc("late", 0, 500, 2).setContinuous(true).overlaps("gate");
    box("gate", 100, 450, 101, 550);
    box("near", -5, -5, 5, 5);
    step();
    box("wall", 295, -5, 305, 5);
    bullet.setContinuous(false).overlaps("wall");

    transform(bullet).moveTo(300, 0);
    transform(late).moveTo(300, 500);
    assertThat(pass())
        .containsExactly("end bullet near SEPARATED", "begin late gate", "begin bullet wall");
  }

  @Test
  void itMeetsATargetThatRushesAtItOrAcrossIt() {
    ColliderComponent target = disc("wall", 1000, 0, 8);
    step();
    transform(bullet).moveTo(1000, 0);
    transform(target).moveTo(0, 0);
    assertThat(pass()).containsExactly("hit bullet wall");
    assertThat(touch(0).time()).isEqualTo(0.495f);
    assertNear(touch(0).manifold().point(), 497, 0);
    transform(target).teleport(1000, -500).moveTo(1000, 500);
    assertThat(pass()).containsExactly("hit bullet wall");
  }

  @Test
  void itMissesATargetThatCrossesItsPathAtAnotherTime() {
    ColliderComponent target = disc("wall", 500, -100, 8);
    transform(bullet).moveTo(1000, 0);
    transform(target).moveTo(500, 900);
    assertThat(pass()).isEmpty();
  }

  @Test
  void aTeleportAndAScreenWrapSweepNothing() {
    box("wall", 300, -50, 301, 50);
    transform(bullet).teleport(639, 0);
    assertThat(pass()).isEmpty();
    bullet.entity().add(new Velocity(120, 0)).add(new ScreenWrap());
    assertThat(pass()).isEmpty();
    assertNear(transform(bullet).position(), 1, 0);
  }

  @Test
  void aSweepStartsWhereTheLastHandlersLeftIt() {
    box("wall", 500, -50, 501, 50);
    box("far", 700, -50, 701, 50);
    pushOutOnHit(bullet);
    transform(bullet).moveTo(1000, 0);
    step();
    transform(bullet).moveBy(-100, 0);
    assertThat(pass()).isEmpty();
  }

  @Test
  void aPushAlongOneWallDoesNotCarryItThroughTheNext() {
    box("wall", 100, -500, 101, 500);
    box("wall", -500, 150, 500, 151);
    pushOutOnHit(bullet);
    transform(bullet).moveTo(1000, 1000);
    assertThat(pass()).hasSize(2);
    assertNear(transform(bullet).position(), 98, 148);
  }

  @Test
  void aTargetThatMovedBeforeItsChannelWasAskedForIsStillSwept() {
    disc("bullet", 0, 900, 2).setContinuous(true);
    ColliderComponent target = disc("stranger", -500, 0, 8);
    step();
    transform(target).moveTo(500, 0);
    assertThat(collisions.at(Vec2.of(500, 0))).containsExactly(target);
    bullet.overlaps("stranger");
    assertThat(pass()).containsExactly("begin bullet stranger");
  }

  @Test
  void aTargetThatOneBallPushesAsideIsSweptAgainstTheOthers() {
    ColliderComponent crate = disc("wall", 100, 0, 8);
    disc("bullet", 500, 0, 2).setContinuous(true).blocks("wall");
    pushOutOnHit(crate);
    transform(bullet).moveTo(1000, 0);
    pass();
    assertThat(touch(1).a()).isEqualTo(crate.entity());
    assertThat(touch(1).time()).isCloseTo(0.48f, within(1e-5f));
  }

  @Test
  void aColliderPutBackInMidPassEndsItsOverlapBeforeItBeginsAnother() {
    ColliderComponent pool = box("near", -50, -50, 600, 50);
    box("wall", 500, -50, 501, 50);
    step();
    pushOutOnHit(bullet);
    onHit(bullet, contact -> pool.entity().remove(pool).add(pool));
    onHit(bullet, contact -> transform(bullet).moveBy(-10, 0));
    transform(bullet).moveTo(550, 0);
    assertThat(pass()).containsExactly("hit bullet wall");
    assertThat(pass()).containsExactly("end bullet near DISABLED", "begin bullet near");
  }

  @Test
  void aPlainColliderSkipsAThinWall() {
    box("wall", 500, -50, 501, 50);
    transform(bullet.setContinuous(false)).moveTo(1000, 0);
    assertThat(pass()).isEmpty();
  }
}
