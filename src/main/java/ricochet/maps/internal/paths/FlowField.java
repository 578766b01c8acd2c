package ricochet.maps.internal.paths;

import java.util.Arrays;
import ricochet.internal.util.Ints;

/**
 * The distance of every node from one goal, by Dijkstra's search with buckets in place of a heap. A
 * bucket is as wide as the shortest link, so no node can improve another of its own bucket and the
 * result is exact. The search goes only as far as it has been asked, which changes no answer.
 */
final class FlowField {
  static final int NONE = -1;
  static final float NO_WAY = Float.POSITIVE_INFINITY;

  private final Lattice lattice;
  private final float[] costs;

  /** A ring, indexed by the whole part of a cost. */
  private final Ints[] buckets;

  private int goal = NONE;
  private long revision;
  private int bucket;
  private int waiting;

  FlowField(Lattice lattice) {
    this.lattice = lattice;
    costs = new float[lattice.size()];
    float longest = 0;
    for (float length : lattice.lengths) {
      longest = Math.max(longest, length);
    }
    buckets = new Ints[Integer.highestOneBit((int) longest + 2) * 2];
    Arrays.setAll(buckets, i -> new Ints());
  }

  int goal() {
    return goal;
  }

  /** Starts again, unless it is already for this goal and the lattice as it is. */
  void aimAt(int node) {
    if (node != goal || revision != lattice.revision) {
      goal = node;
      revision = lattice.revision;
      Arrays.fill(costs, NO_WAY);
      for (Ints nodes : buckets) {
        nodes.size = 0;
      }
      costs[node] = 0;
      buckets[0].add(node);
      bucket = 0;
      waiting = 1;
    }
  }

  /** Returns a node's distance from the goal in the lattice's units, or {@link #NO_WAY}. */
  float cost(int node) {
    while (waiting > 0 && costs[node] >= bucket + 1) {
      settleBucket();
    }
    return costs[node];
  }

  /** Returns the next node on the way from one that has a way, or the goal itself from there. */
  int next(int node) {
    int best = node;
    float least = cost(node) == 0 ? 0 : NO_WAY;
    for (int links = lattice.links(node); links != 0; links &= links - 1) {
      int d = Integer.numberOfTrailingZeros(links);
      float through = costs[node + lattice.offsets[d]] + lattice.lengths[d];
      if (through < least) {
        least = through;
        best = node + lattice.offsets[d];
      }
    }
    return best;
  }

  private void settleBucket() {
    float[] costs = this.costs;
    int[] offsets = lattice.offsets;
    float[] lengths = lattice.lengths;
    int mask = buckets.length - 1;
    Ints nodes = buckets[bucket & mask];
    for (int i = 0; i < nodes.size; i++) {
      int node = nodes.items[i];
      float cost = costs[node];
      if (cost < bucket) {
        continue; // It found a shorter way, and was settled in an earlier bucket.
      }
      for (int links = lattice.links(node); links != 0; links &= links - 1) {
        int d = Integer.numberOfTrailingZeros(links);
        int other = node + offsets[d];
        float through = cost + lengths[d];
        float before = costs[other];
        if (through < before) {
          costs[other] = through;
          if (before >= (int) through + 1) {
            buckets[(int) through & mask].add(other);
            waiting++;
          }
        }
      }
    }
    waiting -= nodes.size;
    nodes.size = 0;
    bucket++;
  }
}
