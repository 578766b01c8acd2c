package ricochet.spatial;

import org.jspecify.annotations.Nullable;
import ricochet.ecs.Entity;
import ricochet.ecs.World;
import ricochet.ecs.internal.Stage;
import ricochet.ecs.internal.Watcher;
import ricochet.ecs.internal.WorldContext;
import ricochet.event.internal.Guard;
import ricochet.geometry.Bounds;
import ricochet.internal.util.Check;
import ricochet.spatial.internal.MoveListener;
import ricochet.spatial.internal.SpaceContext;
import ricochet.spatial.internal.Wraps;

/** A level's bounds and camera. */
final class Space implements SpaceContext {
  final Guard guard;
  private final Wrapping wrapping = new Wrapping(this);
  private final Movement movement;
  private final Camera camera;
  private Bounds bounds;
  private boolean boundsChosen;
  @Nullable MoveListener listener;

  /** Changes when a step starts, so a transform can tell whether it has changed since. */
  int stamp;

  /** The thread that is running a step, or null between steps. */
  @Nullable Thread stepper;

  Space(World world, double screenWidth, double screenHeight) {
    WorldContext context = WorldContext.of(world);
    guard = context.engine().guard;
    bounds = Bounds.of(0, 0, screenWidth, screenHeight);
    camera = new Camera(guard, screenWidth, screenHeight);
    context.watch(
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
    double dt = 1 / context.engine().stepsPerSecond;
    context.addStage(
        Stage.START,
        () -> {
          stamp++;
          stepper = Thread.currentThread();
        });
    context.addStage(
        Stage.END,
        () -> {
          camera.step(context.isStepPaused() ? 0 : dt);
          camera.shake.step(dt);
          stepper = null;
        });
    camera.view.enter(this);
    context.watch(ScreenWrap.class, wrapping);
    movement = new Movement(world, wrapping);
    world.addSystem(movement);
  }

  @Override
  public void leaveMovementTo(Class<?> type) {
    movement.leaveOut(type);
  }

  @Override
  public void listen(MoveListener listener) {
    this.listener = listener;
  }

  @Override
  public Wraps wraps() {
    return wrapping;
  }

  @Override
  public Bounds bounds() {
    return bounds;
  }

  @Override
  public void setBounds(Bounds bounds) {
    guard.checkThread();
    this.bounds = Check.given(bounds, "The bounds");
    boundsChosen = true;
  }

  @Override
  public Camera camera() {
    return camera;
  }

  @Override
  public void resize(double screenWidth, double screenHeight) {
    if (camera.resize(screenWidth, screenHeight) && !boundsChosen) {
      bounds = Bounds.of(0, 0, screenWidth, screenHeight);
    }
  }
}
