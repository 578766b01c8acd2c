package ricochet.bench;

import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Supplier;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import ricochet.bench.drawing.Drawing;
import ricochet.bench.drawing.Sparks;
import ricochet.bench.ecs.EcsScenes;
import ricochet.bench.motion.MotionScenes;

/**
 * A row of the results.
 *
 * @param target how many times faster than the fastest peer Ricochet is meant to be
 * @param countedSteps the opening steps over which the contenders' counts are compared
 * @param contenders by name, Ricochet first
 */
public record Scene(
    String name, double target, int countedSteps, Map<String, Supplier<Contender>> contenders) {
  static List<Scene> all() {
    return Stream.of(
            collisions(),
            MotionScenes.all(),
            List.of(Chase.scene()),
            EcsScenes.all(),
            List.of(Sparks.scene()),
            Drawing.scenes())
        .flatMap(List::stream)
        .toList();
  }

  private static List<Scene> collisions() {
    return List.of(
        collision("swarm-10k", 8, 60, () -> Layout.swarm(10_000)),
        collision("swarm-100k", 8, 10, () -> Layout.swarm(100_000)),
        collision("mixed-10k", 6, 40, Layout::mixed),
        collision("level", 4, 300, Layout::level),
        collision("bullets", 20, 20, Layout::bullets),
        collision("rays", 15, 2, Layout::rays),
        collision("sizes", 3, 60, Layout::sizes),
        collision("clumps", 3, 30, Layout::clumps),
        collision("churn", 3, 30, Layout::churn),
        collision("look", 3, 30, Layout::look));
  }

  static Scene named(String name) {
    for (Scene scene : all()) {
      if (scene.name.equals(name)) {
        return scene;
      }
    }
    String names = all().stream().map(Scene::name).collect(Collectors.joining(", "));
    throw new IllegalArgumentException("There is no scene \"" + name + "\". Choose from: " + names);
  }

  /** Builds the scene's opening state in one contender. */
  Contender open(String contender) {
    Supplier<Contender> maker = contenders.get(contender);
    if (maker == null) {
      throw new IllegalArgumentException(
          name + " has no contender \"" + contender + "\". Choose from: " + contenders.keySet());
    }
    return maker.get();
  }

  private static Scene collision(String name, double target, int steps, Supplier<Layout> layout) {
    Scene scene = new Scene(name, target, steps, new LinkedHashMap<>());
    scene.contenders.put(Contender.RICOCHET, () -> new RicochetCollisions(layout.get()));
    scene.contenders.put("jbox2d", () -> new Jbox2dCollisions(layout.get()).start());
    scene.contenders.put("dyn4j", () -> new Dyn4jCollisions(layout.get()).start());
    return scene;
  }
}
