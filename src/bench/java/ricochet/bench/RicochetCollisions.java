package ricochet.bench;

import java.util.ArrayDeque;
import java.util.Map;
import ricochet.Game;
import ricochet.actor.Actor;
import ricochet.bench.Body.Team;
import ricochet.collision.CastHit;
import ricochet.collision.ColliderComponent;
import ricochet.collision.OverlapBegin;
import ricochet.collision.OverlapEnd;
import ricochet.geometry.Shape;
import ricochet.geometry.Vec2;

/** Ricochet as a game uses it: an actor for each body, and whole steps of a {@link Game}. */
public final class RicochetCollisions implements Contender {
  private final Game game = new Game();
  private final Tally tally = new Tally();
  private final Layout layout;
  private final ArrayDeque<Actor> byAge = new ArrayDeque<>();

  RicochetCollisions(Layout layout) {
    this.layout = layout;
    game.on(OverlapBegin.class, begin -> tally.begins++);
    game.on(OverlapEnd.class, end -> tally.ends++);
    game.spawn(new Director());
    layout.bodies.forEach(this::add);
  }

  @Override
  public void step() {
    game.step(1);
  }

  @Override
  public Map<String, Double> counts() {
    return tally.counts();
  }

  private void add(Body body) {
    Actor actor = body.looks ? new Looker(body) : body.moves() ? new Mover(body) : new Still();
    ColliderComponent collider = new ColliderComponent(shapeOf(body), body.team.name());
    // The stronger answer wins, so one side of each pair of teams is enough.
    if (body.team == Team.SWARM) {
      collider.overlaps(Team.SWARM.name(), Team.TILE.name());
    } else if (body.team == Team.BULLET) {
      collider.overlaps(Team.ENEMY.name());
    }
    actor.attach(collider);
    actor.transform().rotateTo(body.angle);
    byAge.add(game.spawn(actor, body.x, body.y));
  }

  private static Shape shapeOf(Body body) {
    return switch (body.form) {
      case CIRCLE -> Shape.circle(body.radius);
      case RECTANGLE, TILE -> Shape.rect(body.width(), body.height());
      case HEXAGON -> Shape.polygon(body.corners());
    };
  }

  private void cast(Actor caster, Sight sight) {
    Vec2 from = Vec2.of(sight.x(), sight.y());
    CastHit hit = caster.collisions().raycast(from, Vec2.of(sight.dx(), sight.dy()), Sight.RANGE);
    if (hit != null) {
      tally.hit(hit.distance());
    }
  }

  private static final class Still extends Actor {}

  /** An actor that follows a body. */
  public static class Mover extends Actor {
    protected final Body body;

    public Mover(Body body) {
      this.body = body;
    }

    @Override
    public void tick(float dt) {
      body.advance();
      moveTo(body.x, body.y);
      if (body.spin != 0) {
        transform().rotateTo(body.angle);
      }
    }
  }

  private final class Looker extends Mover {
    Looker(Body body) {
      super(body);
    }

    @Override
    public void tick(float dt) {
      super.tick(dt);
      cast(this, body.ahead());
    }
  }

  /** Ticks first. What it spawns collides in this step and moves from the next. */
  private final class Director extends Actor {
    @Override
    public void tick(float dt) {
      for (int i = 0; i < layout.turnover; i++) {
        byAge.remove().destroy();
        add(layout.newcomer());
      }
      for (Sight sight : layout.sights) {
        cast(this, sight);
      }
    }
  }
}
