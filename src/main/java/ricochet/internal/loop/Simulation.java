package ricochet.internal.loop;

import java.util.Queue;
import java.util.concurrent.ConcurrentLinkedQueue;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;
import ricochet.actor.RunningLevel;
import ricochet.actor.internal.Director;
import ricochet.audio.Audio;
import ricochet.collision.internal.Channels;
import ricochet.collision.internal.CollisionWorld;
import ricochet.ecs.World;
import ricochet.ecs.internal.EcsAccess;
import ricochet.ecs.internal.Engine;
import ricochet.ecs.internal.Stage;
import ricochet.input.internal.InputFeed;
import ricochet.input.internal.InputSampler;
import ricochet.input.internal.InputSource;
import ricochet.input.internal.Sample;
import ricochet.internal.replay.Opening;
import ricochet.internal.replay.Replayable;
import ricochet.internal.replay.Replays;
import ricochet.internal.replay.StateHash;
import ricochet.internal.util.Check;
import ricochet.internal.util.Trig;
import ricochet.render.internal.RenderAccess;
import ricochet.spatial.internal.Pose;
import ricochet.spatial.internal.SpaceContext;
import ricochet.spatial.internal.SpatialAccess;

/**
 * The repeatable part of a game: all that follows from the seed and each step's input. Every step
 * runs through {@link #step}, and all input comes from {@link #source}.
 */
public final class Simulation implements Replayable {
  public final Engine engine;
  public final Director director;
  public final InputFeed feed = new InputFeed();
  public final Replays replays;
  private final InputSource source;
  private final InputSampler sampler = new InputSampler(feed.pads);
  private final Queue<Runnable> later = new ConcurrentLinkedQueue<>();
  private final Pose view = new Pose();
  private @Nullable Channels channels;
  private double width;
  private double height;
  private long steps;
  private Consumer<World> services = world -> {};

  /**
   * Opens the first, empty level.
   *
   * @param onWorld hears of each new world once it has collision, before it has entities
   */
  public Simulation(Engine engine, Audio audio, Opening opening, Consumer<World> onWorld) {
    this.engine = engine;
    width = opening.setup().width();
    height = opening.setup().height();
    replays = new Replays(this, engine, feed, opening);
    source =
        sample -> {
          replays.fill(sample);
          locatePointer(sample);
        };
    director =
        new Director(
            engine,
            new Director.Services(
                sampler.input(),
                audio,
                RenderAccess.GET::painter,
                world -> {
                  equip(world);
                  onWorld.accept(world);
                }));
  }

  /** Runs one step, and opens any level that it asked for. */
  @Override
  public void step() {
    runLater();
    director.settle();
    replays.stepStarting();
    boolean threw = true;
    try {
      director.step();
      threw = false;
    } finally {
      steps++;
      replays.stepEnded(threw);
    }
  }

  /** Counts the steps that have ended. */
  @Override
  public long steps() {
    return steps;
  }

  @Override
  public RunningLevel level() {
    return director.current();
  }

  @Override
  public @Nullable Channels channels() {
    return channels;
  }

  /** Returns the screen's width, in its own pixels. */
  public int width() {
    return (int) width;
  }

  public int height() {
    return (int) height;
  }

  /** Gives a service to the open level and to every later one. */
  public <T> void provide(Class<T> type, T service) {
    services = services.andThen(world -> world.provide(type, service));
    services.accept(director.current().world());
  }

  public long stateHash() {
    return StateHash.of(director.current());
  }

  public void later(Runnable task) {
    later.add(Check.given(task, "The task"));
  }

  /** Runs the tasks that are waiting now; those that they add wait for the next call. */
  void runLater() {
    if (later.isEmpty()) {
      return;
    }
    // A task that steps the game runs the ones behind it.
    for (int left = later.size(); left > 0 && !later.isEmpty(); left--) {
      later.remove().run();
    }
  }

  /** Refuses what only the game's own thread may do, and only outside every hook. */
  @Override
  public void checkIdle(String call) {
    engine.guard.checkThread();
    director.checkOpen();
    if (engine.guard.isBusy()) {
      throw new IllegalStateException(
          call + " was called from a hook or handler. Call it from the sketch's draw().");
    }
  }

  void setChannels(Channels loaded) {
    engine.guard.checkThread();
    CollisionWorld.of(director.current().world()).setChannels(loaded);
    channels = loaded;
  }

  @Override
  public void resize(int width, int height) {
    if (width != this.width || height != this.height) {
      this.width = width;
      this.height = height;
      replays.recorder.resized(width, height);
      SpaceContext.of(director.current().world()).resize(width, height);
    }
  }

  private void equip(World world) {
    services.accept(world);
    SpatialAccess.GET.install(world, width, height);
    CollisionWorld.install(world).setChannels(channels);
    Consumer<Object> post = engine.events::post;
    EcsAccess.GET.addStage(world, Stage.INPUT, () -> sampler.sample(source, post));
    // What the player does waits in the feed, so that a hit-stop swallows no press.
    EcsAccess.GET.addStage(world, Stage.HIT_STOP, () -> sampler.sample(nothing -> {}, post));
  }

  /** As {@link Camera#toWorld}, but this runs in every step and so allocates nothing. */
  private void locatePointer(Sample sample) {
    SpatialAccess.GET.readDrawn(director.current().camera(), 1, view);
    double x = (sample.screenX() - width / 2) / view.scaleX;
    double y = (sample.screenY() - height / 2) / view.scaleX;
    double cos = Trig.cos(view.rotation);
    double sin = Trig.sin(view.rotation);
    sample.setWorldPointer(view.x + x * cos - y * sin, view.y + x * sin + y * cos);
  }
}
