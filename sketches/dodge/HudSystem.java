package dodge;

import static processing.core.PApplet.nf;
import static processing.core.PConstants.CENTER;

import java.util.List;
import java.util.function.Supplier;
import processing.core.PApplet;
import ricochet.actor.Participant;
import ricochet.ecs.Component;
import ricochet.ecs.Entity;
import ricochet.ecs.EntitySystem;
import ricochet.render.SpriteComponent;
import ricochet.render.TextComponent;
import ricochet.spatial.Transform;

/** Makes the score, hearts and messages, which are entities too, and keeps them up to date. */
final class HudSystem extends EntitySystem implements Participant {
  private final HighScore best;
  private final List<SpriteComponent> hearts = List.of(Art.heart(), Art.heart(), Art.heart());

  HudSystem(HighScore best) {
    this.best = best;
    setPauseable(false);
    setAfterCollision(true);
  }

  @Override
  public void onInitialize() {
    for (int i = 0; i < hearts.size(); i++) {
      place(36 + 38 * i, 34).add(hearts.get(i).setScreenSpace(true).layer(10));
    }
    label(400, 48, 40, Art.CREAM, () -> nf(state().score(), 4));
    label(716, 41, 20, Art.LILAC, () -> "best " + nf(best.points, 4));
    label(400, 78, 20, Art.ICE, this::shieldTime);
    label(400, 250, 120, Art.GOLD, this::headline);
    label(400, 305, 20, Art.CREAM, this::subtitle);
    label(400, 385, 30, Art.ICE, this::prompt);
    label(400, 589, 20, Art.LILAC, () -> "arrows fly   space fire   p pause   m mute");
  }

  @Override
  public void onUpdate(float dt) {
    for (int i = 0; i < hearts.size(); i++) {
      hearts.get(i).frame(i < state().lives() ? Art.HEART : Art.LOST_HEART);
    }
  }

  private String headline() {
    return switch (state().phase()) {
      case WAITING -> "dodge";
      case PLAYING -> world().isPaused() ? "paused" : "";
      case OVER -> "game over";
    };
  }

  private String subtitle() {
    return switch (state().phase()) {
      case WAITING -> "the sky is falling. stay alive.";
      case PLAYING -> "";
      case OVER -> verdict();
    };
  }

  private String verdict() {
    String lasted = "you lasted " + (int) state().time() + " seconds";
    return state().score() < best.points ? lasted : lasted + " - your best!";
  }

  private String prompt() {
    if (state().isPlaying() || world().time() % 1 > 0.75f) {
      return "";
    }
    return state().isOver() ? "space to fly again" : "press space";
  }

  private String shieldTime() {
    List<Shield> shields = world().all(Shield.class);
    return shields.isEmpty() ? "" : "shield " + PApplet.ceil(shields.get(0).seconds);
  }

  /** Adds a line of text over its own shadow. The font is sharp at multiples of size 10. */
  private void label(int x, int baseline, int size, int colour, Supplier<String> words) {
    TextComponent text =
        new TextComponent(words)
            .font("pixels.ttf")
            .size(size)
            .align(CENTER, PApplet.BASELINE)
            .setScreenSpace(true)
            .layer(10);
    TextComponent shadow = Component.copyOf(text).offset(size / 10f, size / 10f).fill(Art.NIGHT);
    place(x, baseline).add(shadow).add(text.fill(colour));
  }

  private Entity place(int x, int y) {
    return world().create().add(new Transform(x, y));
  }
}
