package ricochet.internal.warnings;

import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;
import processing.core.PApplet;
import ricochet.actor.Actor;
import ricochet.collision.internal.Channels;
import ricochet.collision.internal.CollisionWorld;
import ricochet.collision.internal.PairRoute;
import ricochet.ecs.Entity;
import ricochet.ecs.World;
import ricochet.ecs.internal.Engine;
import ricochet.ecs.internal.Stage;
import ricochet.ecs.internal.Warnings;
import ricochet.ecs.internal.Watcher;
import ricochet.ecs.internal.WorldContext;
import ricochet.event.Subscription;

/**
 * Runs one game's checks. A spawn costs a look-up of its class, and most steps only a count: the
 * real work is done once, a little after a class, handler or channel is first seen.
 */
public final class Mistakes {
  /** In steps. It leaves a game the time to finish setting up what is new. */
  static final int PATIENCE = 30;

  private static final int SAMPLE_EVERY = 10;

  private final Warnings warnings;
  private final Cast cast = new Cast();
  private final CollisionMistakes collisions;
  private final LevelMistakes levels;
  private final RepeatedHandlers repeats;
  private final OwnPositions positions;
  private final @Nullable CodeMistakes code;
  private long steps;
  private long reviewAt = -1;
  private boolean frameSeen;

  /** Gives the channels file, if one is loaded. */
  public Supplier<@Nullable Channels> channels = () -> null;

  /** With no sketch, the checks that read a sketch's code are left out. */
  public Mistakes(Engine engine, @Nullable PApplet sketch) {
    warnings = engine.warnings;
    collisions = new CollisionMistakes(warnings, cast);
    levels = new LevelMistakes(warnings);
    repeats = new RepeatedHandlers(warnings);
    positions = new OwnPositions(warnings);
    code = sketch == null ? null : new CodeMistakes(warnings, sketch);
    warnings.subscriptions = this::subscribed;
  }

  /** Takes on a new world, which has its collision but no entities yet. */
  public void install(World world) {
    levels.opening(world);
    repeats.clear();
    collisions.opening(CollisionWorld.of(world));
    WorldContext context = WorldContext.of(world);
    context.addStage(Stage.END, () -> stepEnded(world));
    context.watch(
        Actor.class,
        new Watcher<>() {
          @Override
          public void attached(Entity entity, Actor actor) {
            if (warnings.isEnabled()) {
              spawned(actor);
            }
          }

          @Override
          public void ending(Entity entity, Actor actor) {
            cast.ending(actor, channels);
          }

          @Override
          public void detached(Entity entity, Actor actor) {}
        });
  }

  /** Call it when the sketch's {@code draw} has run. */
  public void sketchDrew() {
    if (!frameSeen && steps == 0 && code != null && warnings.isEnabled()) {
      code.checkFrameIsCalled();
    }
    frameSeen = true;
  }

  private void spawned(Actor actor) {
    levels.spawned(actor.getClass());
    Role role = cast.joined(actor, channels);
    if (role != null) {
      positions.add(role);
      reviewSoon();
    }
  }

  private void subscribed(Object owner, Object action, Subscription subscription) {
    if (warnings.isEnabled()) {
      repeats.started(owner, action, subscription, steps);
      if (action instanceof PairRoute route && collisions.add(route)) {
        reviewSoon();
      }
    }
  }

  private void reviewSoon() {
    if (reviewAt < steps) {
      reviewAt = steps + PATIENCE;
    }
  }

  private void stepEnded(World world) {
    steps++;
    levels.stepEnded();
    if (!warnings.isEnabled()) {
      return;
    }
    if (steps % SAMPLE_EVERY == 0) {
      positions.sample();
      repeats.forgetEnded(steps);
      collisions.checkChannelCase(channels.get());
    }
    if (steps == reviewAt) {
      reviewAt = -1;
      cast.survey(world, channels.get());
      collisions.review();
      if (code != null) {
        cast.roles().forEach(code::check);
      }
    }
  }
}
