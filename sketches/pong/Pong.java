package pong;

import processing.core.PApplet;
import ricochet.Game;
import ricochet.input.KeyPress;
import ricochet.input.Keys;

/** Pong. This file is the sketch; the game begins in {@link Title} and {@link Match}. */
public class Pong extends PApplet {
  static final int WIDTH = 960;
  static final int HEIGHT = 600;

  private Game game;

  public static void main(String[] args) {
    PApplet.main(Pong.class);
  }

  @Override
  public void settings() {
    size(WIDTH, HEIGHT);
  }

  @Override
  public void setup() {
    game = new Game(this);
    game.loadChannels("channels.yaml");
    game.input()
        .bind("up", Keys.W, Keys.UP)
        .bind("down", Keys.S, Keys.DOWN)
        .bind("start", Keys.SPACE, Keys.ENTER)
        .bind("pause", Keys.P)
        .bind("menu", Keys.Q);
    game.on(
        KeyPress.class,
        press -> {
          if (press.key() == Keys.M) {
            game.audio().setMuted(!game.audio().isMuted());
          }
        });
    Sounds.define(game.audio());
    game.open(Title.LEVEL);
  }

  @Override
  public void draw() {
    background(Look.FLOOR);
    game.frame();
  }
}
