package ricochet.soak;

import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import ricochet.Game;
import ricochet.GameOptions;
import ricochet.actor.Level;
import ricochet.actor.RunningLevel;
import ricochet.collision.CollisionEvent;
import ricochet.ecs.Entity;
import ricochet.ecs.Owner;
import ricochet.internal.util.Digest;

/** A seeded game in which any hook may do any deed, or throw. */
final class Mischief {
  /** Deeds set off hooks that do more deeds, so each step has only so many. */
  private static final int DEEDS_A_STEP = 24;

  final Ledger ledger = new Ledger();
  final Game game;
  final Level level;
  private final Random random;
  private final Digest history = new Digest();
  final Bodies bodies = new Bodies(this);
  private final List<Deed> deeds = new ArrayList<>();
  private int deedsLeft = DEEDS_A_STEP;

  /** Something to do to an entity, which may be dead, in the name of an owner, which may be too. */
  interface Deed {
    void apply(Owner owner, Entity target);
  }

  /** A game that never changes level shows the leaks that a new world would hide. */
  Mischief(long seed, boolean changesLevel) {
    random = new Random(seed);
    game = new Game(new GameOptions().withSeed(seed).withScreen(Bodies.ROOM, Bodies.ROOM));
    game.on(CollisionEvent.class, ledger::hear);
    bodies.offerDeeds();
    new Wiring(this).offerDeeds(changesLevel);
    level = Level.of("soak", this::build).withMode(() -> new Troupe.Rules(this));
    ledger.call(() -> game.open(level));
  }

  void play(int steps) {
    for (int i = 0; i < steps; i++) {
      deedsLeft = DEEDS_A_STEP;
      ledger.call(() -> strike("outside", game, null));
      ledger.call(() -> game.step(1));
      bodies.expectChildrenInPlace();
      if (game.stepCount() % 64 == 0) {
        history.add(game.stateHash());
      }
    }
  }

  /** Closes the game, checks that all has ended, and returns a hash of the whole run. */
  long finish() {
    deedsLeft = DEEDS_A_STEP;
    ledger.call(game::close);
    ledger.expectAllEnded();
    return history.add(random.nextLong()).value();
  }

  void offer(int weight, Deed deed) {
    for (int i = 0; i < weight; i++) {
      deeds.add(deed);
    }
  }

  /** Strikes now and then, from a hook that is called often. */
  void rarely(String place, Owner owner, Entity near) {
    if (oneIn(12)) {
      strike(place, owner, near);
    }
  }

  /** Does any number of deeds, often to {@code near} if there is one, and may then throw. */
  void strike(String place, Owner owner, Entity near) {
    while (deedsLeft > 0 && oneIn(2)) {
      deedsLeft--;
      Entity target = near != null && oneIn(2) ? near : bodies.any();
      try {
        pick(deeds).apply(owner, target);
      } catch (IllegalStateException refused) {
        if (target.isAlive() || !refused.getMessage().startsWith(target + " was destroyed and")) {
          throw refused;
        }
      }
    }
    if (oneIn(40)) {
      ledger.count(place);
      throw ledger.boom(place);
    }
  }

  boolean oneIn(int count) {
    return random.nextInt(count) == 0;
  }

  int below(int count) {
    return random.nextInt(count);
  }

  /** Half the numbers are whole, which makes exact ties and touches. */
  double between(int low, int high) {
    return oneIn(2) ? random.nextInt(low, high) : random.nextDouble(low, high);
  }

  <T> T pick(List<T> choices) {
    return choices.get(below(choices.size()));
  }

  private void build(RunningLevel running) {
    for (int i = 0; i < 8; i++) {
      bodies.spawn();
    }
    strike("builder", running.world(), null);
  }
}
