// Moving solids. A flipper has no body, so nothing moves it, and it lends the ball its speed.
import ricochet.*;
import ricochet.actor.*;
import ricochet.collision.*;
import ricochet.geometry.*;
import ricochet.input.*;
import ricochet.motion.*;
import ricochet.render.*;
import ricochet.spatial.*;

float[] side = {128, 474, 20, 410, 20, 130, 34, 88, 70, 56, 130, 40, 200, 36};
Game game;

void setup() {
  size(400, 560);
  textSize(16);
  game = new Game(this);
  for (int i = 0; i < side.length - 2; i += 2) rails(side[i], side[i + 1], side[i + 2], side[i + 3]);
  rails(62, 330, 62, 380);
  rails(62, 380, 108, 410);
  rails(62, 330, 108, 410);
  game.spawn(new Flipper(Keys.LEFT, 1), 130, 478);
  game.spawn(new Flipper(Keys.RIGHT, -1), 270, 478);
  game.spawn(new Bumper(#FF6B81), 130, 160);
  game.spawn(new Bumper(#6EC6FF), 270, 160);
  game.spawn(new Bumper(#7FE0A0), 200, 245);
  game.spawn(new Ball(), 115, 80);
}

// A rail on the left, and its mirror image on the right.
void rails(float x1, float y1, float x2, float y2) {
  Shape bar = Shape.capsule(dist(x1, y1, x2, y2) + 8, 8);
  for (int way = -1; way <= 1; way += 2) {
    Solid rail = game.spawn(new Solid(bar, #56649B), 200 + way * ((x1 + x2) / 2 - 200), (y1 + y2) / 2);
    rail.transform().rotateTo(way * atan2(y2 - y1, x2 - x1));
  }
}

void draw() {
  background(#141A2E);
  game.frame();
  text("Left and right arrows flip.   Score: " + game.state().score(), 20, 22);
}

class Ball extends Actor {
  Velocity velocity = attach(new Velocity());

  Ball() {
    attach(new ShapeComponent(Shape.circle(8)).fill(#F2F5FF).stroke(#9AA6D6));
    attach(new ColliderComponent(Shape.circle(8), "ball").blocks("solid").setContinuous(true));
    attach(new ArcadeBody().gravity(650).bounce(0.35));
  }

  void tick(float dt) {
    velocity.limit(1100);
    if (y() < height + 200) return;
    state().setScore(0);
    transform().teleport(random(100, 300), 80);
    velocity.set(random(-80, 80), 0);
  }
}

class Solid extends Actor {
  ShapeComponent look;
  ColliderComponent collider;

  Solid(Shape shape, color tone) {
    look = attach(new ShapeComponent(shape).fill(tone));
    collider = attach(new ColliderComponent(shape, "solid"));
  }
}

class Flipper extends Solid {
  Keys button;
  int way;

  Flipper(Keys button, int way) {
    super(Shape.capsule(68, 13), #FFD166);
    this.button = button;
    this.way = way;
    look.offset(27 * way, 0);
    collider.offset(27 * way, 0).setSweepsTurns(true);
    transform().rotateTo(0.5 * way);
  }

  void tick(float dt) {
    float angle = transform().rotation() * way + (input().held(button) ? -14 : 8) * dt;
    transform().rotateTo(constrain(angle, -0.45, 0.5) * way);
  }
}

class Bumper extends Solid {
  Bumper(color tone) {
    super(Shape.circle(24), tone);
    attach(new ShapeComponent(Shape.circle(14)).fill(#141A2E, 110).stroke(#FFFFFF).strokeWeight(2));
  }

  void onHit(Contact contact) {
    // The engine leaves alone a ball that a handler has sent away.
    Velocity velocity = contact.other(Ball.class).velocity;
    velocity.add(contact.normal().times(-contact.impactSpeed() - 380));
    state().addScore(100);
    look.stroke(#FFFFFF).strokeWeight(6);
    after(0.12, () -> look.strokeWeight(0));
  }
}
