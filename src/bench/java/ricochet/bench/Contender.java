package ricochet.bench;

import java.util.Map;

/** One library playing one scene. */
public interface Contender {
  /** Our name in the results. */
  String RICOCHET = "ricochet";

  /** Plays one step. This is all that is timed. */
  void step();

  /** Returns named totals of the work done so far, on which a scene's contenders must agree. */
  Map<String, Double> counts();
}
