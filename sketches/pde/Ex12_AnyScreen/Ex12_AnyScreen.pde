// A design size. The game is 400 by 225 in any window: resize it, or press F for full screen.
// Click the targets. Each shakes the camera, and the last one fades to a new round.
import ricochet.*;
import ricochet.actor.*;
import ricochet.collision.*;
import ricochet.geometry.*;
import ricochet.input.*;
import ricochet.render.*;
import ricochet.spatial.*;

color[] colors = {#FF6B81, #FFD166, #7FE0A0, #6EC6FF, #C79BFF};
Game game;

void setup() {
  size(800, 450);
  windowResizable(true);
  textSize(10);
  game = new Game(this, new GameOptions().withDesignSize(400, 225));
  game.open(Level.of(level -> {
    for (int i = 0; i < colors.length; i++) level.spawn(new Target(colors[i]), 60 + i * 70, random(60, 190));
  }));
}

void draw() {
  background(#141A2E);
  game.frame();
  text("Click the targets. Resize the window, or press F.", 8, 14);  // in design pixels too
}

void keyPressed() {
  if (key == 'f') game.setFullScreen(!game.isFullScreen());
}

class Target extends Actor {
  Target(color tone) {
    attach(new ShapeComponent(Shape.circle(18)).fill(#2B3558).stroke(tone).strokeWeight(3));
    attach(new ShapeComponent(Shape.circle(7)).fill(tone));
  }

  void tick(float dt) {
    moveBy(0, 30 * cos(2 * (float) world().time() + x()) * dt);
    if (input().pressed(Keys.MOUSE_LEFT) && input().pointer().distanceTo(position()) < 20) {
      game.camera().shake(5, 0.3);
      if (world().all(Target.class).size() == 1) game.fade(0.8, game::restart);
      destroy();
    }
  }
}
