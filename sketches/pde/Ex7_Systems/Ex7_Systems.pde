// Systems. There is no actor here: entities hold data, and each system works on those that match.
import ricochet.*;
import ricochet.ecs.*;
import ricochet.geometry.*;
import ricochet.input.*;
import ricochet.render.*;
import ricochet.spatial.*;

Game game;

void setup() {
  size(640, 360);
  textSize(16);
  game = new Game(this);
  game.world().addSystem(new Fountain());
  game.world().addSystem(new Ageing());
  // A lambda can be a system too. Built-in movement then applies each Velocity.
  game.world().addSystem(Query.of(Transform.class, Velocity.class), (entity, dt) -> {
    Vec2 pull = Vec2.of(0, 260);
    if (game.input().held(Keys.MOUSE_LEFT)) {
      pull = game.input().pointer().minus(entity.get(Transform.class).position()).times(9);
    }
    entity.get(Velocity.class).add(pull.times(dt));
  });
}

void draw() {
  background(#141A2E);
  game.frame();
  text("Hold the mouse button to pull.   Entities: " + game.world().entityCount(), 16, 26);
}

// A component is plain data.
class Life extends Component {
  float age, span = random(1.8, 2.8);
}

class Fountain extends EntitySystem {
  void onUpdate(float dt) {
    float aim = -HALF_PI + 0.25 * sin(2 * world().time());
    for (int i = 0; i < 6; i++) {
      world().create()
        .add(new Transform(320, 360))
        .add(new Velocity(Vec2.fromAngle(aim + random(-0.2, 0.2)).times(random(290, 410))).drag(0.2))
        .add(new ShapeComponent(Shape.circle(random(1.5, 4))).fill(#FFD166))
        .add(new Life());
    }
  }
}

class Ageing extends EntitySystem {
  Ageing() {
    super(Query.of(Life.class, ShapeComponent.class));
  }

  void onUpdate(float dt) {
    entities().each(Life.class, ShapeComponent.class, (entity, life, look) -> {
      life.age += dt;
      float spent = life.age / life.span;
      if (spent < 1) look.fill(lerpColor(#FFD166, #FF4FA0, spent * 1.5)).opacity(1 - spent * spent);
      else entity.destroy();
    });
  }
}
