package __package__;

import processing.core.PApplet;
import ricochet.Game;

/** The sketch: it holds the game, and draws the text over it. */
public class __Name__ extends PApplet {
  private Game game;

  public static void main(String[] args) {
    // The project, with its data folder, is two above target/classes, wherever the game is started.
    var location = __Name__.class.getProtectionDomain().getCodeSource().getLocation();
    var classes = java.nio.file.Path.of(java.net.URI.create(location.toString()));
    String folder = "--sketch-path=" + classes.resolve("../..").normalize();
    runSketch(new String[] {folder, "__Name__"}, new __Name__());
  }

  @Override
  public void settings() {
    size(640, 360);
  }

  @Override
  public void setup() {
    game = new Game(this);
    game.open(Rules.COURT);
  }

  @Override
  public void draw() {
    background(0xFF141A2E);
    game.frame();
    textSize(16);
    textAlign(LEFT);
    text("Left and right move", 24, 36);
    textAlign(RIGHT);
    text("Score " + game.state().score() + "   Lives " + game.state().lives(), 616, 36);
    if (game.state().isOver()) {
      textSize(28);
      textAlign(CENTER);
      text("Game over. Press space.", 320, 180);
    }
  }
}
