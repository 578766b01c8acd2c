// Triggers. An overlap stops nothing: it begins once, and it ends once.
import ricochet.*;
import ricochet.actor.*;
import ricochet.collision.*;
import ricochet.geometry.*;
import ricochet.input.*;
import ricochet.render.*;

Game game;

void setup() {
  size(640, 360);
  textSize(16);
  game = new Game(this);
  game.spawn(new Zone("Water slows", Shape.circle(70), #6EC6FF, 0.35, 1), 120, 150);
  game.spawn(new Zone("Wind hurries", Shape.capsule(420, 56), #FFD166, 2.2, 1), 320, 295);
  game.spawn(new Zone("Magic grows", Shape.regularPolygon(6, 76), #C79BFF, 1, 2), 520, 150);
  game.spawn(new Player(), 320, 150);
}

void draw() {
  background(#141A2E);
  game.frame();
  text("Arrow keys move. Walk in and out of the zones.", 16, 26);
}

class Zone extends Actor {
  float pace, growth;
  ShapeComponent look;

  Zone(String label, Shape shape, color tone, float pace, float growth) {
    this.pace = pace;
    this.growth = growth;
    look = attach(new ShapeComponent(shape).fill(tone, 110).stroke(tone).strokeWeight(3).opacity(0.35));
    attach(new TextComponent(label).fill(tone));
    attach(new ColliderComponent(shape, "zone"));
  }

  // Both sides hear of an overlap, each with its own Contact.
  void onOverlapBegin(Contact contact) { look.opacity(1); }
  void onOverlapEnd(Contact contact) { look.opacity(0.35); }
}

class Player extends Actor {
  float speed = 180, bulk = 1;

  Player() {
    attach(new ShapeComponent(Shape.circle(12)).fill(#7FE0A0));
    attach(new ColliderComponent(Shape.circle(12), "player").overlaps("zone"));
  }

  void tick(float dt) {
    moveBy(input().axis(Keys.LEFT, Keys.RIGHT) * speed * dt, input().axis(Keys.UP, Keys.DOWN) * speed * dt);
    moveTo(constrain(x(), 0, width), constrain(y(), 0, height));
    transform().scaleTo(lerp(transform().scaleX(), bulk, 0.15));
  }

  void onOverlapBegin(Contact contact) {
    Zone zone = contact.other(Zone.class);
    speed *= zone.pace;
    bulk *= zone.growth;
  }

  // Every begin gets exactly one end, so it is safe to undo the change here.
  void onOverlapEnd(Contact contact) {
    Zone zone = contact.other(Zone.class);
    speed /= zone.pace;
    bulk /= zone.growth;
  }
}
