package ricochet.actor;

import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.List;
import ricochet.ecs.internal.EcsAccess;
import ricochet.ecs.internal.Engine;
import ricochet.ecs.internal.WorldContext;

/** The lives of a level's controllers, in the order in which they joined. */
final class ControllerLifecycle {
  private final RunningLevel level;
  private final Engine engine;
  private final List<Controller> joined = new ArrayList<>();
  private final ArrayDeque<Controller> waiting = new ArrayDeque<>();
  private boolean anyEnded;

  /** How many had joined when the step began. The others first tick in the next. */
  private int due;

  ControllerLifecycle(RunningLevel level, Engine engine) {
    this.level = level;
    this.engine = engine;
  }

  /** Takes a controller into the level, unless it is in one. */
  void join(Controller controller) {
    if (controller.home != null || WorldContext.of(level.world()).isClosed()) {
      return;
    }
    controller.home = level;
    joined.add(controller);
    EcsAccess.GET.begin(controller, engine);
    if (level.actorLifecycle.isPlacing()) {
      waiting.add(controller);
    } else {
      begin(controller);
    }
  }

  void beginWaiting() {
    while (!waiting.isEmpty()) {
      begin(waiting.remove());
    }
  }

  void startStep() {
    if (anyEnded) {
      joined.removeIf(controller -> controller.ended);
      anyEnded = false;
    }
    due = joined.size();
  }

  void tick(float dt, boolean paused) {
    for (int i = 0; i < due; i++) {
      Controller controller = joined.get(i);
      try {
        if (!paused || controller.ignoresPause) {
          controller.runStep(dt);
        }
      } catch (Throwable thrown) {
        engine.guard.record(thrown);
      }
    }
  }

  /** Tells the mode of a player's death, or ends a controller that was there only for this pawn. */
  void pawnEnded(Pawn pawn) {
    Controller controller = pawn.controller;
    if (controller == null) {
      return;
    }
    PlayerState player = controller.seat;
    if (player != null && !controller.ended) {
      engine.guard.run(() -> level.mode().pawnDied(player, pawn));
    } else if (controller.pawn() == null) {
      end(controller, EndReason.DESTROYED);
    }
    pawn.controller = null;
  }

  /** Lets go of a pawn whose end is no death. */
  void pawnDiscarded(Pawn pawn) {
    Controller controller = pawn.controller;
    if (controller != null) {
      if (controller.seat == null) {
        end(controller, EndReason.LEVEL_CLOSED);
      }
      controller.unpossess();
    }
  }

  void endAll() {
    joined.forEach(controller -> end(controller, EndReason.LEVEL_CLOSED));
  }

  private void begin(Controller controller) {
    engine.guard.run(
        () -> {
          controller.begun = true;
          controller.beginPlay();
        });
  }

  private void end(Controller controller, EndReason reason) {
    if (!controller.ended) {
      controller.ended = true;
      anyEnded = true;
      if (controller.begun) {
        engine.guard.run(() -> controller.endPlay(reason));
      }
      EcsAccess.GET.end(controller);
    }
  }
}
