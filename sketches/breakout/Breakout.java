package breakout;

import processing.core.PApplet;
import ricochet.Game;
import ricochet.input.Keys;

/** Breakout. This file is the sketch; the game begins in {@link Title} and {@link Rules}. */
public class Breakout extends PApplet {
  private Game game;

  public static void main(String[] args) {
    PApplet.main(Breakout.class);
  }

  /** Prepares a game and shows the title. Tests call this too. */
  static void load(Game game) {
    game.loadChannels("channels.yaml");
    game.input()
        .bind("left", Keys.LEFT, Keys.A)
        .bind("right", Keys.RIGHT, Keys.D)
        .bind("serve", Keys.SPACE, Keys.ENTER, Keys.MOUSE_LEFT)
        .bind("pause", Keys.P)
        .bind("mute", Keys.M);
    Sounds.define(game.audio());
    game.open(Title.LEVEL);
  }

  @Override
  public void settings() {
    size(960, 600);
  }

  @Override
  public void setup() {
    game = new Game(this);
    load(game);
  }

  @Override
  public void draw() {
    background(Palette.INK);
    game.frame();
  }
}
