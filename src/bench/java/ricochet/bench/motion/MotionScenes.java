package ricochet.bench.motion;

import java.util.LinkedHashMap;
import java.util.List;
import java.util.function.Supplier;
import ricochet.bench.Contender;
import ricochet.bench.Scene;

/** Lists the scenes of movers and bodies, with their contenders and targets. */
public final class MotionScenes {
  private MotionScenes() {}

  public static List<Scene> all() {
    // These iterations keep JBox2D's overlap just within the scenes' limit.
    Scene horde = horde("horde", 2_000, 400, 5);
    horde.contenders().put("dyn4j", () -> new Dyn4jHorde(2_000).start());
    return List.of(
        walkers("movers", 1, Walkers::onTiles),
        walkers("movers-crowd", 1, Walkers::crowd),
        horde,
        horde("horde-10k", 10_000, 700, 18));
  }

  private static Scene walkers(String name, double target, Supplier<Walkers> walkers) {
    Scene scene = new Scene(name, target, 300, new LinkedHashMap<>());
    scene.contenders().put(Contender.RICOCHET, () -> new RicochetWalkers(walkers.get()));
    scene.contenders().put("dyn4j", () -> new Dyn4jWalkers(walkers.get()));
    return scene;
  }

  /** The counted steps are those in which the crowd packs. */
  private static Scene horde(String name, int size, int steps, int iterations) {
    Scene scene = new Scene(name, 3, steps, new LinkedHashMap<>());
    scene.contenders().put(Contender.RICOCHET, () -> new RicochetHorde(size).start());
    scene.contenders().put("jbox2d", () -> new Jbox2dHorde(size, iterations).start());
    return scene;
  }
}
