import ricochet.*; import ricochet.geometry.*; import ricochet.input.*;
Game game;
void setup() {
  size(400, 600);
  textSize(22);
  game = new Game(this);
}
void draw() {
  background(#3A9BC8);
  game.frame();
  text("Click to start, space to flap.\nScore: " + game.state().score(), 20, 36);
}
void mousePressed() {
  game.restart();
  game.spawn(new Bird(), 100, 150);
}
class Bird extends Figure {
  Bird() { super(Shape.circle(14), #FFDD00); }
  void tick(float dt) {
    velocity().add(0, 1400 * dt);
    if (input().pressed(Keys.SPACE)) velocity().set(0, -420);
    if (isTouching(Pipe.class) || y() < 0 || y() > height) game.setPaused(true);
    if (world().all(Pipe.class).isEmpty()) {
      float gap = random(150, 450);
      spawn(new Pipe(), 430, gap - 330).velocity().set(-220, 0);
      spawn(new Pipe(), 430, gap + 330).velocity().set(-220, 0);
    }
  }
}
class Pipe extends Figure {
  Pipe() { super(Shape.rect(60, 500), #2F7D32); }
  void tick(float dt) { if (x() < -30) { state().addScore(0.5); destroy(); } }
}
