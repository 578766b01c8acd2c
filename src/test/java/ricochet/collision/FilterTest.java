package ricochet.collision;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static ricochet.collision.Response.BLOCK;
import static ricochet.collision.Response.OVERLAP;

import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import ricochet.collision.internal.Channels;
import ricochet.ecs.Component;
import ricochet.geometry.Shape;
import ricochet.geometry.Vec2;

class FilterTest extends CollisionFixture {
  private static final Channels FILE =
      Channels.of(
          Map.of(
              "ball", Map.of("wall", BLOCK, "goal", OVERLAP), "wall", Map.of(), "goal", Map.of()));

  private final ColliderComponent ball = disc("ball", 0, 0, 5);
  private final ColliderComponent wall = disc("wall", 4, 0, 5);

  @ParameterizedTest
  @CsvSource({
    "IGNORE, OVERLAP, begin",
    "OVERLAP, IGNORE, begin",
    "OVERLAP, OVERLAP, begin",
    "BLOCK, IGNORE, hit",
    "IGNORE, BLOCK, hit",
    "OVERLAP, BLOCK, hit",
    "BLOCK, OVERLAP, hit"
  })
  void theStrongerAnswerWins(Response first, Response second, String event) {
    ball.respond("wall", first);
    wall.respond("ball", second);
    assertThat(pass()).containsExactly(event + " ball wall");
  }

  @Test
  void anUnlistedChannelIsIgnoredAndAnUnnamedOneIsDefault() {
    assertThat(pass()).isEmpty();
    world.create("plain").add(new ColliderComponent(Shape.circle(5)));
    ball.blocks("default");
    assertThat(pass()).containsExactly("hit ball plain");
  }

  @Test
  void thereIsNoLimitOnTheNumberOfChannels() {
    for (int i = 0; i < 300; i++) {
      disc("c" + i, 100, 0, 5).overlaps("c" + (i + 1));
    }
    assertThat(pass()).hasSize(299).endsWith("begin c298 c299");
  }

  @Test
  void collidersOfOneEntityNeverPair() {
    ball.blocks("ball").entity().add(Component.copyOf(ball));
    assertThat(pass()).isEmpty();
  }

  @Test
  void aVetoFromEitherSideBeatsTheTables() {
    ball.blocks("wall");
    wall.ignore(ball.entity());
    assertThat(pass()).isEmpty();
    wall.stopIgnoring(ball.entity());
    assertThat(pass()).containsExactly("hit ball wall");
    ball.ignore(wall.entity());
    assertThat(pass()).isEmpty();
  }

  @Test
  void whatHasLongStoodStillNeedsNoFlagToMoveAgain() {
    ball.overlaps("wall");
    step(200);
    transform(wall).moveBy(6.5, 0);
    assertThat(pass()).containsExactly("end ball wall SEPARATED");
    step(200);
    wall.shape(Shape.circle(6));
    assertThat(pass()).containsExactly("begin ball wall");
  }

  @Test
  void aChannelsFileGivesDefaultsThatACollidersOwnEntriesOverride() {
    collisionWorld.setChannels(FILE);
    assertThat(pass()).containsExactly("hit ball wall");
    ball.ignores("wall");
    assertThat(pass()).isEmpty();
  }

  @Test
  void aNameThatTheFileLacksIsRefusedWithTheNearestAndChangesNothing() {
    collisionWorld.setChannels(FILE);
    List<Runnable> calls =
        List.of(
            () -> ball.channel("wal"),
            () -> ball.overlaps("wall", "wal"),
            () -> ball.entity().add(new ColliderComponent(Shape.circle(9), "wal")),
            () -> collisions.at(Vec2.ZERO, Filter.any().blocks("wal")));
    for (Runnable call : calls) {
      assertThatThrownBy(call::run).hasMessageContainingAll("\"wal\"", "Did you mean \"wall\"?");
    }
    assertThat(ball.entity().all(ColliderComponent.class)).containsExactly(ball);
    assertThat(pass()).containsExactly("hit ball wall");
  }

  @Test
  void aFileThatLacksANameInUseIsNotApplied() {
    disc("ghost", 99, 0, 1);
    assertThatThrownBy(() -> collisionWorld.setChannels(FILE)).hasMessageContaining("ghost");
    assertThat(pass()).isEmpty();
  }
}
