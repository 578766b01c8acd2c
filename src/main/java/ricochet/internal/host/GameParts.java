package ricochet.internal.host;

import java.awt.Dimension;
import java.net.URL;
import java.nio.file.Path;
import java.security.CodeSource;
import java.util.OptionalLong;
import org.jspecify.annotations.Nullable;
import processing.core.PApplet;
import ricochet.audio.internal.AudioAccess;
import ricochet.data.Storage;
import ricochet.data.internal.replay.Replay;
import ricochet.data.internal.replay.ReplayReader;
import ricochet.data.internal.save.StorageAccess;
import ricochet.data.internal.save.Store;
import ricochet.ecs.internal.Engine;
import ricochet.internal.loop.FrameLoop;
import ricochet.internal.loop.GameFiles;
import ricochet.internal.loop.Screen;
import ricochet.internal.loop.Simulation;
import ricochet.internal.replay.Opening;
import ricochet.internal.util.AssetFinder;
import ricochet.internal.util.Names;
import ricochet.internal.warnings.Mistakes;

/** Builds the machinery of one game, and links it to the game's sketch if there is one. */
public final class GameParts {
  public final long seed;
  public final Simulation simulation;
  public final FrameLoop loop;
  public final Screen screen;
  public final GameFiles files;
  public final Store store;
  public final Storage storage;

  /** Like {@link #link}, null for a game with no sketch of its own. */
  public final @Nullable SketchCues cues;

  public final @Nullable SketchLink link;

  /** Null for a game with no sketch at all. */
  public final @Nullable GameWindow window;

  /** Whether a replay's file is playing or has played, whose saves are not the player's. */
  private final boolean borrowsSaves;

  public GameParts(@Nullable PApplet sketch, Settings settings, Launch launch) {
    AssetFinder finder = sketch == null ? new AssetFinder(Path.of("")) : finderOf(sketch);
    Opening opening = open(sketch, settings, launch, finder);
    seed = opening.setup().seed();
    Engine engine = new Engine(seed, opening.setup().stepsPerSecond());
    engine.warnings.setEnabled(!launch.forPlayers());
    if (sketch != null && EditorLink.runs(sketch)) {
      finder.onOutsideData = file -> engine.warnings.raise(EditorLink.lostOnExport(file));
    } else {
      finder.onOutsideData = launch.onRead;
    }
    screen = new Screen(sketch, finder, engine.warnings);
    Mistakes mistakes = new Mistakes(engine, launch.blank() ? null : sketch);
    boolean audible = sketch != null && !launch.headless();
    simulation =
        new Simulation(
            engine,
            AudioAccess.INSTANCE.open(finder, engine.guard, engine.events::postCosmetic, audible),
            opening,
            world -> {
              screen.install(world);
              mistakes.install(world);
            });
    mistakes.channels = simulation::channels;
    store =
        StorageChoice.open(
            sketch, settings, launch, opening.replay(), simulation.replays.recorder::stored);
    storage = StorageAccess.GET.newStorage(store, simulation.director, engine.guard);
    simulation.provide(Storage.class, storage);
    files = new GameFiles(finder, simulation, screen);
    loop = new FrameLoop(simulation, screen, sketch != null && !launch.hosted());
    loop.debugKeys.setEnabled(!launch.forPlayers());
    loop.lastStep = launch.lastStep();
    if (settings.recording != null) {
      simulation.replays.saveAtEnd(finder.placeToSave(settings.recording));
    }
    screen.setOverlay(launch.overlay() && launch.rerun == null);
    files.onWrite = launch.onWrite;
    borrowsSaves = launch.replay() != null || settings.replay != null;
    if (launch.rerun != null) {
      setUnseen(true);
    }
    Dimension opened = new Dimension(opening.setup().windowWidth(), opening.setup().windowHeight());
    window =
        sketch == null
            ? null
            : new GameWindow(sketch, settings, launch, simulation, screen, opened);
    launch.window = window;
    if (sketch == null || window == null || launch.blank()) {
      cues = null;
      link = null;
    } else {
      cues = new SketchCues(sketch, simulation.replays, window);
      link =
          SketchLink.connect(
              sketch,
              simulation.feed,
              window,
              new SketchEvents(simulation, loop, cues, window, mistakes));
      if (!launch.hosted()) {
        Crashes.watch(sketch, loop, engine.guard, cues);
      }
    }
  }

