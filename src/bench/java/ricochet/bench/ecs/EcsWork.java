package ricochet.bench.ecs;

import java.util.Map;

/** What a step does to a world of entities that each have a transform and a speed. */
enum EcsWork {
  /** Moves every transform by its speed times dt. */
  ITERATE,
  /** Destroys the oldest batch and creates a new one. */
  CREATE,
  /**
   * Takes a shield from every tenth entity and gives one to the next. A run of neighbours would
   * empty a chunk in Dominion, whose queries stop at the first empty one.
   */
  TOGGLE;

  static final int ENTITIES = 100_000;
  static final int BATCH = 10_000;
  static final int BATCHES = ENTITIES / BATCH;
  static final float DT = 1f / 60;

  /** Returns the first slot of the batch that is replaced in a step. */
  static int batchStart(int step) {
    return (step % BATCHES) * BATCH;
  }

  /** Returns the x speed of the entity made in a slot in a step. It starts at x = 0. */
  static float speed(int slot, int step) {
    return (float) (slot % BATCHES + step);
  }

  /** Sums what a library's queries find, outside the timing. */
  static final class Census {
    private double moving;
    private double positions;
    private double speeds;
    private double shielded;
    private double shieldedSpeeds;

    void moving(double x, float speed) {
      moving++;
      positions += x;
      speeds += speed;
    }

    void shielded(float speed) {
      shielded++;
      shieldedSpeeds += speed;
    }

    Map<String, Double> counts() {
      return Map.of(
          "entities",
          moving,
          "sum of x",
          positions,
          "sum of speeds",
          speeds,
          "shielded",
          shielded,
          "sum of shielded speeds",
          shieldedSpeeds);
    }
  }
}
