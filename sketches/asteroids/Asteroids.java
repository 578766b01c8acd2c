package asteroids;

import processing.core.PApplet;
import processing.core.PImage;
import ricochet.Game;

/** Asteroids. This file is the sketch; the game begins in {@link Title} and {@link Rules}. */
public class Asteroids extends PApplet {
  static final int WIDTH = 960;
  static final int HEIGHT = 600;

  private Game game;
  private PImage nebula;

  public static void main(String[] args) {
    PApplet.main(Asteroids.class);
  }

  /** Prepares a game and shows the title. Tests call this too. */
  static void load(Game game) {
    game.loadChannels("channels.yaml");
    Controls.bind(game);
    Sounds.define(game.audio());
    game.open(Title.LEVEL);
  }

  @Override
  public void settings() {
    size(WIDTH, HEIGHT);
  }

  @Override
  public void setup() {
    game = new Game(this);
    nebula = Nebula.paint(this);
    load(game);
  }

  @Override
  public void draw() {
    background(Neon.NIGHT);
    set(0, 0, nebula); // A plain copy of its pixels, at any pixel density.
    hint(ENABLE_STROKE_PURE); // Slow lines glide instead of jumping from pixel to pixel.
    game.frame();
  }
}
