// Blocking. A ball blocks the "solid" channel, so it hears onHit, and answers with a bounce.
// Press F1 to see the colliders and contacts.
import ricochet.*;
import ricochet.actor.*;
import ricochet.collision.*;
import ricochet.geometry.*;
import ricochet.input.*;
import ricochet.motion.*;
import ricochet.render.*;
import ricochet.spatial.*;

color[] colors = {#FF6B81, #FFD166, #7FE0A0, #6EC6FF, #C79BFF};
Game game;

void setup() {
  size(640, 360);
  textSize(16);
  game = new Game(this);
  for (int row = 0; row < 3; row++) {
    for (int x = 40 + row % 2 * 35; x < 620; x += 70) game.spawn(new Solid(Shape.circle(9)), x, 100 + row * 45);
  }
  for (int i = 0; i < 3; i++) {
    Solid blade = game.spawn(new Solid(Shape.capsule(130, 14)), 130 + i * 190, 285);
    blade.attach(new Velocity().spin(i == 1 ? -1.5 : 1.5));
  }
  game.every(0.15, () -> game.spawn(new Ball(), random(30, 610), -10));
  game.every(0.03, () -> {
    if (game.input().held(Keys.MOUSE_LEFT)) game.spawn(new Ball(), game.input().pointer());
  });
}

void draw() {
  background(#141A2E);
  game.frame();
  text("Hold the mouse button to pour balls.", 16, 26);
}

class Ball extends Actor {
  Velocity velocity = attach(new Velocity(random(-40, 40), 0));
  color tone = colors[int(random(colors.length))];

  Ball() {
    attach(new ShapeComponent(Shape.circle(6)).fill(tone));
    attach(new ColliderComponent(Shape.circle(6), "ball").blocks("solid"));
  }

  void tick(float dt) {
    velocity.add(0, 420 * dt);
    if (y() > height + 20) destroy();
  }

  void onHit(Contact contact) {
    Respond.bounce(transform(), velocity, contact, 0.7);  // keeps 70% of its speed
    contact.other(Solid.class).flash(tone);
  }
}

class Solid extends Actor {
  ShapeComponent look;

  Solid(Shape shape) {
    look = attach(new ShapeComponent(shape).fill(#2B3558).stroke(#56649B).strokeWeight(2));
    attach(new ColliderComponent(shape, "solid"));
  }

  void flash(color tone) {
    look.stroke(tone);
    after(0.3, () -> look.stroke(#56649B));
  }
}
