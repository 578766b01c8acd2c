package ricochet.bench.motion;

import java.util.ArrayList;
import java.util.List;
import ricochet.Game;
import ricochet.actor.Actor;
import ricochet.collision.ColliderComponent;
import ricochet.geometry.Shape;
import ricochet.motion.ArcadeBody;
import ricochet.spatial.Velocity;

/** The horde as a game has it: actors with an {@link ArcadeBody} that steer in their ticks. */
final class RicochetHorde extends Horde {
  private final Game game = new Game();
  private final List<Member> members = new ArrayList<>();

  RicochetHorde(int size) {
    super(size);
  }

  @Override
  void add(double x, double y) {
    members.add(game.spawn(new Member(), x, y));
  }

  @Override
  public void step() {
    game.step(1);
  }

  @Override
  double x(int member) {
    return members.get(member).x();
  }

  @Override
  double y(int member) {
    return members.get(member).y();
  }

  private static final class Member extends Actor {
    private final Velocity velocity = attach(new Velocity());

    Member() {
      attach(new ColliderComponent(Shape.circle(RADIUS), "horde").blocks("horde"));
      attach(new ArcadeBody());
    }

    @Override
    public void tick(float dt) {
      double steering = steering(x(), y());
      velocity.set(x() * steering, y() * steering);
    }
  }
}
