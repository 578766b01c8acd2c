package ricochet.internal.warnings;

import static java.util.stream.Collectors.joining;

import java.util.LinkedHashSet;
import java.util.Set;
import org.jspecify.annotations.Nullable;
import ricochet.actor.RunningLevel;
import ricochet.ecs.World;
import ricochet.ecs.internal.Warnings;
import ricochet.ecs.internal.WorldContext;
import ricochet.internal.util.Names;

/** Actors that {@code setup} spawned in the game's first, empty level, and that went with it. */
final class LevelMistakes {
  private static final String BUILDER = "game.open(Level.of(level -> level.spawn(...)))";

  private final Warnings warnings;

  /** Emptied once it is known what became of them. */
  private final Set<Class<?>> fromSetup = new LinkedHashSet<>();

  private @Nullable World world;
  private String firstLevel = "";
  private int levels;
  private boolean firstPlayed;
  private long stepsInLevel;

  LevelMistakes(Warnings warnings) {
    this.warnings = warnings;
  }

  void opening(World next) {
    if (++levels == 2) {
      firstPlayed = stepsInLevel > 0;
    }
    world = next;
    stepsInLevel = 0;
  }

  void spawned(Class<?> type) {
    if (levels == 1 && stepsInLevel == 0) {
      if (fromSetup.add(type) && world != null) {
        firstLevel = RunningLevel.of(world).name();
      }
    } else if (levels > 1 && !fromSetup.isEmpty() && firstPlayed && fromSetup.contains(type)) {
      fromSetup.clear();
    }
  }

  void stepEnded() {
    stepsInLevel++;
    if (levels == 1 || fromSetup.isEmpty() || world == null) {
      return;
    }
    boolean restarted = RunningLevel.of(world).name().equals(firstLevel);
    if (!restarted && !firstPlayed) {
      warn("open() removed what was spawned before it (%s). Spawn in the level's builder: %s.");
    } else if (!restarted || (stepsInLevel == 1 && WorldContext.of(world).lastId() > 0)) {
      fromSetup.clear(); // The game went on to something else, or filled the level again.
    } else if (stepsInLevel >= Mistakes.PATIENCE
        && WorldContext.of(world).engine().timers.size() == 0) {
      warn(
          "restart() removed what setup() spawned (%s), and does not run setup() again. Spawn again"
              + " after game.restart() in draw() or keyPressed(), or use a builder: %s.");
    }
  }

  private void warn(String format) {
    String names = fromSetup.stream().limit(3).map(Names::of).collect(joining(", "));
    warnings.raise(format.formatted(names, BUILDER));
    fromSetup.clear();
  }
}
