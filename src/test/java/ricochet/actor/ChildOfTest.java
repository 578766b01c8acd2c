package ricochet.actor;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.within;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import ricochet.Game;
import ricochet.collision.ColliderComponent;
import ricochet.collision.Collisions;
import ricochet.collision.OverlapBegin;
import ricochet.collision.OverlapEnd;
import ricochet.data.BadFileException;
import ricochet.data.SceneTypes;
import ricochet.ecs.Component;
import ricochet.ecs.Entity;
import ricochet.geometry.Shape;
import ricochet.geometry.Vec2;
import ricochet.motion.Respond;
import ricochet.spatial.Transform;
import ricochet.spatial.Velocity;
import ricochet.spatial.internal.Pose;
import ricochet.spatial.internal.SpatialAccess;

class ChildOfTest {
  static class Thing extends Actor {}

  private final Game game = new Game();
  private final Collisions collisions = Collisions.of(game.world());
  private final Thing hero = thing("hero", 100, 100);
  private final Thing sword = thing("sword", 0, 0);
  private final ChildOf grip = sword.attach(new ChildOf(hero).offset(12, 0));
  private final List<String> heard = new ArrayList<>();

  ChildOfTest() {
    game.on(OverlapBegin.class, e -> heard.add(e.a().name() + " " + e.b().name()));
    game.on(OverlapEnd.class, e -> heard.add("end " + e.reason()));
  }

  private Thing thing(String name, double x, double y, Component... parts) {
    Thing thing = new Thing();
    thing.entity().setName(name);
    List.of(parts).forEach(thing::attach);
    return game.spawn(thing, x, y);
  }

  private static ColliderComponent disc(double radius) {
    return new ColliderComponent(Shape.circle(radius), "any").overlaps("any");
  }

  private static void assertAt(Actor actor, double x, double y) {
    assertThat(actor.position().distanceTo(Vec2.of(x, y)))
        .as("%s", actor.position())
        .isLessThan(1e-4f);
  }

  @Test
  void aChainFollowsPositionRotationAndMirroringAtOnce() {
    Thing gem = thing("gem", 0, 0, new ChildOf(sword).offset(10, 0), disc(1));
    grip.rotation(Math.PI / 2);
    assertAt(gem, 112, 110);
    hero.transform().moveBy(100, 0).scaleTo(-2, 1);
    assertAt(gem, 176, 110);
    assertThat(gem.transform().scaleX()).isEqualTo(-1);
    hero.transform().rotateTo(Math.PI / 2);
    assertAt(gem, 190, 76);
    assertThat(gem.transform().rotation()).isZero();
    assertThat(collisions.at(Vec2.of(190, 76))).hasSize(1);
  }

  @Test
  void changingAChildsTransformChangesItsPlaceWithinTheParent() {
    hero.transform().scaleTo(-1, 1).rotateTo(Math.PI / 2);
    sword.transform().moveTo(100, 70).rotateTo(0).scaleTo(3, 3);
    assertThat(grip.offset().distanceTo(Vec2.of(30, 0))).isLessThan(1e-6f);
    assertThat(grip.rotation()).isEqualTo((float) (Math.PI / 2));
    hero.transform().scaleTo(1, 1).rotateTo(0);
    assertAt(sword, 130, 100);
    assertThat(sword.transform().scaleX()).isEqualTo(-3);
    sword.detach(grip);
    hero.moveBy(50, 50);
    assertAt(sword, 130, 100);
  }

  @Test
  void itIsDrawnOnTheArcOfItsDrawnParent() {
    hero.attach(new Velocity(600, 0).spin(120));
    game.step(1);
    Pose pose = new Pose();
    SpatialAccess.GET.readDrawn(sword.transform(), 0.5, pose);
    assertThat(pose.x).isCloseTo(105 + 12 * Math.cos(1), within(1e-5));
    assertThat(pose.y).isCloseTo(100 + 12 * Math.sin(1), within(1e-5));
  }

  @Test
  void itMeetsItsAncestorsOnlyIfAsked() {
    hero.attach(disc(20));
    ChildOf setting = new ChildOf(sword);
    Thing gem = thing("gem", 0, 0, disc(5), setting);
    game.step(1);
    assertThat(collisions.explain(hero.entity(), gem.entity())).contains("setCollidesWithParent");
    assertThat(heard).isEmpty();
    setting.setCollidesWithParent(true);
    game.step(1);
    setting.setCollidesWithParent(false);
    game.step(1);
    sword.detach(grip);
    game.step(1);
    assertThat(heard).containsExactly("hero gem", "end FILTER_CHANGED", "hero gem");
  }

  @Test
  void itSleepsAndDiesWithItsParentButWhatTheGameSwitchedOffStaysOff() {
    Entity gem = thing("gem", 0, 0, new ChildOf(sword)).entity();
    Entity before = thing("before", 0, 0, new ChildOf(hero)).entity().setActive(false);
    Entity during = thing("during", 0, 0, new ChildOf(hero)).entity();
    hero.entity().setActive(false);
    during.setActive(false);
    assertThat(gem.setActive(true).isActive()).isFalse();
    hero.entity().setActive(true);
    assertThat(List.of(gem, before, during)).filteredOn(Entity::isActive).containsExactly(gem);
    hero.destroy();
    assertThat(List.of(gem, before, during)).noneMatch(Entity::isAlive);
    game.step(1);
    assertThat(thing("orphan", 0, 0, new ChildOf(hero)).entity().isAlive()).isFalse();
  }

