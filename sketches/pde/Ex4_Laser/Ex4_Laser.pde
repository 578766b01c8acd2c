// Rays. A raycast finds the nearest thing in a direction, with the point and the surface's normal.
import ricochet.*;
import ricochet.actor.*;
import ricochet.collision.*;
import ricochet.geometry.*;
import ricochet.render.*;
import ricochet.spatial.*;

Game game;

void setup() {
  size(640, 360);
  textSize(16);
  game = new Game(this);
  for (int i = 0; i < 6; i++) game.spawn(new Mirror(), 100 + i % 3 * 220, i < 3 ? 85 : 295).transform().rotateTo(i);
  for (int i = 0; i < 8; i++) game.spawn(new Balloon(), random(30, 610), random(height));
  game.spawn(new Laser(), 320, 190);
}

void draw() {
  background(#141A2E);
  game.frame();
  text("Aim with the mouse.   Popped: " + game.state().score(), 16, 26);
}

class Laser extends Actor {
  ArrayList<Vec2> path = new ArrayList<Vec2>();

  void tick(float dt) {
    path.clear();
    Vec2 from = position();
    Vec2 direction = Vec2.fromAngle(input().pointer().minus(from).angle());
    for (int bounces = 0; bounces < 8; bounces++) {
      CastHit hit = collisions().raycast(from, direction, 800);
      path.add(hit == null ? from.plus(direction.times(800)) : hit.point());
      if (hit == null) return;
      Balloon balloon = hit.entity().get(Balloon.class);
      if (balloon != null) {
        balloon.heat(dt);
        return;
      }
      from = hit.point();
      direction = direction.minus(hit.normal().times(2 * direction.dot(hit.normal())));
    }
  }

  // An actor paints with (0, 0) at its own position.
  void paint(PGraphics g) {
    noFill();
    strokeJoin(ROUND);
    for (int weight = 10; weight > 0; weight -= 4) {
      stroke(#FF6B81, weight > 2 ? 50 : 255);
      strokeWeight(weight);
      beginShape();
      vertex(0, 0);
      for (Vec2 corner : path) vertex(corner.x() - x(), corner.y() - y());
      endShape();
    }
    fill(#141A2E);
    circle(0, 0, 22);
  }
}

class Mirror extends Actor {
  Mirror() {
    attach(new ShapeComponent(Shape.rect(90, 8)).fill(#CFE8FF));
    attach(new ColliderComponent(Shape.rect(90, 8)));
    attach(new Velocity().spin(0.15));
  }
}

class Balloon extends Actor {
  ShapeComponent look = attach(new ShapeComponent(Shape.circle(13)).fill(#6EC6FF));
  float warmth;

  Balloon() {
    attach(new ColliderComponent(Shape.circle(13)));
    attach(new Velocity(0, random(-40, -15)));
    attach(new ScreenWrap(25));
  }

  void heat(float dt) {
    warmth += 2.5 * dt;
    look.fill(lerpColor(#6EC6FF, #FFD166, warmth));
    transform().scaleTo(1 + 0.6 * warmth);
    if (warmth < 1) return;
    destroy();
    state().addScore(1);
    spawn(new Balloon(), random(30, 610), height + 20);
  }
}
