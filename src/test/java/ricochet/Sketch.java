package ricochet;

import java.util.Arrays;
import processing.awt.PGraphicsJava2D;
import processing.core.PApplet;

/** A sketch for tests, whose draw clears the canvas and runs a frame. */
class Sketch extends PApplet {
  Game game;

  /** Returns one with a canvas but no launcher in charge, as the Processing editor starts it. */
  static Sketch unhosted() {
    Sketch sketch = new Sketch();
    sketch.width = 320;
    sketch.height = 200;
    sketch.g = new PGraphicsJava2D();
    sketch.g.setParent(sketch);
    sketch.g.setPrimary(false);
    sketch.g.setSize(sketch.width, sketch.height);
    sketch.g.beginDraw();
    sketch.setup();
    return sketch;
  }

  @Override
  public void settings() {
    size(640, 360);
  }

  @Override
  public void setup() {
    game = new Game(this);
  }

  @Override
  public void draw() {
    background(0);
    game.frame();
  }

  /** Counts the pixels that are not black. */
  long litPixels() {
    g.loadPixels();
    return Arrays.stream(g.pixels).filter(pixel -> (pixel & 0xFFFFFF) != 0).count();
  }
}
