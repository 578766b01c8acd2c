// A picture and a sound from the sketch's data folder (Sketch > Show Sketch Folder).
import ricochet.*; import ricochet.audio.*; import ricochet.geometry.*;

Game game;

void setup() {
  size(640, 360);
  textSize(16);
  game = new Game(this);
  game.audio().define("pop", Sound.file("pop.wav"));
  game.spawn(new Pin());
  for (int i = 0; i < 12; i++) game.spawn(new Balloon(), random(40, 600), random(80, 400));
}

void draw() {
  background(#2B6CA3);
  game.frame();
  text("Pop them with the mouse.   Popped: " + game.state().score(), 16, 26);
}

class Balloon extends Figure {
  Balloon() {
    super(Shape.capsule(44, 56), "balloon.png");  // the picture fills the shape's box
    velocity().set(0, -random(30, 80));
  }

  void tick(float dt) {
    if (y() < -30) transform().teleport(random(40, 600), height + 30);
  }
}

class Pin extends Figure {
  Pin() { super(Shape.polygon(0, 0, 16, 10, 10, 16), #FFFFFF); }

  void tick(float dt) {
    moveTo(input().pointer());
    for (Balloon balloon : touching(Balloon.class)) {
      balloon.destroy();
      audio().play("pop");
      state().addScore(1);
      spawn(new Balloon(), random(40, 600), height + 30);
    }
  }
}