  /** While on, the game makes no sound and writes nothing: what it does has been done before. */
  public void setUnseen(boolean unseen) {
    AudioAccess.INSTANCE.setUnheard(simulation.director.services().audio(), unseen);
    store.setDetached(unseen || borrowsSaves);
    files.writesNothing = unseen;
  }

  private static AssetFinder finderOf(PApplet sketch) {
    Path folder = Path.of(sketch.sketchPath());
    // Processing's dataPath throws for a class that came from no file.
    CodeSource source = sketch.getClass().getProtectionDomain().getCodeSource();
    URL location = source == null ? null : source.getLocation();
    boolean fromFile = location != null && location.getProtocol().equals("file");
    Path data = fromFile ? Path.of(sketch.dataPath("")) : folder.resolve("data");
    return new AssetFinder(folder, data, sketch.getClass().getClassLoader());
  }

  /** Settles how the game begins, and seeds the sketch's {@code random} and {@code noise}. */
  private static Opening open(
      @Nullable PApplet sketch, Settings settings, Launch launch, AssetFinder files) {
    String name = sketch == null || launch.blank() ? Replay.NO_SKETCH : Names.of(sketch.getClass());
    // The launcher's replay is for the sketch's first game only.
    Path file = launch.game() == null ? launch.replay() : null;
    boolean inputsOnly = launch.inputsOnly();
    if (file == null && settings.replay != null) {
      inputsOnly = settings.inputsOnly;
      file = files.find(settings.replay);
    }
    // A recording is that of the last game that setup made.
    Rerun rerun =
        sketch != null && (sketch.frameCount == 0 || launch.game() == null) ? launch.rerun : null;
    if (rerun != null) {
      file = rerun.playsOn() && file != null ? file : Path.of("of this run");
      inputsOnly = !rerun.checked();
    }
    Replay replay =
        rerun != null ? rerun.replay() : file == null ? null : ReplayReader.read(file, name);
    OptionalLong given = launch.seed().isPresent() ? launch.seed() : settings.seed;
    Dimension design = GameWindow.designSize(sketch, settings);
    if (settings.wholeScale && design == null) {
      throw new IllegalArgumentException(
          "withWholeNumberScale() has no size to scale. Add withDesignSize(width, height).");
    }
    Replay.Setup setup;
    if (replay != null && (rerun == null || !rerun.edited())) {
      setup = replay.setup();
    } else {
      // Edited code keeps the recording's seed, unless it names its own and plays no replay's file.
      long seed =
          replay != null && (given.isEmpty() || launch.replay() != null)
              ? replay.setup().seed()
              : given.orElseGet(
                  () -> sketch == null ? Settings.SEED_WITHOUT_SKETCH : drawSeed(sketch));
      Dimension window =
          sketch == null
              ? new Dimension(settings.width, settings.height)
              : new Dimension(sketch.width, sketch.height);
      Dimension screen = design == null ? window : design;
      setup =
          new Replay.Setup(
              name,
              seed,
              launch.setupSeed().orElse(seed),
              settings.stepsPerSecond,
              screen.width,
              screen.height,
              window.width,
              window.height);
    }
    if (sketch != null) {
      sketch.randomSeed(setup.seed());
      if (given.isPresent()) {
        sketch.noiseSeed(setup.seed());
      } else if (!SketchInternals.hasNoise(sketch)) {
        sketch.noiseSeed(setup.setupSeed());
      }
    }
    return new Opening(
        setup, launch.hashesState() || settings.recording != null, file, replay, inputsOnly);
  }

  /** From the sketch's own chance, so that a sketch that called {@code randomSeed} repeats. */
  private static long drawSeed(PApplet sketch) {
    int bits = 24; // all that a float holds
    return (long) sketch.random(1 << bits) << bits | (long) sketch.random(1 << bits);
  }
}
