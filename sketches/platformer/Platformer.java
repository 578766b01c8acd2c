package platformer;

import processing.core.PApplet;
import ricochet.Game;
import ricochet.input.KeyPress;
import ricochet.input.Keys;

/** A platformer. This file is the sketch; the game begins in {@link Title} and {@link Rules}. */
public class Platformer extends PApplet {
  static final int WIDTH = 960;
  static final int HEIGHT = 540;

  private Game game;

  public static void main(String[] args) {
    PApplet.main(Platformer.class);
  }

  /** Prepares a game and shows the title. Tests call this too. */
  static void load(Game game) {
    game.loadChannels("channels.yaml");
    game.input()
        .bind("left", Keys.LEFT, Keys.A)
        .bind("right", Keys.RIGHT, Keys.D)
        .bind("down", Keys.DOWN, Keys.S)
        .bind("jump", Keys.SPACE, Keys.UP, Keys.W, Keys.Z);
    game.on(
        KeyPress.class,
        press -> {
          if (press.key() == Keys.M) {
            game.audio().setMuted(!game.audio().isMuted());
          }
        });
    Sounds.define(game.audio());
    game.open(Title.screen());
  }

  @Override
  public void settings() {
    size(WIDTH, HEIGHT);
  }

  @Override
  public void setup() {
    game = new Game(this);
    load(game);
  }

  @Override
  public void draw() {
    game.frame();
  }
}
