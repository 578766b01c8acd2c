// Tiles. Rows of text make one seamless collider, and a CharacterMover walks on it.
import ricochet.*;
import ricochet.actor.*;
import ricochet.collision.*;
import ricochet.geometry.*;
import ricochet.input.*;
import ricochet.motion.*;
import ricochet.render.*;
import ricochet.spatial.*;

String[] rows = {
  "####################",
  "#                  #",
  "#                  #",
  "# o       o      o #",
  "####     ==     ####",
  "#    o        o    #",
  "#   ===      ===   #",
  "#         o        #",
  "#        /##>      #",
  "# @  o  /####>   o #",
  "####################"};
Game game;

void setup() {
  size(640, 352);
  textSize(16);
  game = new Game(this);
  TileLegend legend = new TileLegend().solid('#').oneWay('=').slope('/', 0, 1).slope('>', 1, 0)
    .spawn('@', at -> game.spawn(new Hero(), at))
    .spawn('o', at -> game.spawn(new Gem(), at));
  game.world().create()
    .add(new Transform(0, 0))
    .add(new TileLayer(32, "ground", legend, rows))
    .add(new TileDrawable().fill('#', #3A4778).fill('/', #3A4778).fill('>', #3A4778).fill('=', #C79BFF));
}

void draw() {
  background(#141A2E);
  game.frame();
  text("Left and right run, up jumps, down drops.   Gems: " + game.state().score() + " of 8", 32, 22);
}

class Hero extends Actor {
  Velocity velocity = attach(new Velocity());
  CharacterMover mover = attach(new CharacterMover());

  Hero() {
    attach(new ColliderComponent(Shape.capsule(18, 28), "hero").blocks("ground").overlaps("gem"));
    attach(new ShapeComponent(Shape.capsule(18, 28)).fill(#7FE0A0));
    attach(new ShapeComponent(Shape.capsule(12, 5)).fill(#141A2E).offset(0, -5));
  }

  void tick(float dt) {
    velocity.set(input().axis(Keys.LEFT, Keys.RIGHT) * 190, velocity.y() + 1400 * dt);
    if (mover.isGrounded() && input().pressed(Keys.UP)) velocity.set(velocity.x(), -620);
    if (input().pressed(Keys.DOWN)) mover.dropThrough();
  }
}

class Gem extends Actor {
  Gem() {
    attach(new ShapeComponent(Shape.polygon(0, -11, 8, 0, 0, 11, -8, 0)).fill(#FFD166));
    attach(new ColliderComponent(Shape.circle(9), "gem"));
  }

  void tick(float dt) {
    transform().scaleTo(0.7 + 0.3 * sin(5 * world().time() + x()), 1);
  }

  void onOverlapBegin(Contact contact) {
    state().addScore(1);
    destroy();
  }
}
