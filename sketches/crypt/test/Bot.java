package crypt;

import java.util.Comparator;
import java.util.List;
import java.util.function.BooleanSupplier;
import java.util.function.Supplier;
import java.util.stream.Stream;
import ricochet.Game;
import ricochet.actor.Actor;
import ricochet.actor.RunningLevel;
import ricochet.geometry.Shape;
import ricochet.geometry.Vec2;
import ricochet.input.Keys;
import ricochet.testing.TestGame;

/** Plays from the title to the win and into a new game, with the keys alone. */
public final class Bot {
  private static final int PATIENCE = 1500;

  private final TestGame test;
  private final Game game;

  public Bot(TestGame test) {
    this.test = test;
    game = test.game();
  }

  /** The keys that the recorded play-through holds. */
  public void playThrough() {
    start();
    tap(Keys.P);
    tap(Keys.P);
    fetchKey();
    pushCrates();
    fetchKey();
    RunningLevel cellars = game.level();
    go(first(Region.Stairs.class)::position, () -> !game.level().equals(cellars));
    fetchKey();
    Actor crown = first(Pickup.Crown.class);
    go(crown::position, () -> !crown.isAlive());
    go(() -> first(Rat.class).position(), () -> rules().rats == 0);
    go(first(Region.Stairs.class)::position, game.state()::isOver);
    steer(Vec2.ZERO);
    test.release(Keys.SPACE);
    game.step(70);
    start();
  }

  /** Chooses the first row of the menu, and waits for its level. */
  private void start() {
    tap(Keys.ENTER);
    game.step(40);
  }

  private void fetchKey() {
    Actor key = southmost(game.world().all(Pickup.Key.class).stream());
    go(key::position, () -> !key.isAlive());
    Door door = southmost(game.world().all(Door.class).stream().filter(shut -> !shut.isOpen()));
    walkTo(door.position().plus(Vec2.of(0, 16)));
    push(door::isOpen);
  }

  private void pushCrates() {
    List<Crate> crates = game.world().all(Crate.class);
    List<Plate> plates = game.world().all(Plate.class);
    for (int i = 0; i < plates.size(); i++) {
      Crate crate = crates.get(i);
      Plate plate = plates.get(i);
      go(
          () -> crate.position().plus(Vec2.of(0, 24)),
          () -> !isFoeWithin(110) && isAt(crate.position().plus(Vec2.of(0, 24))));
      push(() -> crate.position().distanceTo(plate.position()) < 3);
    }
  }

  private void walkTo(Vec2 place) {
    go(() -> place, () -> isAt(place));
  }

  private boolean isAt(Vec2 place) {
    return rules().hero.position().distanceTo(place) < 4;
  }

  private void push(BooleanSupplier done) {
    test.release(Keys.SPACE);
    until(done, () -> steer(Vec2.of(0, -1)));
  }

  /** Heads for a goal, and turns on whatever comes near. */
  private void go(Supplier<Vec2> goal, BooleanSupplier done) {
    until(
        done,
        () -> {
          Vec2 here = rules().hero.position();
          Foe foe = nearestFoe(50);
          Vec2 way = rules().paths.directionTo(foe != null ? foe.position() : goal.get(), here);
          steer(way);
          hold(Keys.SPACE, isFoeWithin(34));
        });
  }

  private boolean isFoeWithin(float range) {
    return nearestFoe(range) != null;
  }

  private Foe nearestFoe(float range) {
    Vec2 here = rules().hero.position();
    return game.collisions().query(Foe.class, Shape.circle(range), here).stream()
        .filter(foe -> foe.awake)
        .min(Comparator.comparingDouble(foe -> foe.position().distanceTo(here)))
        .orElse(null);
  }

  private void until(BooleanSupplier done, Runnable act) {
    for (int steps = 0; !done.getAsBoolean(); steps++) {
      if (steps > PATIENCE || game.state().lives() == 0) {
        throw new AssertionError(
            "The bot got no further than " + rules().hero + " with " + game.state());
      }
      act.run();
      game.step(2);
    }
  }

  private void steer(Vec2 way) {
    hold(Keys.LEFT, way.x() < -0.38);
    hold(Keys.RIGHT, way.x() > 0.38);
    hold(Keys.UP, way.y() < -0.38);
    hold(Keys.DOWN, way.y() > 0.38);
  }

  private void hold(Keys key, boolean down) {
    if (down) {
      test.press(key);
    } else {
      test.release(key);
    }
  }

  private void tap(Keys key) {
    test.press(key).release(key);
    game.step(5);
  }

  private static <T extends Actor> T southmost(Stream<T> actors) {
    return actors.max(Comparator.comparingDouble(Actor::y)).orElseThrow();
  }

  private Actor first(Class<? extends Actor> type) {
    return game.world().all(type).get(0);
  }

  private Rules rules() {
    return game.level().mode(Rules.class);
  }
}
