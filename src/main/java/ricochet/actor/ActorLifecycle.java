package ricochet.actor;

import com.google.common.collect.Lists;
import java.util.ArrayDeque;
import java.util.List;
import ricochet.ecs.Component;
import ricochet.ecs.Entity;
import ricochet.ecs.World;
import ricochet.ecs.internal.EcsAccess;
import ricochet.ecs.internal.Engine;
import ricochet.ecs.internal.Watcher;
import ricochet.ecs.internal.WorldContext;
import ricochet.event.internal.Guard;
import ricochet.spatial.Transform;

/** The lives of a level's actors: each joins, begins play once, ticks, and ends play once. */
final class ActorLifecycle implements Watcher<Actor> {
  private static final EcsAccess ECS = EcsAccess.GET;

  /** A hook may spawn whenever something is taken away, for ever. */
  private static final int DISCARD_ROUNDS = 100;

  final TickList ticks;
  private final RunningLevel level;
  private final Engine engine;

  /** In the world, with beginPlay still to come. */
  private final ArrayDeque<Actor> waiting = new ArrayDeque<>();

  private boolean placing;

  ActorLifecycle(RunningLevel level, WorldContext context) {
    this.level = level;
    engine = context.engine();
    ticks = new TickList(engine.guard);
    context.watch(Actor.class, this);
    Families.install(context);
    context.watch(
        TickingComponent.class,
        new Watcher<>() {
          @Override
          public void attached(Entity entity, TickingComponent component) {
            ticks.add(entity, component);
          }

          @Override
          public void detached(Entity entity, TickingComponent component) {
            ticks.remove(component.tickRow);
          }
        });
  }

  /** Runs code whose actors are all placed before any of them begins play. */
  void placeTogether(Runnable placement) {
    Guard guard = engine.guard;
    boolean outer = placing;
    guard.enter();
    try {
      placing = true;
      guard.run(placement);
    } finally {
      placing = outer;
      try {
        beginWaiting();
      } finally {
        guard.leave();
      }
    }
  }

  /**
   * Takes away what loading has made a second time. None of it died: it ends as if its level
   * closed, and what its hooks then spawn or do to the match comes to nothing.
   */
  void discard(List<Entity> duplicates) {
    WorldContext context = WorldContext.of(level.world());
    long done = context.lastId();
    boolean outer = placing;
    engine.guard.enter();
    try {
      placing = true;
      level.state().frozen = true;
      duplicates.forEach(this::endQuietly);
      duplicates.forEach(ActorLifecycle::dismantle);
      for (int round = 0; round < DISCARD_ROUNDS && done < context.lastId(); round++) {
        for (long last = context.lastId(); done < last; ) {
          Entity spawned = level.world().find(++done);
          if (spawned != null) {
            endQuietly(spawned);
            dismantle(spawned);
          }
        }
      }
    } finally {
      placing = outer;
      level.state().frozen = false;
      engine.guard.leave();
    }
  }

  private void endQuietly(Entity entity) {
    Actor actor = entity.isAlive() ? entity.get(Actor.class) : null;
    if (actor != null && actor.isMarked(Actor.PLAYING)) {
      actor.mark(Actor.PLAYING, false);
      engine.guard.run(() -> actor.endPlay(EndReason.LEVEL_CLOSED));
    }
    if (actor instanceof Pawn pawn) {
      level.controllers.pawnDiscarded(pawn);
    }
  }

  /** Detaches now, since teardown would call {@code onDetach} a step after the load. */
  private static void dismantle(Entity entity) {
    for (Component part :
        Lists.reverse(entity.isAlive() ? entity.all(Component.class) : List.of())) {
      if (entity.isAlive() && !(part instanceof Transform) && ECS.entityOf(part) != null) {
        entity.remove(part);
      }
    }
    entity.destroy();
  }

  boolean isPlacing() {
    return placing;
  }

  @Override
  public void attached(Entity entity, Actor actor) {
    actor.mark(Actor.AWAKE, entity.isActive());
    if (actor.isMarked(Actor.TICKS)) {
      ticks.add(entity, actor);
    }
    ECS.begin(actor, engine);
    waiting.add(actor);
  }

  @Override
  public void joined(Entity entity, Actor actor) {
    if (!placing && waiting.removeLastOccurrence(actor)) {
      begin(actor);
    }
  }

  @Override
  public void presenceChanged(Entity entity, Actor actor) {
    actor.mark(Actor.AWAKE, entity.isActive());
    if (!entity.isAlive()) {
      ECS.stopTimers(actor); // Its subscriptions stay, to hear its overlaps end.
    }
  }

  @Override
  public void ending(Entity entity, Actor actor) {
    boolean closing = ECS.endedByClosing(entity);
    if (actor.isMarked(Actor.PLAYING)) {
      actor.mark(Actor.PLAYING, false);
      try {
        actor.endPlay(closing ? EndReason.LEVEL_CLOSED : EndReason.DESTROYED);
      } catch (Throwable thrown) {
        engine.guard.record(thrown);
      }
    }
    ECS.end(actor);
    if (actor instanceof Pawn pawn) {
      level.controllers.pawnEnded(pawn);
    }
  }

  @Override
  public void detached(Entity entity, Actor actor) {
    if (actor.tickRow != TickList.UNLISTED) {
      ticks.remove(actor.tickRow);
    }
    actor.forgetTransform();
  }

  /** One that was destroyed while it waited gets neither beginPlay nor endPlay. */
  /** Gives an entity to a copy of its actor, as a spy is. For the actor itself it does nothing. */
  static void takeOver(Entity entity, Actor copy) {
    Actor original = ECS.attached(entity, Actor.class);
    if (original == null || original == copy) {
      return;
    }
    ECS.replaceActor(entity, copy);
    World world = ECS.worldOf(entity);
    if (world != null) {
      ActorLifecycle home = RunningLevel.of(world).actorLifecycle;
      copy.mark(Actor.AWAKE, original.isMarked(Actor.AWAKE));
      copy.mark(Actor.PLAYING, original.isMarked(Actor.PLAYING));
      ECS.begin(copy, home.engine);
      if (original.tickRow != TickList.UNLISTED) {
        home.ticks.put(original.tickRow, copy);
      }
    }
  }

  private void beginWaiting() {
    if (!placing) {
      while (!waiting.isEmpty()) {
        begin(waiting.remove());
      }
      level.controllers.beginWaiting();
    }
  }

  private void begin(Actor actor) {
    if (!actor.isAlive()) {
      return;
    }
    try {
      if (actor.isMarked(Actor.PAINTS)) {
        actor.attach(level.host.painter(actor::paint));
      }
      actor.mark(Actor.PLAYING, true);
      BeginPlayCall.beginPlay(actor);
    } catch (Throwable thrown) {
      engine.guard.record(thrown);
    }
    if (actor instanceof Pawn pawn && pawn.controller != null) {
      level.controllers.join(pawn.controller);
    }
  }
}
