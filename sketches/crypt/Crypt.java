package crypt;

import processing.core.PApplet;
import ricochet.Game;
import ricochet.GameOptions;
import ricochet.input.Keys;

/**
 * A top-down game. This file is the sketch; {@link Floors} has the levels and {@link Rules} the
 * match.
 */
public class Crypt extends PApplet {
  static final int WIDTH = 384;
  static final int HEIGHT = 216;

  private Game game;

  public static void main(String[] args) {
    PApplet.main(Crypt.class);
  }

  @Override
  public void settings() {
    size(3 * WIDTH, 3 * HEIGHT);
  }

  @Override
  public void setup() {
    game = new Game(this, new GameOptions().withDesignSize(WIDTH, HEIGHT).withWholeNumberScale());
    game.setEscapeQuits(false);
    game.loadChannels("channels.yaml");
    game.input()
        .bind("swing", Keys.SPACE, Keys.J, Keys.PAD_A)
        .bind("dash", Keys.X, Keys.K, Keys.SHIFT, Keys.PAD_X, Keys.PAD_RIGHT_BUMPER)
        .bind("pause", Keys.P, Keys.ESCAPE, Keys.PAD_START);
    Sounds.define(game.audio());
    game.open(new Floors(game).title);
  }

  @Override
  public void draw() {
    background(Art.INK);
    game.frame();
  }
}
