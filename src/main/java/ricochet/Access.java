package ricochet;

import java.nio.file.Path;
import java.util.Objects;
import org.jspecify.annotations.Nullable;
import ricochet.data.internal.replay.Replay;
import ricochet.data.internal.replay.ReplayReader;
import ricochet.geometry.Bounds;
import ricochet.input.internal.InputFeed;
import ricochet.internal.GameAccess;
import ricochet.internal.host.Launch;
import ricochet.internal.util.Names;

/** Opens this package to the launcher and the test kit. */
final class Access implements GameAccess {
  @Override
  public long prepareReplay(Launch launch, Class<?> sketch, Path file) {
    Replay replay = ReplayReader.read(file, Names.of(sketch));
    Replay.Setup setup = replay.setup();
    launch.setReplay(file, setup.width(), setup.height()).setSetupSeed(setup.setupSeed());
    return replay.steps();
  }

  @Override
  public void playOut(Game game, long lastStep, Runnable frame) {
    if (game.simulation.replays.playback == null) {
      throw new IllegalStateException(
          "This game has no replay. Start it with startReplay, or with GameOptions.withReplay.");
    }
    game.simulation.replays.playOut(lastStep, frame);
  }

  @Override
  public Saved saveRecording(Game game, Path file) {
    game.simulation.engine.guard.claim();
    return game.simulation.replays.rescue(file, /* crashed= */ false);
  }

  @Override
  public Saved saveCrash(Game game, Throwable crash, @Nullable Path file) {
    return Objects.requireNonNull(game.cues).saveCrash(crash, file);
  }

  @Override
  public InputFeed feed(Game game) {
    return game.simulation.feed;
  }

  @Override
  public void settle(Game game) {
    game.simulation.director.settle();
  }

  @Override
  public void draw(Game game) {
    game.loop.draw(1);
  }

  @Override
  public Bounds screen(GameOptions options) {
    return Bounds.of(0, 0, options.width, options.height);
  }

  @Override
  public long seed(GameOptions options) {
    return options.seed.orElse(Game.SEED_WITHOUT_SKETCH);
  }
}
