package ricochet.collision;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import com.sun.management.ThreadMXBean;
import java.lang.management.ManagementFactory;
import java.util.List;
import java.util.function.Consumer;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;
import ricochet.ecs.Component;
import ricochet.ecs.Query;
import ricochet.ecs.internal.EcsAccess;
import ricochet.geometry.Shape;
import ricochet.geometry.Vec2;
import ricochet.spatial.Transform;
import ricochet.spatial.Velocity;

class PassTest extends CollisionFixture {
  static final class Knight extends Component {}

  static final class Coin extends Component {}

  static final class Deaf extends Component {
    public void onHit(Contact contact) {}
  }

  final class Listening extends Component implements ContactListener {
    @Override
    public void onHit(Contact contact) {
      log.add(contact.self().name() + " hook");
    }
  }

  private record Ending(String reason, Consumer<ColliderComponent> cause) {}

  static Stream<Ending> endings() {
    return Stream.of(
        new Ending("SEPARATED", c -> transform(c).moveBy(500, 0)),
        new Ending("SEPARATED", c -> c.shape(Shape.circle(0))),
        new Ending("DESTROYED", c -> c.entity().destroy()),
        new Ending("DISABLED", c -> c.setEnabled(false)),
        new Ending("DISABLED", c -> c.entity().setActive(false)),
        new Ending("DISABLED", c -> c.entity().remove(c)),
        new Ending("FILTER_CHANGED", c -> c.channel("other")),
        new Ending("FILTER_CHANGED", c -> c.ignore(c.entity().world().find("pool"))));
  }

  @Test
  void aBlockHitsInEveryStepAndThePassMovesNothing() {
    ColliderComponent ball = disc("ball", 0, 0, 5).blocks("wall");
    box("wall", 3, -50, 13, 50);
    for (int i = 0; i < 5; i++) {
      assertThat(pass()).containsExactly("hit ball wall");
    }
    assertNear(transform(ball).position(), 0, 0);
    assertNear(touch(0).manifold().normal(), 1, 0);
    assertThat(touch(0).manifold().depth()).isEqualTo(2);
    assertThat(touch(0).time()).isOne();
  }

  @Test
  void touchingIsNotContact() {
    ColliderComponent crate = box("crate", 0, 0, 10, 10).blocks("floor");
    box("floor", -50, 10, 50, 20);
    transform(crate).moveBy(0, 0.0009);
    assertThat(pass()).isEmpty();
    transform(crate).moveBy(0, 0.0002);
    assertThat(pass()).hasSize(1);
  }

  @ParameterizedTest
  @MethodSource("endings")
  void anOverlapBeginsOnceAndEndsOnceWithItsReason(Ending ending) {
    box("pool", 0, 0, 100, 100).overlaps("duck");
    ColliderComponent duck = disc("duck", 50, 50, 5);
    assertThat(pass()).containsExactly("begin pool duck");
    assertThat(pass()).isEmpty();
    ending.cause().accept(duck);
    assertThat(pass()).containsExactly("end pool duck " + ending.reason());
    step();
    close();
    assertThat(events).hasSize(1);
  }

  @Test
  void closingTheLevelEndsEachOverlap() {
    disc("a", 0, 0, 5).overlaps("b");
    disc("b", 0, 0, 5);
    step();
    close();
    assertThat(described()).containsExactly("begin a b", "end a b LEVEL_CLOSED");
  }

  @Test
  void leavingOnePoolForTheNextLeavesYouWet() {
    box("new", 100, 0, 200, 100);
    box("wall", 140, 0, 160, 100);
    box("old", 0, 0, 100, 100);
    ColliderComponent duck = disc("duck", 50, 50, 5).overlaps("old", "new").blocks("wall");
    step();
    transform(duck).moveTo(150, 50);
    assertThat(pass()).containsExactly("end old duck SEPARATED", "begin new duck", "hit wall duck");
  }

  @Test
  void threeHundredBoxesBeginInOrderOfIds() {
    for (int i = 0; i < 300; i++) {
      box("box", i % 7, i % 11, 20, 20).overlaps("box");
    }
    step();
    assertThat(events.stream().map(event -> event.a().id() * 1000 + event.b().id()).toList())
        .hasSize(44_850)
        .isSorted()
        .doesNotHaveDuplicates();
  }

  @Test
  void oneCoinPaysOnceAndItsBeginStillReachesEveryHandler() {
    ColliderComponent coin = disc("coin", 0, 0, 5).overlaps("first", "second");
    disc("first", 1, 0, 5);
    disc("second", -1, 0, 5);
    world.on(coin.entity(), OverlapBegin.class, begin -> coin.entity().destroy());
    assertThat(pass()).containsExactly("begin coin first", "end coin first DESTROYED");
  }

  @Test
  void aBoxOnTwoTilesIsPushedOutOnceAndThenRests() {
    ColliderComponent crate = box("crate", 8, 87, 24, 103).blocks("tile");
    box("tile", 0, 100, 16, 116);
    box("tile", 16, 100, 32, 116);
    pushOutOnHit(crate);
    assertThat(pass()).hasSize(1);
    assertNear(transform(crate).position(), 16, 92);
    assertThat(pass()).isEmpty();
  }

