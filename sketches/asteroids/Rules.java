package asteroids;

import ricochet.actor.GameMode;
import ricochet.actor.Level;
import ricochet.actor.Pawn;
import ricochet.actor.PlayerController;
import ricochet.actor.PlayerState;

/** The match: waves, score, lives, pause, game over and restart. */
final class Rules extends GameMode {
  static final float RESPAWN_SECONDS = 1.5f;
  static final float BREATHER_SECONDS = 2;

  private final int earlierBest;
  private int wave;
  private boolean betweenWaves;
  private boolean canRestart;

  Rules(int earlierBest) {
    this.earlierBest = earlierBest;
    tickWhenPaused(true);
    addPlayer(new PlayerController(), Ship::new);
    on(Rock.Shattered.class, this::score);
    on(Rock.Shattered.class, this::reward);
    onOverlap(Ship.class, ShieldPickup.class, (ship, pickup, contact) -> collect(ship, pickup));
  }

  /** Returns a new match, with a score to beat. */
  static Level match(int best) {
    return Level.of("match", level -> level.spawn(new Starfield())).withMode(() -> new Rules(best));
  }

  int wave() {
    return wave;
  }

  int best() {
    return Math.max(earlierBest, state().score());
  }

  boolean isBetweenWaves() {
    return betweenWaves;
  }

  boolean canRestart() {
    return canRestart;
  }

  @Override
  public void beginPlay() {
    spawn(new Hud(this));
  }

  @Override
  public void tick(float dt) {
    if (state().isOver()) {
      if (canRestart && input().pressed("start")) {
        level().fade(0.4, () -> level().open(match(best())));
      }
    } else if (input().pressed("pause")) {
      world().setPaused(!world().isPaused());
      audio().stopAll();
    } else if (!betweenWaves && world().all(Rock.class).isEmpty()) {
      announceWave();
    }
  }

  @Override
  public void pawnDied(PlayerState player, Pawn ship) {
    player.loseLife();
    if (player.lives() > 0) {
      after(RESPAWN_SECONDS, () -> respawn(player));
    } else {
      after(1, this::offerRestart); // A moment later, because Space both fires and restarts.
    }
  }

  void score(Rock.Shattered rock) {
    state().addScore(rock.size().points);
  }

  private void reward(Rock.Shattered rock) {
    level().camera().shake(rock.size().radius / 10, 0.2);
    spawn(new Popup("+" + rock.size().points, Neon.WHITE), rock.at());
    if (rng().chance(0.08) && world().all(ShieldPickup.class).isEmpty()) {
      spawn(new ShieldPickup(), rock.at());
    }
  }

  private void collect(Ship ship, ShieldPickup pickup) {
    pickup.destroy();
    ship.shield.raise(ShieldPickup.SHIELD_SECONDS);
    spawn(new Sparks(Neon.MINT, 18, 70), pickup.position());
    audio().play("shield");
  }

  private void announceWave() {
    wave++;
    betweenWaves = true;
    audio().play("wave");
    after(BREATHER_SECONDS, this::launchWave);
  }

  private void launchWave() {
    betweenWaves = false;
    int rocks = Math.min(3 + wave, 12);
    for (int i = 0; i < rocks; i++) {
      Rock.sendIn(this, (i + rng().range(0.25, 0.75)) / rocks);
    }
    // Rocks come in at the edges, where the ship may be.
    world().all(Ship.class).forEach(ship -> ship.shield.raise(Ship.GRACE_SECONDS / 2));
  }

  private void offerRestart() {
    canRestart = true;
    audio().play("over");
  }
}
