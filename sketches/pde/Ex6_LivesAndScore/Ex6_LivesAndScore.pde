// Rules. A level places the actors, and its mode keeps the score. The last life ends the match.
import ricochet.*;
import ricochet.actor.*;
import ricochet.collision.*;
import ricochet.geometry.*;
import ricochet.input.*;
import ricochet.render.*;
import ricochet.spatial.*;

Game game;

void setup() {
  size(640, 360);
  game = new Game(this);
  game.open(Level.of(level -> level.spawn(new Ship(), 320, 320)).withMode(() -> new Rules()));
}

void draw() {
  background(#141A2E);
  game.frame();
  noStroke();
  fill(#7FE0A0);
  for (int i = 0; i < game.state().lives(); i++) triangle(616 - 22 * i, 12, 624 - 22 * i, 28, 608 - 22 * i, 28);
  fill(255);
  textSize(16);
  textAlign(LEFT);
  text("Left and right dodge.   Score: " + game.state().score(), 16, 26);
  if (game.state().isOver()) {
    textAlign(CENTER);
    text("Press space to play again", 320, 205);
    textSize(44);
    text("Game over", 320, 170);
  }
}

class Rules extends GameMode {
  void beginPlay() {
    every(0.16, () -> spawn(new Rock(140 + 5 * state().time()), random(width), -30));
    onOverlap(Ship.class, Rock.class, (ship, rock, contact) -> {
      rock.destroy();
      ship.recover();
      state().loseLife();
      if (state().lives() == 0) ship.destroy();
    });
  }

  void tick(float dt) {
    if (state().isPlaying()) state().addScore(10 * dt);
    else if (input().pressed(Keys.SPACE)) level().restart();
  }
}

class Ship extends Actor {
  Shape hull = Shape.polygon(0, -16, 13, 12, 0, 6, -13, 12);
  ShapeComponent look = attach(new ShapeComponent(hull).fill(#7FE0A0));
  ColliderComponent collider = attach(new ColliderComponent(hull, "ship").overlaps("rock"));

  void tick(float dt) {
    float steer = input().axis(Keys.LEFT, Keys.RIGHT);
    moveTo(constrain(x() + steer * 300 * dt, 16, width - 16), y());
    transform().rotateTo(lerp(transform().rotation(), steer * 0.3, 0.2));
  }

  // A second in which nothing can hit it.
  void recover() {
    collider.setEnabled(false);
    look.fill(#FF6B81);
    after(1, () -> {
      collider.setEnabled(true);
      look.fill(#7FE0A0);
    });
  }
}

class Rock extends Actor {
  Rock(float speed) {
    Shape body = Shape.regularPolygon(int(random(5, 8)), random(10, 26));
    attach(new ShapeComponent(body).fill(#2B3558).stroke(#8C9BD6).strokeWeight(2));
    attach(new ColliderComponent(body, "rock"));
    attach(new Velocity(random(-20, 20), speed * random(0.8, 1.3)).spin(random(-2, 2)));
  }

  void tick(float dt) {
    if (y() > height + 30) destroy();
  }
}
