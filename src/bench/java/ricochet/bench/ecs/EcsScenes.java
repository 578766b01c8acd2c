package ricochet.bench.ecs;

import java.util.LinkedHashMap;
import java.util.List;
import ricochet.bench.Contender;
import ricochet.bench.Scene;

/** Lists the scenes of the ECS, with their contenders and targets. */
public final class EcsScenes {
  private EcsScenes() {}

  public static List<Scene> all() {
    return List.of(
        ecs("ecs-iterate", 1, EcsWork.ITERATE),
        ecs("ecs-create", 0.5, EcsWork.CREATE),
        ecs("ecs-toggle", 0.8, EcsWork.TOGGLE));
  }

  private static Scene ecs(String name, double target, EcsWork work) {
    Scene scene = new Scene(name, target, 25, new LinkedHashMap<>());
    scene.contenders().put(Contender.RICOCHET, () -> new RicochetEcs(work));
    scene.contenders().put("artemis-odb", () -> new ArtemisEcs(work));
    scene.contenders().put("dominion", () -> new DominionEcs(work));
    return scene;
  }
}
