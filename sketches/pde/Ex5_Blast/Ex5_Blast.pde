// Shape queries. A blast asks which mines lie within its circle, and lights their fuses.
import ricochet.*;
import ricochet.actor.*;
import ricochet.collision.*;
import ricochet.geometry.*;
import ricochet.input.*;
import ricochet.render.*;
import ricochet.spatial.*;

float reach = 52;
Game game;

void setup() {
  size(640, 360);
  textSize(16);
  game = new Game(this);
  for (int i = 0; i < 90; i++) game.spawn(new Mine(), random(width), random(height));
  game.every(0.15, () -> {
    if (game.world().all(Mine.class).size() < 90) game.spawn(new Mine(), random(width), -8);
  });
  game.on(KeyPress.class, press -> {
    if (press.key() != Keys.MOUSE_LEFT) return;
    game.state().setScore(0);
    game.spawn(new Blast(), game.input().pointer());
  });
}

void draw() {
  background(#141A2E);
  game.frame();
  noFill();
  stroke(255, 60);
  circle(mouseX, mouseY, 2 * reach);
  fill(255);
  text("Click to start a chain reaction.   Chain: " + game.state().score(), 16, 26);
}

class Blast extends Actor {
  ShapeComponent look = attach(new ShapeComponent(Shape.circle(reach)).fill(#FF6B81, 90).stroke(#FFD166).strokeWeight(2));
  float age;

  void beginPlay() {
    // The blast needs no collider of its own to ask.
    for (Mine mine : collisions().query(Mine.class, Shape.circle(reach), position())) mine.light();
    transform().scaleTo(0.2);
  }

  void tick(float dt) {
    age += dt / 0.6;
    transform().scaleTo(lerp(transform().scaleX(), 1, 0.3));
    if (age < 1) look.opacity(1 - age);
    else destroy();
  }
}

class Mine extends Actor {
  Shape body = Shape.regularPolygon(5, 7);
  ShapeComponent look = attach(new ShapeComponent(body).fill(#6EC6FF));
  ColliderComponent collider = attach(new ColliderComponent(body));

  Mine() {
    attach(new Velocity(Vec2.fromAngle(random(TWO_PI)).times(25)).spin(random(-2, 2)));
    attach(new ScreenWrap(10));
  }

  void light() {
    collider.setEnabled(false);  // so that no other blast finds it
    look.fill(#FFD166);
    after(random(0.15, 0.35), () -> {
      spawn(new Blast(), position());
      state().addScore(1);
      destroy();
    });
  }
}
