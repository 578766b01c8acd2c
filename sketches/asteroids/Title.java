package asteroids;

import static processing.core.PApplet.sin;
import static processing.core.PConstants.TWO_PI;

import processing.core.PGraphics;
import ricochet.actor.GameMode;
import ricochet.actor.Level;
import ricochet.actor.Pawn;
import ricochet.actor.Phase;
import ricochet.actor.PlayerState;
import ricochet.geometry.Vec2;
import ricochet.render.CustomDrawable;

/** The title screen: a bot plays behind the name until a key starts the match. */
final class Title extends GameMode {
  static final Level LEVEL =
      Level.of("title", level -> level.spawn(new Starfield())).withMode(Title::new);

  private static final int FEWEST_ROCKS = 15;

  Title() {
    state().setPhase(Phase.WAITING);
    addBot(new Autopilot(), Ship::new);
  }

  @Override
  public void beginPlay() {
    for (int i = 0; i < 9; i++) {
      Vec2 around = Vec2.fromAngle(i * TWO_PI / 9);
      Rock rock = new Rock(i % 3 == 0 ? Rock.Size.LARGE : Rock.Size.MEDIUM, around.rotated(2));
      spawn(rock, level().bounds().center().plus(Vec2.of(around.x() * 390, around.y() * 220)));
    }
    world().create().add(new CustomDrawable(this::paintScreen).setScreenSpace(true).layer(10));
    every(1.2, this::restock);
  }

  @Override
  public Vec2 spawnPoint(PlayerState player) {
    return Autopilot.HOME;
  }

  @Override
  public void tick(float dt) {
    if (input().pressed("start")) {
      level().open(Rules.match(0));
    }
  }

  @Override
  public void pawnDied(PlayerState bot, Pawn ship) {
    after(0.3, () -> respawn(bot));
  }

  private void restock() {
    if (world().all(Rock.class).size() < FEWEST_ROCKS) {
      Rock.sendIn(this, rng().range(0, 1));
    }
  }

  private void paintScreen(PGraphics g) {
    Lettering.heading(g, "ASTEROIDS", 110, 78, Neon.CYAN);
    int pulse = g.lerpColor(Neon.AMBER, Neon.WHITE, 0.5f + 0.5f * sin(world().time() * 4));
    Neon.caption(g, "Press Space or Enter to play", 232, pulse);
    Controls.paint(g);
  }
}