  @Test
  void handlersRunForAThenBThenEveryoneAndEachSideSeesItsOwnNormal() {
    world.on(Hit.class, hit -> log.add("everyone"));
    ColliderComponent a = disc("a", 0, 0, 5).blocks("b");
    ColliderComponent b = disc("b", 8, 0, 5);
    for (ColliderComponent side : List.of(b, a)) {
      side.entity().add(new Listening());
      onHit(
          side,
          contact ->
              log.add(
                  contact.collider().channel()
                      + " "
                      + contact.other().name()
                      + " "
                      + contact.normal().x()));
    }
    step();
    assertThat(log).containsExactly("a hook", "a b -1.0", "b hook", "b a 1.0", "everyone");
  }

  @Test
  void aPairHandlerGetsItsArgumentsInTheOrderThatItNamedThem() {
    CollisionOwner owner = new CollisionOwner() {};
    EcsAccess.GET.begin(owner, engine);
    disc("coin", 0, 0, 5).overlaps("knight").entity().add(new Coin());
    disc("knight", 8, 0, 5).entity().add(new Knight());
    owner.onOverlap(
        Knight.class,
        Coin.class,
        (knight, coin, contact) -> log.add(contact.self().name() + " " + contact.normal().x()));
    owner.onOverlap(
        Coin.class,
        Knight.class,
        (coin, knight, contact) -> log.add(contact.self().name() + " " + contact.normal().x()));
    owner.onOverlap(Transform.class, Transform.class, (one, other, contact) -> log.add("once"));
    owner.onHit(Coin.class, Knight.class, (coin, knight, contact) -> log.add("never"));
    step();
    assertThat(log).containsExactly("knight 1.0", "coin -1.0", "once");
  }

  @Test
  void aComponentWithAContactHookThatIsNoListenerIsRefused() {
    assertThatThrownBy(() -> world.create().add(new Deaf()))
        .hasMessageContainingAll("Deaf.onHit(Contact)", "ContactListener");
  }

  @Test
  void aHandlerThatThrowsLosesNoOtherContact() {
    ColliderComponent a = disc("a", 0, 0, 5).overlaps("b", "c");
    disc("b", 0, 0, 5);
    disc("c", 0, 0, 5);
    world.on(
        a.entity(),
        OverlapBegin.class,
        begin -> {
          throw new ArithmeticException("mine");
        });
    assertThatThrownBy(this::step).isInstanceOf(ArithmeticException.class);
    assertThat(described()).containsExactly("begin a b", "begin a c");
    assertThat(pass()).isEmpty();
  }

  @Test
  void whatIsSpawnedBeforeThePassCollidesInThatStep() {
    disc("a", 0, 0, 5).overlaps("early", "late");
    world.once(OverlapBegin.class, begin -> disc("late", 0, 0, 5));
    stepWith(() -> disc("early", 0, 0, 5));
    assertThat(described()).containsExactly("begin a early");
    assertThat(pass()).containsExactly("begin a late");
  }

  @Test
  void anOffsetIsMirroredWithItsEntity() {
    ColliderComponent fist = disc("fist", 100, 0, 5).offset(20, 0);
    transform(fist).scaleTo(-1, 1);
    assertNear(fist.bounds().center(), 80, 0);
    assertThat(collisions.at(Vec2.of(80, 0))).containsExactly(fist);
  }

  @Test
  void aStepInWhichNothingBeginsEndsOrHitsAllocatesNothing() {
    List<Shape> shapes =
        List.of(
            Shape.circle(6), Shape.rect(12, 8), Shape.capsule(6, 12), Shape.regularPolygon(6, 6));
    for (int i = 0; i < 200; i++) {
      double y = i * 20;
      box("lane", -2000, y - 8, 2000, y + 8).overlaps("car");
      put("car", shapes.get(i % 4), 0, y)
          .setContinuous(i % 3 == 0)
          .entity()
          .add(new Velocity(10 + i, 0).spin(i % 5));
    }
    world.addSystem(
        Query.of(Velocity.class),
        (entity, dt) -> {
          Velocity velocity = entity.require(Velocity.class);
          if (entity.require(Transform.class).x() * Math.signum(velocity.x()) > 60) {
            velocity.set(-velocity.x(), 0);
          }
        });
    world.every(0.1, () -> {});
    step(600);
    events.clear();
    ThreadMXBean threads = (ThreadMXBean) ManagementFactory.getThreadMXBean();
    // A list may still grow or the JVM recompile, so the best of a few runs counts.
    long least = Long.MAX_VALUE;
    for (int run = 0; run < 5; run++) {
      long before = threads.getCurrentThreadAllocatedBytes();
      step(60);
      least = Math.min(least, threads.getCurrentThreadAllocatedBytes() - before);
    }
    assertThat(events).isEmpty();
    assertThat(least).isZero();
  }
}
