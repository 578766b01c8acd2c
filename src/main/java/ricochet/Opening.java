package ricochet;

import java.nio.file.Path;
import java.util.OptionalLong;
import org.jspecify.annotations.Nullable;
import processing.core.PApplet;
import ricochet.data.internal.replay.Replay;
import ricochet.data.internal.replay.ReplayReader;
import ricochet.internal.host.Launch;
import ricochet.internal.util.AssetFinder;
import ricochet.internal.util.Names;

/**
 * How a game begins: what its options, its launcher and any replay settle between them.
 *
 * @param hashesState whether the periodic hashes cover the state, and not only the events
 * @param file the replay's, if there is one
 */
record Opening(
    Replay.Setup setup, boolean hashesState, @Nullable Path file, @Nullable Replay replay) {
  /** Settles it, and seeds the sketch's {@code random} and {@code noise} to match. */
  static Opening of(
      @Nullable PApplet sketch, GameOptions options, Launch launch, AssetFinder files) {
    String name = sketch == null || launch.blank() ? Replay.NO_SKETCH : Names.of(sketch.getClass());
    // The launcher's replay is for the sketch's first game only.
    Path file = launch.game() == null ? launch.replay() : null;
    if (file == null && options.replay != null) {
      file = files.find(options.replay);
    }
    Replay replay = file == null ? null : ReplayReader.read(file, name);
    OptionalLong given = launch.seed().isPresent() ? launch.seed() : options.seed;
    Replay.Setup setup;
    if (replay != null) {
      setup = replay.setup();
    } else {
      long seed =
          given.orElseGet(() -> sketch == null ? Game.SEED_WITHOUT_SKETCH : drawSeed(sketch));
      setup =
          new Replay.Setup(
              name,
              seed,
              launch.setupSeed().orElse(seed),
              options.stepsPerSecond,
              sketch == null ? options.width : sketch.width,
              sketch == null ? options.height : sketch.height);
    }
    if (sketch != null) {
      sketch.randomSeed(setup.seed());
      if (given.isPresent()) {
        sketch.noiseSeed(setup.seed());
      } else if (!Launch.hasNoise(sketch)) {
        sketch.noiseSeed(setup.setupSeed());
      }
    }
    return new Opening(setup, launch.hashesState() || options.recording != null, file, replay);
  }

  /** From the sketch's own chance, so that a sketch that called {@code randomSeed} repeats. */
  private static long drawSeed(PApplet sketch) {
    int bits = 24; // all that a float holds
    return (long) sketch.random(1 << bits) << bits | (long) sketch.random(1 << bits);
  }
}
