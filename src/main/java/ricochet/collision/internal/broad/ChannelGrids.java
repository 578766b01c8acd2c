package ricochet.collision.internal.broad;

import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import ricochet.collision.Response;

/** One channel in one world: its grids, and the channels with which it may pair. */
final class ChannelGrids {
  /** Grid i has cells of 2 to the power i pixels; the last holds any float. */
  static final int SIZES = 131;

  final String name;

  /** The channels that some filter has linked with this one. Only these are searched for pairs. */
  final List<ChannelGrids> partners = new ArrayList<>();

  /** The grids that hold something. */
  final List<HashGrid> occupied = new ArrayList<>();

  private final List<HashGrid> grids = new ArrayList<>();
  private final Set<ChannelGrids> linked = new HashSet<>();

  /** The strongest answer to this channel so far, from a collider or the channels file. */
  Response strongestAnswer = Response.IGNORE;

  /** How many continuous colliders are on it. */
  int continuous;

  /** Whether a collider has ever been on it. */
  boolean used;

  ChannelGrids(String name) {
    this.name = name;
  }

  HashGrid grid(int level, boolean ofMovers, FatBoxes boxes) {
    for (int i = 0; i < grids.size(); i++) {
      if (grids.get(i).level == level && grids.get(i).ofMovers == ofMovers) {
        return grids.get(i);
      }
    }
    HashGrid grid = new HashGrid(this, level, ofMovers, boxes);
    grids.add(grid);
    return grid;
  }

  void link(ChannelGrids other) {
    if (linked.add(other)) {
      partners.add(other);
      other.link(this);
    }
  }

  /** Says whether a continuous collider may be swept against what is on this channel. */
  boolean isSweptAgainst() {
    for (int i = 0; i < partners.size(); i++) {
      if (partners.get(i).continuous > 0) {
        return true;
      }
    }
    return false;
  }
}
