package ricochet.bench.motion;

import java.util.Map;
import ricochet.Game;
import ricochet.actor.Actor;
import ricochet.bench.Contender;
import ricochet.bench.motion.Walkers.Walker;
import ricochet.collision.ColliderComponent;
import ricochet.collision.TileLayer;
import ricochet.collision.TileLegend;
import ricochet.geometry.Shape;
import ricochet.motion.CharacterMover;
import ricochet.spatial.Velocity;

/** Characters as a game writes them: an actor with a mover, which sets its velocity in a tick. */
final class RicochetWalkers implements Contender {
  private final Game game = new Game();
  private final Walkers scene;

  RicochetWalkers(Walkers scene) {
    this.scene = scene;
    if (!scene.topDown) {
      game.spawn(new Tower(), 0, 0);
    }
    for (Walker walker : scene.all) {
      game.spawn(new Person(walker, scene.topDown), walker.x, walker.y);
    }
  }

  @Override
  public void step() {
    game.step(1);
  }

  @Override
  public Map<String, Double> counts() {
    return scene.counts();
  }

  private static final class Tower extends Actor {
    Tower() {
      String floor = "#".repeat(Walkers.BAYS * Walkers.BAY.length()) + "\n";
      String storey =
          " \n".repeat(Walkers.STOREY_ROWS - 2) + Walkers.BAY.repeat(Walkers.BAYS) + "\n" + floor;
      TileLegend legend = new TileLegend().solid('#').slope('/', 0, 1).slope('\\', 1, 0);
      attach(new TileLayer(Walkers.TILE, "ground", legend, floor + storey.repeat(Walkers.STOREYS)));
    }
  }

  private static final class Person extends Actor {
    private final Velocity velocity = attach(new Velocity());
    private final Walker mind;

    Person(Walker mind, boolean topDown) {
      this.mind = mind;
      Shape upright =
          mind.round
              ? Shape.capsule(Walkers.WIDTH, Walkers.HEIGHT)
              : Shape.rect(Walkers.WIDTH, Walkers.HEIGHT);
      attach(
          new ColliderComponent(topDown ? Shape.circle(Walkers.RADIUS) : upright, "person")
              .blocks(topDown ? "person" : "ground"));
      attach(new CharacterMover().setTopDown(topDown));
    }

    @Override
    public void tick(float dt) {
      mind.steer(x(), y(), velocity.y());
      velocity.set(mind.vx, mind.vy);
    }
  }
}
