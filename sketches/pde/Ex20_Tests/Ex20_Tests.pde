// A game with a tab of tests. Run it, and read the console. Then make a coin worth 5, and run it again.
import ricochet.*; import ricochet.actor.*; import ricochet.collision.*;
import ricochet.geometry.*; import ricochet.input.*; import ricochet.render.*;
import ricochet.testing.*;

Game game;
void setup() {
  size(640, 360);
  textSize(16);
  game = new Game(this);
  game.spawn(new Player(), 80, 180);
  for (int x = 180; x < 600; x += 100) game.spawn(new Coin(), x, 180);
  SketchTests.run(this);  // each test plays a copy of this sketch, with no window
}
void draw() {
  background(#141A2E);
  game.frame();
  text("Left and right move. The console shows the tests.   Score: " + game.state().score(), 16, 26);
}
class Player extends Actor {
  Player() {
    attach(new ShapeComponent(Shape.circle(12)).fill(#7FE0A0).stroke(#7FE0A0, 70).strokeWeight(8));
    attach(new ColliderComponent(Shape.circle(12), "player").overlaps("coin"));
  }
  void tick(float dt) { moveBy(input().axis(Keys.LEFT, Keys.RIGHT) * 200 * dt, 0); }
}
class Coin extends Actor {
  Coin() {
    attach(new ShapeComponent(Shape.circle(6)).fill(#FFD166).stroke(#C98F2B).strokeWeight(2));
    attach(new ColliderComponent(Shape.circle(6), "coin"));
  }
  void onOverlapBegin(Contact contact) {
    if (contact.other(Player.class) == null) return;
    game.state().addScore(10);
    destroy();
  }
}