  @Test
  void aLoopThroughADeadChildIsNotFollowedForEver() {
    sword.destroy();
    hero.attach(new ChildOf(sword));
    hero.entity().set(new ChildOf(thing("horse", 0, 0)));
    game.step(1);
    assertThat(hero.isAlive()).isFalse();
  }

  @Test
  void aLoopAndAnEndlessChainAreRefusedAndChangeNothing() {
    assertThatThrownBy(() -> hero.attach(new ChildOf(sword))).hasMessageContaining("loop");
    assertThatThrownBy(() -> sword.entity().set(new ChildOf(sword))).hasMessageContaining("loop");
    assertThat(hero.entity().has(ChildOf.class)).isFalse();
    Thing last = sword;
    for (int i = 1; i < Families.LONGEST_CHAIN; i++) {
      last = thing("link", 0, 0, new ChildOf(last).offset(1, 0));
    }
    Thing end = last;
    assertThatThrownBy(() -> thing("more", 0, 0, new ChildOf(end))).hasMessageContaining("256");
    hero.moveBy(0, 5);
    assertAt(end, 367, 105);
    hero.destroy();
    assertThat(end.entity().isAlive()).isFalse();
  }

  @Test
  void itMayComeBeforeItsParentAndOutlastASwappedTransform() {
    Thing late = new Thing();
    Thing hat = thing("hat", 0, 0, new ChildOf(late).offset(0, -8), disc(1));
    game.step(1);
    game.spawn(late, 300, 200);
    assertAt(hat, 300, 192);
    late.entity().set(new Transform(10, 20));
    hat.entity().set(new Transform());
    assertAt(hat, 10, 12);
    assertThat(collisions.at(Vec2.of(10, 12))).hasSize(1);
  }

  @Test
  void itIsSweptAlongItsArcAndNotAlongTheChord() {
    grip.offset(80, 0);
    sword.attach(disc(2).setContinuous(true));
    thing("arc", 100, 180, disc(2));
    thing("chord", 100, 100, disc(10));
    game.step(1);
    hero.transform().rotateBy(Math.PI);
    game.step(1);
    assertThat(heard).containsExactly("sword arc");
  }

  @Test
  void aParentsFlipOrTeleportSweepsNothing() {
    grip.offset(80, 0);
    sword.attach(disc(2).setContinuous(true));
    thing("between", 100, 100, disc(10));
    game.step(1);
    hero.transform().scaleTo(-1, 1).moveBy(1, 0);
    game.step(1);
    hero.transform().teleport(400, 100);
    game.step(1);
    assertThat(heard).isEmpty();
    hero.moveTo(100, 100);
    game.step(1);
    assertThat(heard).containsExactly("sword between");
  }

  @Test
  void itIsSweptRoundTheCornerAtWhichItsParentWasStopped() {
    grip.offset(0, -50);
    sword.attach(disc(2).setContinuous(true));
    hero.attach(new ColliderComponent(Shape.circle(5), "hero").blocks("wall").setContinuous(true));
    game.onHit(hero.entity(), contact -> Respond.pushOut(hero.transform(), contact));
    thing("wall", 210, 0, new ColliderComponent(Shape.rect(10, 2000), "wall"));
    thing("along", 200, 200, disc(2));
    thing("beyond", 250, 200, disc(2));
    thing("chord", 175, 200, disc(2));
    game.step(1);
    hero.moveBy(200, 200);
    game.step(1);
    assertThat(heard).containsExactly("sword along");
  }

  @Test
  void aSceneKeepsTheLink(@TempDir Path folder) {
    SceneTypes types = new SceneTypes().add("Thing", Thing::new);
    Entity late = game.world().create("late").add(new Transform(5, 5));
    hero.attach(new ChildOf(late).offset(3, 4).setCollidesWithParent(true));
    sword.attach(disc(2).setSweepsTurns(true));
    hero.transform().rotateTo(0.3).scaleTo(-2, 1);
    sword.transform().rotateBy(1).scaleTo(3, -1);
    late.setActive(false);
    Path first = folder.resolve("first.json");
    game.saveScene(first.toString(), types);

    Game other = new Game();
    List<Entity> loaded = other.loadScene(first.toString(), types);
    other.step(1);
    other.saveScene(folder.resolve("second.json").toString(), types);
    assertThat(folder.resolve("second.json")).hasSameTextualContentAs(first);
    for (Entity root : List.of(late, loaded.get(2))) {
      root.setActive(true).require(Transform.class).moveBy(7, 0).rotateBy(1);
    }
    assertThat(loaded.get(1).isActive()).isTrue();
    assertThat(loaded.get(1).require(Transform.class).position()).isEqualTo(sword.position());
    assertThat(loaded.get(1).require(ColliderComponent.class).sweepsTurns()).isTrue();
  }

  @Test
  void aSceneWithALoopOrNoParentIsRefusedWithItsLine(@TempDir Path folder) throws IOException {
    String scene =
        """
        {"version": 1, "entities": [
          {"name": "a", "components": {"ChildOf": {"parent": "b"}}},
          {"name": "b", "components": {"ChildOf": {%s}}}]}
        """;
    Path file = folder.resolve("bad.json");
    for (String keys : List.of("\"parent\": \"a\"", "")) {
      Files.writeString(file, scene.formatted(keys));
      assertThatThrownBy(() -> game.loadScene(file.toString(), new SceneTypes()))
          .isInstanceOf(BadFileException.class)
          .hasMessageContainingAll("3", keys.isEmpty() ? "no parent" : "loop");
    }
    assertThat(game.world().find("a")).isNull();
  }
}
