package platformer;

import ricochet.actor.GameMode;
import ricochet.actor.Level;
import ricochet.actor.Pawn;
import ricochet.actor.Phase;
import ricochet.actor.PlayerController;
import ricochet.actor.PlayerState;
import ricochet.collision.TileLayer;
import ricochet.geometry.Vec2;
import ricochet.input.Keys;

/** Lives, checkpoints, the way to the next level, pause and restart. */
final class Rules extends GameMode {
  final Course course;

  /** Null until a flag is reached. */
  private Vec2 checkpoint;

  private boolean cleared;

  private Rules(Course course) {
    this.course = course;
    addPlayer(new PlayerController(), Hero::new);
    tickWhenPaused(true);
  }

  static Level levelOf(Course course) {
    return Level.of(
            course.name(),
            level -> {
              Builder.build(level, course);
              level.spawn(new Hud());
            })
        .withBounds(course.bounds())
        .withMode(() -> new Rules(course));
  }

  @Override
  public void beginPlay() {
    onOverlap(Hero.class, Coin.class, (hero, coin, contact) -> coin.collect());
    onOverlap(Hero.class, Guard.class, (hero, guard, contact) -> hero.meet(guard));
    onOverlap(Hero.class, Door.class, (hero, door, contact) -> clear(hero));
    onOverlap(
        Hero.class,
        Flag.class,
        (hero, flag, contact) -> checkpoint = flag.reach() ? flag.position() : checkpoint);
    onOverlap(
        Hero.class,
        TileLayer.class,
        (hero, layer, contact) -> {
          if (layer.channel().equals("spikes")) {
            hero.die();
          }
        });
  }

  @Override
  public void tick(float dt) {
    if (input().pressed(Keys.R) || (state().isOver() && input().pressed(Keys.ENTER))) {
      level().open(levelOf(Course.MEADOW));
    } else if (input().pressed(Keys.P) && state().isPlaying()) {
      world().setPaused(!world().isPaused());
    }
  }

  @Override
  public Vec2 spawnPoint(PlayerState player) {
    return checkpoint != null ? checkpoint : super.spawnPoint(player);
  }

  @Override
  public void pawnDied(PlayerState player, Pawn pawn) {
    state().loseLife();
    if (state().isOver()) {
      after(0.6, () -> audio().play("over"));
    } else {
      after(0.9, () -> respawn(player));
    }
  }

  boolean isCleared() {
    return cleared;
  }

  private void clear(Hero hero) {
    if (cleared) {
      return;
    }
    cleared = true;
    hero.arrive();
    audio().play("clear");
    state().addScore(100 * state().lives());
    every(
        0.2,
        () ->
            Burst.of(Palette.GOLD, 170)
                .burst(
                    this, hero.x() + rng().range(-110, 110), hero.y() - rng().range(70, 170), 14));
    if (course.equals(Course.KEEP)) {
      state().setPhase(Phase.OVER);
    } else {
      after(1.7, () -> level().fade(0.6, () -> level().advanceTo(levelOf(Course.KEEP))));
    }
  }
}
