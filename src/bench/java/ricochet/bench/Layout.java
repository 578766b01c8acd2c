package ricochet.bench;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.SplittableRandom;
import ricochet.bench.Body.Arena;
import ricochet.bench.Body.Form;
import ricochet.bench.Body.Team;

/** The bodies and rays of a collision scene. Each contender gets a fresh, equal copy. */
public final class Layout {
  /** Square pixels per swarm circle, of which a circle covers a tenth on average. */
  private static final double ROOM = 544.5;

  /** In the order in which they move. */
  public final List<Body> bodies = new ArrayList<>();

  /** Cast in every step. */
  final List<Sight> sights = new ArrayList<>();

  /** In every step this many of the oldest bodies go, and as many newcomers arrive. */
  int turnover;

  private final SplittableRandom random = new SplittableRandom(42);

  private Layout() {}

  static Layout swarm(int count) {
    Layout layout = new Layout();
    layout.addSwarm(count, Arena.square(Math.sqrt(ROOM * count)));
    return layout;
  }

  static Layout mixed() {
    Layout layout = new Layout();
    Arena arena = Arena.square(Math.sqrt(ROOM * 10_000));
    Form[] forms = {Form.CIRCLE, Form.RECTANGLE, Form.HEXAGON};
    for (int i = 0; i < 10_000; i++) {
      Body body = new Body(forms[i % 3], Team.SWARM, layout.between(2, 6), arena);
      if (body.form != Form.CIRCLE) {
        body.angle = layout.between(0, 2 * Math.PI);
        body.spin = layout.between(-Math.PI, Math.PI);
      }
      layout.bodies.add(layout.launch(body, 0, 120));
    }
    return layout;
  }

  static Layout level() {
    Layout layout = new Layout();
    Arena arena = Arena.square(8000);
    for (int row = 0; row < 500; row += 5) {
      for (int column = 0; column < 500; column++) {
        Body tile = new Body(Form.TILE, Team.TILE, 8, arena);
        tile.x = 16 * column + 8;
        tile.y = 16 * row + 8;
        layout.bodies.add(tile);
      }
    }
    layout.addSwarm(1000, arena);
    return layout;
  }

  static Layout bullets() {
    Layout layout = new Layout();
    Arena arena = new Arena(0, 0, 1920, 1080);
    for (int i = 0; i < 200; i++) {
      layout.bodies.add(layout.launch(new Body(Form.CIRCLE, Team.ENEMY, 16, arena), 0, 120));
    }
    for (int i = 0; i < 20_000; i++) {
      layout.bodies.add(layout.launch(new Body(Form.CIRCLE, Team.BULLET, 3, arena), 60, 240));
    }
    return layout;
  }

  /** The swarm stands still, so that every ray keeps starting outside every circle. */
  static Layout rays() {
    Layout layout = swarm(10_000);
    for (Body body : layout.bodies) {
      body.vx = 0;
      body.vy = 0;
    }
    while (layout.sights.size() < 10_000) {
      Sight sight = layout.newcomer().ahead();
      if (layout.isClear(sight)) {
        layout.sights.add(sight);
      }
    }
    return layout;
  }

  static Layout sizes() {
    Layout layout = new Layout();
    double[] radii =
        layout.random.doubles(10_000).map(share -> StrictMath.pow(500, share)).toArray();
    double covered = Arrays.stream(radii).map(radius -> Math.PI * radius * radius).sum();
    Arena arena = Arena.square(Math.sqrt(covered / 0.1));
    for (double radius : radii) {
      layout.bodies.add(layout.launch(new Body(Form.CIRCLE, Team.SWARM, radius, arena), 0, 120));
    }
    return layout;
  }

  /** Each clump has walls of its own. They lie about the origin, where floats are finest. */
  static Layout clumps() {
    Layout layout = new Layout();
    double side = Math.sqrt(ROOM / 3 * 500);
    for (int i = 0; i < 20; i++) {
      double left = layout.between(-500_000, 500_000);
      double top = layout.between(-500_000, 500_000);
      layout.addSwarm(500, new Arena(left, top, left + side, top + side));
    }
    return layout;
  }

  static Layout churn() {
    Layout layout = swarm(10_000);
    layout.turnover = 1000;
    return layout;
  }

  static Layout look() {
    Layout layout = swarm(10_000);
    for (int i = 0; i < 10_000; i += 10) {
      layout.bodies.get(i).looks = true;
    }
    return layout;
  }

  /** Circles ten pixels across that stay on a screen. */
  public static Layout dots(int width, int height, int count, boolean turning) {
    Layout layout = new Layout();
    Arena arena = new Arena(0, 0, width, height);
    for (int i = 0; i < count; i++) {
      Body body = new Body(Form.CIRCLE, Team.SWARM, 5, arena);
      if (turning) {
        body.angle = layout.between(0, 2 * Math.PI);
        body.spin = layout.between(-Math.PI, Math.PI);
      }
      layout.bodies.add(layout.launch(body, 0, 120));
    }
    return layout;
  }

  /** Returns the next swarm circle, in the arena of the first body. */
  Body newcomer() {
    return swarmCircle(bodies.get(0).arena);
  }

  private boolean isClear(Sight sight) {
    for (Body body : bodies) {
      if (body.surrounds(sight)) {
        return false;
      }
    }
    return true;
  }

  private void addSwarm(int count, Arena arena) {
    for (int i = 0; i < count; i++) {
      bodies.add(swarmCircle(arena));
    }
  }

  private Body swarmCircle(Arena arena) {
    return launch(new Body(Form.CIRCLE, Team.SWARM, between(2, 6), arena), 0, 120);
  }

  /** Gives a body a random place and heading, and a speed in pixels a second. */
  private Body launch(Body body, double slowest, double fastest) {
    body.x = between(body.arena.left(), body.arena.right());
    body.y = between(body.arena.top(), body.arena.bottom());
    double heading = between(0, 2 * Math.PI);
    double speed = between(slowest, fastest);
    // Not StrictMath, whose cost would be a part of every contender's churn.
    body.vx = speed * Math.cos(heading);
    body.vy = speed * Math.sin(heading);
    return body;
  }

  private double between(double least, double most) {
    return random.nextDouble(least, most);
  }
}
