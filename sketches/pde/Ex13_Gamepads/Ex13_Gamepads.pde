// A player for each gamepad: plug them in and out as it runs. Player 1 has the keyboard too.
// For real pads, use Sketch > Add File on libraries/Ricochet/gamepads/gamepads.jar.
import ricochet.*;
import ricochet.geometry.*;
import ricochet.input.*;

color[] colors = {#FF6B81, #6EC6FF, #7FE0A0, #C79BFF};
Game game;

void setup() {
  size(640, 360);
  textSize(16);
  game = new Game(this);
  game.input().bind("dash", Keys.PAD_A);
  game.input().pad(1).bind("dash", Keys.PAD_A, Keys.SPACE);
  game.on(PadChange.class, change -> {
    if (change.connected() && change.pad() > 1) game.spawn(new Player(change.pad()), 320, 180);
  });
  game.spawn(new Player(1), 120, 180);
  game.spawn(new Coin(), 520, 180);
}

void draw() {
  background(#141A2E);
  game.frame();
  text("Race to the coin. A stick or the arrows steer; A or space dashes.", 12, 24);
}

class Player extends Figure {
  int pad;

  Player(int pad) {
    super(Shape.circle(16), colors[(pad - 1) % colors.length]);
    this.pad = pad;
  }

  void tick(float dt) {
    Input mine = input().pad(pad);
    Vec2 way = mine.movement();
    if (pad == 1 && way.length() == 0) way = input().movement(Keys.LEFT, Keys.RIGHT, Keys.UP, Keys.DOWN);
    velocity().set(way.times(mine.held("dash") ? 420 : 200));
    moveTo(constrain(x(), 16, width - 16), constrain(y(), 16, height - 16));
    for (Coin coin : touching(Coin.class)) coin.moveTo(random(30, 610), random(50, 330));
    if (pad > 1 && !mine.hasPad()) destroy();
  }
}

class Coin extends Figure {
  Coin() { super(Shape.circle(9), #FFD166); }
}
