// A crowd. Bodies with no bounce pack round the hero, and flow round pillars, without sinking into each other.
import ricochet.*;
import ricochet.actor.*;
import ricochet.collision.*;
import ricochet.geometry.*;
import ricochet.input.*;
import ricochet.motion.*;
import ricochet.render.*;
import ricochet.spatial.*;

Game game;
Hero hero;

void setup() {
  size(800, 500);
  textSize(16);
  game = new Game(this);
  hero = game.spawn(new Hero(), 400, 250);
  for (int i = 0; i < 6; i++) game.spawn(new Pillar(), 160 + i % 3 * 240, 130 + i / 3 * 240);
  for (int i = 0; i < 1500; i++) {
    game.spawn(new Grunt(), Vec2.fromAngle(random(TWO_PI)).times(random(220, 700)).plus(hero.position()));
  }
}

void draw() {
  background(#141A2E);
  game.frame();
  noStroke();
  fill(#141A2E, 220);
  rect(0, 0, width, 36);
  fill(255);
  text("Lead the horde with the mouse. Click to blast it back.", 16, 24);
}

class Hero extends Actor {
  Velocity velocity = attach(new Velocity());

  Hero() {
    attach(new ShapeComponent(Shape.circle(14)).fill(#FFD166).stroke(#FFFFFF).strokeWeight(2));
    attach(new ColliderComponent(Shape.circle(14), "hero").blocks("grunt", "pillar"));
    attach(new ArcadeBody().mass(300));  // heavy enough to plough through
  }

  void tick(float dt) {
    velocity.set(input().pointer().minus(position()).times(5)).limit(220);
    if (!input().pressed(Keys.MOUSE_LEFT)) return;
    for (Grunt grunt : collisions().query(Grunt.class, Shape.circle(130), position())) {
      grunt.velocity.set(grunt.position().minus(position()).normalized().times(900));
      grunt.heat = 1;
    }
  }
}

class Grunt extends Actor {
  Velocity velocity = attach(new Velocity().drag(3));
  float radius = random(3.5, 6);
  color tone = lerpColor(#2FA37A, #6EC6FF, random(1));
  ShapeComponent look = attach(new ShapeComponent(Shape.circle(radius)));
  float heat;

  Grunt() {
    attach(new ColliderComponent(Shape.circle(radius), "grunt").blocks("grunt", "pillar"));
    attach(new ArcadeBody());
  }

  void tick(float dt) {
    velocity.add(hero.position().minus(position()).normalized().times(240 * dt));
    heat = max(0, heat - dt / 2);
    look.fill(lerpColor(tone, #FF6B81, heat));
  }
}

class Pillar extends Actor {
  Pillar() {
    Shape shape = Shape.regularPolygon(6, 30);
    attach(new ShapeComponent(shape).fill(#2B3558).stroke(#56649B).strokeWeight(2));
    attach(new ColliderComponent(shape, "pillar"));
  }
}
