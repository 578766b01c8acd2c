package ricochet.soak;

import java.util.List;
import ricochet.Game;
import ricochet.actor.Controller;
import ricochet.actor.GameMode;
import ricochet.actor.Pawn;
import ricochet.collision.ColliderComponent;
import ricochet.collision.CollisionEvent;
import ricochet.ecs.Entity;
import ricochet.ecs.EntitySystem;
import ricochet.ecs.Owner;
import ricochet.ecs.Query;
import ricochet.ecs.World;
import ricochet.event.Subscription;
import ricochet.spatial.Transform;
import ricochet.spatial.Velocity;

/** The soak's deeds to events, timers, systems, controllers, the match and the level. */
final class Wiring {
  private static final List<Query> QUERIES =
      List.of(
          Query.of(Troupe.Agent.class),
          Query.of(Troupe.Gadget.class).without(Velocity.class),
          Query.of(Transform.class, ColliderComponent.class).withTags("marked"));

  private final Mischief mischief;
  private final Game game;
  private final Ledger ledger;
  private final Subscription[] subscriptions = new Subscription[12];
  private final EntitySystem[] systems = new EntitySystem[3];
  private final Controller[] bots = new Controller[3];

  Wiring(Mischief mischief) {
    this.mischief = mischief;
    game = mischief.game;
    ledger = mischief.ledger;
  }

  void offerDeeds(boolean changesLevel) {
    mischief.offer(8, this::subscribe);
    mischief.offer(2, (owner, target) -> cancel(mischief.below(subscriptions.length)));
    mischief.offer(3, (owner, target) -> owner.post(new Troupe.Ping()));
    mischief.offer(2, (owner, target) -> owner.post(target, new Troupe.Ping()));
    mischief.offer(1, (owner, target) -> changeSystem());
    mischief.offer(2, (owner, target) -> possess(target.get(Pawn.class)));
    mischief.offer(2, (owner, target) -> changeMatch());
    mischief.offer(1, (owner, target) -> game.later(() -> mischief.strike("later", game, null)));
    mischief.offer(4, (owner, target) -> game.setPaused(mischief.oneIn(8)));
    mischief.offer(changesLevel ? 1 : 0, (owner, target) -> changeLevel());
    mischief.offer(1, (owner, target) -> game.level().mode().tickWhenPaused(mischief.oneIn(2)));
  }

  private void subscribe(Owner owner, Entity target) {
    int seat = mischief.below(subscriptions.length);
    cancel(seat);
    Subscription[] self = new Subscription[1];
    int kind = mischief.below(7);
    Runnable heard =
        () -> {
          ledger.expect(subscriptions[seat] == self[0], "It ran after its cancel", kind);
          ledger.expect(!isOver(owner), "It ran after its owner's end", owner);
          if (kind == 0) {
            mischief.rarely("contact handler", owner, target);
          } else {
            mischief.strike(kind < 3 ? "timer" : "handler", owner, target);
          }
        };
    self[0] =
        switch (kind) {
          case 0 -> owner.on(CollisionEvent.class, event -> heard.run());
          case 1 -> owner.after(mischief.below(9) / 60.0, heard);
          case 2 -> owner.every((1 + mischief.below(20)) / 100.0, heard);
          case 3 -> owner.on(Troupe.Ping.class, event -> heard.run());
          case 4 -> owner.once(Object.class, event -> heard.run());
          case 5 -> owner.on(target, Object.class, event -> heard.run());
          default -> owner.listen(new Troupe.Ear(heard));
        };
    subscriptions[seat] = self[0];
  }

  private boolean isOver(Owner owner) {
    boolean ends = owner instanceof Pawn || owner instanceof EntitySystem;
    return ends && !ledger.isBegun(owner);
  }

  private void cancel(int seat) {
    if (subscriptions[seat] != null) {
      subscriptions[seat].cancel();
      subscriptions[seat] = null;
    }
  }

  private void changeSystem() {
    int seat = mischief.below(systems.length);
    EntitySystem system = systems[seat];
    World world = game.world();
    if (system == null) {
      systems[seat] = new Troupe.Watch(mischief, mischief.pick(QUERIES));
      world.addSystem(systems[seat]);
    } else if (mischief.oneIn(3) || !ledger.isBegun(system)) {
      systems[seat] = null;
      world.removeSystem(system);
    } else {
      system.setPriority(mischief.below(300) - 200).setAfterCollision(mischief.oneIn(2));
      system.setEnabled(!mischief.oneIn(4)).setPauseable(mischief.oneIn(2));
    }
  }

  private void possess(Pawn pawn) {
    int seat = mischief.below(bots.length);
    if (bots[seat] == null || !ledger.isBegun(bots[seat])) {
      bots[seat] = new Troupe.Bot(mischief);
    }
    if (pawn == null || !pawn.isAlive()) {
      bots[seat].unpossess();
    } else {
      pawn.tickWhenPaused(mischief.oneIn(2));
      bots[seat].possess(pawn);
    }
  }

  private void changeMatch() {
    GameMode mode = game.level().mode();
    switch (mischief.below(3)) {
      case 0 -> mode.state().addScore(1);
      case 1 -> mode.state().setLives(mischief.below(2));
      default -> {
        Pawn pawn = mode.state().player(0).pawn();
        if (pawn != null && mischief.oneIn(2)) {
          pawn.destroy();
        } else if (ledger.isBegun(mode)) {
          mischief.bodies.seat(mode.respawn(mode.state().player(0)).entity());
        }
      }
    }
  }

  private void changeLevel() {
    switch (mischief.below(24)) {
      case 0 -> game.restart();
      case 1 -> game.open(mischief.level);
      case 2 -> game.level().retry();
      default -> {}
    }
  }
}
