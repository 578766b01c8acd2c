package platformer;

import processing.core.PApplet;
import processing.core.PGraphics;
import ricochet.actor.GameMode;
import ricochet.actor.Level;
import ricochet.actor.Phase;
import ricochet.input.Keys;
import ricochet.render.CustomDrawable;

/** The title: the camera drifts over the first level until a key starts the game. */
final class Title extends GameMode {
  private Title() {
    state().setPhase(Phase.WAITING);
  }

  static Level screen() {
    return Level.of("title", level -> Builder.build(level, Course.MEADOW)).withMode(Title::new);
  }

  @Override
  public void beginPlay() {
    world().create("title").add(new CustomDrawable(this::show).setScreenSpace(true).layer(9));
    drift();
  }

  @Override
  public void tick(float dt) {
    drift();
    if (input().pressed(Keys.ENTER) || input().pressed(Keys.SPACE)) {
      level().open(Rules.levelOf(Course.MEADOW));
    }
  }

  private void drift() {
    level().camera().moveTo(1440 - 960 * StrictMath.cos(world().time() / 9), 400);
  }

  private void show(PGraphics g) {
    Hud.card(g, "Homeward Fox", "Press ENTER to start", 1);
    Hud.controls(g);
    g.translate(g.width / 2f - 250, 204);
    g.scale(3.2f);
    Fox.paint(g, PApplet.sin(world().time() * 9), world().time());
  }
}
