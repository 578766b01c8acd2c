import processing.core.PApplet;
import ricochet.Game;
import ricochet.GameOptions;
import ricochet.geometry.Shape;
import ricochet.geometry.Vec2;
import ricochet.render.ShapeComponent;
import ricochet.spatial.Transform;

/** A red sheet that is larger than the screen. A click takes it to full screen and back. */
public class Letterbox extends PApplet {
  Game game;
  boolean clicked;
  boolean wasFull;

  public void settings() {
    size(330, 200, $RENDERER);
    pixelDensity(1);
  }

  public void setup() {
    game = new Game(this, new GameOptions().withDesignSize(100, 50).withWholeNumberScale());
    game.world()
        .create()
        .add(new Transform(50, 25))
        .add(new ShapeComponent(Shape.rect(900, 900)).fill(255, 0, 0));
  }

  public void draw() {
    background(255);
    game.frame();
    if (!clicked && game.input().screenPointer().equals(Vec2.of(10, 20))) {
      clicked = true;
      save("window.png");
      game.setFullScreen(true);
    } else if (game.isFullScreen() && width == displayWidth && height == displayHeight) {
      wasFull = true;
      game.setFullScreen(false);
    } else if (wasFull && width == 330 && height == 200) {
      wasFull = false;
      println("back from full screen, with bounds " + game.level().bounds().width());
    }
  }
}
