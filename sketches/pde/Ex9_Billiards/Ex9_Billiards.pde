// Arcade bodies. The engine answers their hits, and passes momentum from ball to ball.
import ricochet.*;
import ricochet.actor.*;
import ricochet.collision.*;
import ricochet.geometry.*;
import ricochet.input.*;
import ricochet.motion.*;
import ricochet.render.*;
import ricochet.spatial.*;

color[] colors = {#FFD166, #4D8DFF, #FF5964, #B07CFF, #FF9F45};
Game game;
Ball cue;

void setup() {
  size(640, 360);
  textSize(16);
  game = new Game(this);
  for (int y = 58; y <= 322; y += 264) {
    for (int x = 56; x <= 584; x += 264) game.spawn(new Pocket(), x, y);
    for (int x = 188; x <= 452; x += 264) game.spawn(new Cushion(228, 14), x, y);
  }
  for (int x = 56; x <= 584; x += 528) game.spawn(new Cushion(14, 228), x, 190);
  cue = game.spawn(new Ball(#FFFFFF), 180, 190);
  rack();
  game.on(KeyPress.class, press -> {
    if (press.key() == Keys.MOUSE_LEFT && cue.velocity.speed() == 0) cue.velocity.set(aim().times(5));
  });
}

void rack() {
  for (int row = 0, n = 0; row < 5; row++) {
    for (int i = 0; i <= row; i++) game.spawn(new Ball(colors[n++ % 5]), 420 + row * 16, 190 + (i - row / 2.0) * 18.4);
  }
}

Vec2 aim() {
  return game.input().pointer().minus(cue.position());
}

void draw() {
  background(#141A2E);
  noStroke();
  fill(#6B4226);
  rect(34, 36, 572, 308, 22);
  fill(#17805A);
  rect(54, 56, 532, 268);
  game.frame();
  if (cue.velocity.speed() == 0) {
    stroke(255, 110);
    line(cue.x(), cue.y(), mouseX, mouseY);
  }
  fill(255);
  text("Click to shoot: the farther, the harder.   Potted: " + game.state().score(), 34, 24);
}

class Ball extends Actor {
  Velocity velocity = attach(new Velocity().drag(0.6));

  Ball(color tone) {
    attach(new ShapeComponent(Shape.circle(9)).fill(tone).stroke(#0E5038));
    attach(new ShapeComponent(Shape.circle(2.5)).fill(#FFFFFF, 170).offset(-3, -3));
    attach(new ColliderComponent(Shape.circle(9), "ball").blocks("ball", "cushion").overlaps("pocket").setContinuous(true));
    attach(new ArcadeBody().bounce(0.95));
  }

  void tick(float dt) {
    velocity.limit(max(0, velocity.speed() - 20 * dt));  // the cloth brings it to a stop
  }

  void onOverlapBegin(Contact contact) {
    if (this == cue) {
      transform().teleport(180, 190);
      velocity.set(0, 0);
      return;
    }
    destroy();
    state().addScore(1);
    if (state().score() % 15 == 0) rack();
  }
}

class Cushion extends Actor {
  Cushion(float w, float h) {
    attach(new ShapeComponent(Shape.capsule(w, h)).fill(#0F6244));
    attach(new ColliderComponent(Shape.capsule(w, h), "cushion"));
  }
}

class Pocket extends Actor {
  Pocket() {
    attach(new ShapeComponent(Shape.circle(17)).fill(#0A0D18));
    attach(new ColliderComponent(Shape.circle(11), "pocket"));
  }
}
