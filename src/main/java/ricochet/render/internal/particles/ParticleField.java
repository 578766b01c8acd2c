package ricochet.render.internal.particles;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.SplittableRandom;
import org.jspecify.annotations.Nullable;
import ricochet.ecs.World;
import ricochet.ecs.internal.Stage;
import ricochet.ecs.internal.WorldContext;
import ricochet.render.internal.raster.Canvas;
import ricochet.spatial.internal.Pose;

/**
 * A world's particles. It is made for the first of them, and touches nothing that a game can hash:
 * no entity, event, timer or shared chance.
 */
public final class ParticleField {
  /** The most particles in a world. Those that would exceed it are not started. */
  public static final int MOST = 200_000;

  /** The length of a step, in seconds. */
  public final double dt;

  /** What starts particles in every step. */
  public final Set<Runnable> streams = new LinkedHashSet<>();

  private final Map<List<@Nullable Object>, ParticlePool> pools = new LinkedHashMap<>();
  private final SplittableRandom random = new SplittableRandom(1);
  private final Pose between = new Pose();
  private int count;

  /** Whether they moved in the last step, and so are drawn on their way. */
  private boolean moved;

  /** The pools that this frame has still to draw, the lowest layer last. */
  private final List<ParticlePool> undrawn = new ArrayList<>();

  private ParticleField(WorldContext world) {
    dt = 1 / world.engine().stepsPerSecond;
    world.addStage(Stage.END, () -> step(world.isStepPaused()));
  }

  /** Returns a world's field, making it if need be. */
  public static ParticleField of(World world) {
    WorldContext.of(world).checkThread();
    ParticleField field = find(world);
    return field != null
        ? field
        : world.provide(ParticleField.class, new ParticleField(WorldContext.of(world)));
  }

  /** Returns a world's field, or null if it never had a particle. */
  public static @Nullable ParticleField find(World world) {
    return WorldContext.of(world).findService(ParticleField.class);
  }

  /** Returns a number from 0 to 1, from the particles' own chance. */
  public double chance() {
    return random.nextDouble();
  }

  /** Returns how many there are. */
  public int count() {
    return count;
  }

  /** Starts so many at once. */
  public void burst(Recipe recipe, Pose at, int wanted) {
    emit(recipe, at, at, wanted, 0);
  }

  /** Starts so many evenly through this step, from what moved between two poses in it. */
  public void stream(Recipe recipe, Pose from, Pose to, int wanted) {
    emit(recipe, from, to, wanted, dt);
  }

  /** Call this at the start of a frame, and then {@link #drawBelow} for each layer upwards. */
  public void beginFrame() {
    undrawn.clear();
    pools.values().forEach(pool -> undrawn.add(0, pool));
    undrawn.sort(Comparator.<ParticlePool>comparingInt(pool -> pool.style.layer).reversed());
  }

  /** Draws the particles of the layers below this one, unless this frame has done so. */
  public void drawBelow(long layer, Canvas canvas) {
    while (!undrawn.isEmpty() && undrawn.get(undrawn.size() - 1).style.layer < layer) {
      float back = moved ? (float) ((1 - canvas.alpha()) * dt) : 0;
      undrawn.remove(undrawn.size() - 1).draw(canvas, back);
    }
  }

  private void emit(Recipe recipe, Pose from, Pose to, int wanted, double seconds) {
    int started = Math.min(wanted, MOST - count);
    if (started == 0) {
      return;
    }
    ParticlePool pool = pools.computeIfAbsent(recipe.style(), unused -> new ParticlePool(recipe));
    between.scaleX = to.scaleX;
    between.scaleY = to.scaleY;
    for (int i = 0; i < started; i++) {
      double share = (double) i / started;
      between.x = from.x + (to.x - from.x) * share;
      between.y = from.y + (to.y - from.y) * share;
      between.rotation = from.rotation + (to.rotation - from.rotation) * share;
      pool.add(recipe, between, share * seconds, random);
    }
    count += started;
  }

  private void step(boolean paused) {
    moved = !paused;
    if (paused) {
      return;
    }
    streams.forEach(Runnable::run);
    count = 0;
    for (ParticlePool pool : pools.values()) {
      pool.step((float) dt);
      count += pool.count;
    }
    pools.values().removeIf(pool -> pool.count == 0);
  }
}
