package crypt;

import com.google.common.eventbus.Subscribe;
import ricochet.actor.GameMode;
import ricochet.actor.Participant;
import ricochet.actor.Phase;
import ricochet.actor.PlayerState;
import ricochet.collision.Filter;
import ricochet.data.Storage;
import ricochet.geometry.Vec2;
import ricochet.maps.LevelMap;
import ricochet.maps.Pathfinder;
import ricochet.ui.GameMenu;

/**
 * Score, the horde, the way down and out, the pause and the end. The hero's hearts are the lives.
 */
final class Rules extends GameMode {
  static final int HEARTS = 6;
  static final String BEST = "best";

  transient Hero hero;

  /** Shared by all who chase the hero, so that 500 cost one flow field. */
  transient Pathfinder paths;

  /** How many of the horde are left. */
  int rats;

  private boolean arrived;
  private final transient Floors floors;
  private transient String message = "";
  private transient float messageUntil;

  Rules(Floors floors) {
    this.floors = floors;
    state().setLives(HEARTS);
    tickWhenPaused(true);
    listen(this);
  }

  static Rules of(Participant participant) {
    return participant.level().mode(Rules.class);
  }

  @Override
  public void beginPlay() {
    LevelMap map = LevelMap.of(world());
    hero = world().all(Hero.class).get(0);
    paths =
        new Pathfinder(map.layer("Walls"), 5, Filter.any().blocks("prop", "door", "crate", "urn"));
    level().camera().teleport(hero.x(), hero.y()).follow(hero, 0.12);
    say(map.properties().getString("title", ""));
    on(Door.Rattled.class, rattled -> say("Locked. Find a key"));
    onOverlap(Hero.class, Region.Stairs.class, (who, stairs, contact) -> leave());
  }

  @Override
  public void tick(float dt) {
    if (!state().isPlaying()) {
      return;
    }
    if (!arrived) { // A saved game keeps this field, so loading one does not save again.
      arrived = true;
      if (isLastFloor()) {
        floors.save();
      }
    }
    audio().music(rats > 0 ? Sounds.BATTLE : Sounds.CALM, 0.8);
    if (input().pressed("pause") && !level().isFading()) {
      if (world().isPaused()) {
        world().all(GameMenu.class).forEach(GameMenu::destroy);
      } else {
        spawn(Menus.pause(floors));
      }
    }
  }

  @Subscribe
  public void score(Foe.Slain slain) {
    state().addScore(slain.points());
    if (slain.ofHorde() && --rats == 0) {
      world().all(Gate.class).forEach(Gate::open);
      say("The way north is open");
    }
  }

  @Subscribe
  public void wakeTheHorde(Pickup.Crown.Taken taken) {
    for (Nest nest : world().all(Nest.class)) {
      rats += nest.empty();
    }
    level().camera().shake(5, 1.5);
    audio().play("rumble");
    say("Something stirs...");
  }

  @Override
  public void outOfLives(PlayerState player) {
    finish();
  }

  /** Shows a line for a few seconds. */
  void say(String line) {
    message = line;
    messageUntil = world().time() + 2.5f;
  }

  String message() {
    return world().time() < messageUntil ? message : "";
  }

  private boolean isLastFloor() {
    return level().name().equals(floors.throne.name());
  }

  private void leave() {
    if (!isLastFloor()) {
      level().fade(0.8, () -> level().advanceTo(floors.throne));
    } else if (state().isPlaying()) {
      state().addScore(200 * state().lives());
      every(
          0.15,
          () ->
              Art.SPARKS.burst(
                  this, Vec2.fromAngle(rng().angle()).times(90).plus(hero.position()), 30));
      finish();
    }
  }

  private void finish() {
    boolean won = state().lives() > 0;
    state().setPhase(Phase.OVER);
    Storage storage = Storage.of(world());
    if (state().score() > storage.getInt(BEST, 0)) {
      storage.put(BEST, state().score());
      say("A new best: " + state().score());
    }
    audio().stopMusic(0.5);
    audio().play(won ? "won" : "lost");
    after(1, () -> spawn(Menus.end(floors, won)));
  }
}
