import ricochet.*; import ricochet.actor.*; import ricochet.collision.*;
import ricochet.geometry.*; import ricochet.input.*; import ricochet.render.*;

Game game;
void setup() {
  size(640, 360);
  textSize(16);
  game = new Game(this);
  game.spawn(new Player(), 320, 180);
  for (int i = 0; i < 20; i++) game.spawn(new Coin(), random(20, 620), random(50, 340));
  game.onOverlap(Player.class, Coin.class, (player, coin, contact) -> { coin.destroy(); game.state().addScore(1); });
}
void draw() {
  background(#141A2E);
  game.frame();  // runs the steps that are due, then draws
  text("Arrow keys move.   Coins: " + game.state().score() + " of 20", 16, 26);
}
class Player extends Actor {
  Player() {
    attach(new ShapeComponent(Shape.circle(12)).fill(#7FE0A0).stroke(#7FE0A0, 70).strokeWeight(8));
    attach(new ColliderComponent(Shape.circle(12), "player").overlaps("coin"));
  }
  void tick(float dt) { moveBy(input().axis(Keys.LEFT, Keys.RIGHT) * 200 * dt, input().axis(Keys.UP, Keys.DOWN) * 200 * dt); }
}
class Coin extends Actor {
  Coin() {
    attach(new ShapeComponent(Shape.circle(6)).fill(#FFD166).stroke(#C98F2B).strokeWeight(2));
    attach(new ColliderComponent(Shape.circle(6), "coin"));
  }
}
