package ricochet.spatial;

import org.jspecify.annotations.Nullable;
import ricochet.ecs.Entity;
import ricochet.ecs.World;
import ricochet.ecs.internal.EcsAccess;
import ricochet.ecs.internal.Stage;
import ricochet.ecs.internal.Watcher;
import ricochet.event.internal.Guard;
import ricochet.geometry.Bounds;
import ricochet.internal.util.Check;
import ricochet.spatial.internal.MoveListener;

/** A level's bounds and camera. */
final class Space {
  final Guard guard;
  final Movement movement;
  private final Camera camera;
  private Bounds bounds;
  private boolean boundsChosen;
  @Nullable MoveListener listener;

  /** Changes when a step starts, so a transform can tell whether it has changed since. */
  int stamp;

  boolean stepping;

  Space(World world, double screenWidth, double screenHeight) {
    EcsAccess ecs = EcsAccess.GET;
    guard = ecs.engine(world).guard;
    bounds = Bounds.of(0, 0, screenWidth, screenHeight);
    camera = new Camera(guard, screenWidth, screenHeight);
    ecs.watch(
        world,
        Transform.class,
        new Watcher<>() {
          @Override
          public void attached(Entity entity, Transform transform) {
            transform.enter(Space.this);
          }

          @Override
          public void detached(Entity entity, Transform transform) {
            transform.enter(null);
          }
        });
    double dt = 1 / ecs.engine(world).stepsPerSecond;
    ecs.addStage(
        world,
        Stage.START,
        () -> {
          stamp++;
          stepping = true;
        });
    ecs.addStage(
        world,
        Stage.END,
        () -> {
          camera.step(ecs.isStepPaused(world) ? 0 : dt);
          stepping = false;
        });
    camera.view.enter(this);
    movement = new Movement(world, this);
    world.addSystem(movement);
  }

  /** Returns the space of a world. */
  static Space of(World world) {
    return world.service(Space.class);
  }

  /** Returns the level's bounds: the screen, unless they were set. Things may lie outside them. */
  Bounds bounds() {
    return bounds;
  }

  /** Sets the level's bounds, at which {@link ScreenWrap} wraps. */
  void setBounds(Bounds bounds) {
    guard.checkThread();
    this.bounds = Check.given(bounds, "The bounds");
    boundsChosen = true;
  }

  /** Returns the level's camera. */
  Camera camera() {
    return camera;
  }

  void resize(double screenWidth, double screenHeight) {
    if (camera.resize(screenWidth, screenHeight) && !boundsChosen) {
      bounds = Bounds.of(0, 0, screenWidth, screenHeight);
    }
  }
}
