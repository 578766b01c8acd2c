package platformer;

import static platformer.Course.TILE;

import ricochet.actor.RunningLevel;
import ricochet.actor.SpawnPoint;
import ricochet.collision.ColliderComponent;
import ricochet.collision.TileLayer;
import ricochet.collision.TileLegend;
import ricochet.ecs.World;
import ricochet.geometry.Bounds;
import ricochet.geometry.Shape;
import ricochet.geometry.Vec2;
import ricochet.render.CustomDrawable;
import ricochet.render.TileDrawable;
import ricochet.spatial.Camera;

/** Turns a course's map into tile layers and actors. */
final class Builder {
  private Builder() {}

  static void build(RunningLevel level, Course course) {
    Palette palette = course.palette();
    Camera camera = level.camera().setLimits(course.bounds());
    World world = level.world();
    new Sky(palette, camera, world, course.bounds()).build();

    TileLayer ground = new TileLayer(TILE, "ground", legend(level, course), course.map());
    TileDrawable soil = new TileDrawable().fill('=', 0, 0).layer(-2);
    "#<>abcd".chars().forEach(symbol -> soil.fill((char) symbol, palette.soil()));
    Scenery scenery = new Scenery(ground, palette, camera, world);
    world
        .create("ground")
        .add(ground)
        .add(soil)
        .add(new CustomDrawable(scenery::paintBehind).layer(-3))
        .add(new CustomDrawable(scenery::paintGround).layer(-2));

    // A layer has one channel, so water and spikes each take their own tiles from the map.
    String pools = course.map().replace('O', '~').replaceAll("[^~\n]", " ");
    TileLayer water = new TileLayer(TILE, "water", new TileLegend().solid('~'), pools);
    world
        .create("water")
        .add(water)
        .add(new TileDrawable().fill('~', palette.water()).layer(-4))
        .add(new TileDrawable().fill('~', palette.water(), 60).layer(2))
        .add(new CustomDrawable(g -> scenery.paintRipples(g, water)).layer(2));
    TileLegend low = new TileLegend().slope('^', 0.3, 0.3);
    world
        .create("spikes")
        .add(new TileLayer(TILE, "spikes", low, course.map().replaceAll("[^^\n]", " ")));

    Bounds bounds = course.bounds();
    for (float x : new float[] {-TILE, bounds.right()}) {
      Shape fence = Shape.rectFromCorner(x, -bounds.height(), TILE, 3 * bounds.height());
      world.create("edge").add(new ColliderComponent(fence, "ground"));
    }
  }

  private static TileLegend legend(RunningLevel level, Course course) {
    TileLegend legend =
        new TileLegend()
            .solid('#')
            .oneWay('=')
            .slope('<', 0, 1)
            .slope('>', 1, 0)
            .slope('a', 0, 0.5)
            .slope('b', 0.5, 1)
            .slope('c', 1, 0.5)
            .slope('d', 0.5, 0)
            .empty('T') // a tree
            .empty('*') // flowers
            .empty('~')
            .empty('^')
            .spawn('P', at -> level.spawn(new SpawnPoint(), at))
            .spawn('o', at -> level.spawn(new Coin(), at))
            .spawn('O', at -> level.spawn(new Coin(), at)) // under water
            .spawn('G', at -> level.spawn(new Guard(), at))
            .spawn('F', at -> level.spawn(new Flag(), at))
            .spawn('D', at -> level.spawn(new Door(), at))
            .spawn('H', at -> level.spawn(new Lift(Vec2.of(7 * TILE, 0)), at))
            .spawn('V', at -> level.spawn(new Lift(Vec2.of(0, -8 * TILE)), at));
    char mark = '1';
    for (String words : course.signs()) {
      legend = legend.spawn(mark++, at -> level.spawn(new Sign(words), at));
    }
    return legend;
  }
}
