package dodge;

import java.util.List;
import ricochet.ecs.RandomSource;
import ricochet.ecs.World;
import ricochet.geometry.Shape;
import ricochet.geometry.Vec2;
import ricochet.render.ShapeComponent;
import ricochet.spatial.Transform;
import ricochet.spatial.Velocity;

/** Makes particles. They need no system of their own: they only move and run out. */
final class Embers {
  private static final List<Integer> COLOURS = List.of(Art.GOLD, Art.ORANGE, Art.ORANGE, Art.RED);

  private Embers() {}

  static void add(World world, Vec2 at, Vec2 velocity) {
    RandomSource rng = world.rng();
    int side = 4 + 2 * rng.below(3);
    world
        .create()
        .add(new Transform(at.x(), at.y()))
        .add(new Velocity(velocity).drag(3))
        .add(new Lifetime(rng.range(0.3, 0.65)))
        .add(new ShapeComponent(Shape.rect(side, side)).fill(rng.pick(COLOURS)).layer(-1));
  }
}
