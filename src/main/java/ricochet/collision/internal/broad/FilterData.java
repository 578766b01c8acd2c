package ricochet.collision.internal.broad;

import java.util.ArrayList;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import ricochet.collision.Response;

/**
 * A channel with a table, resolved for one world and shared by all that have the same two. Those
 * meet exactly the same others, so they share grids, which a search takes or leaves whole.
 */
public final class FilterData {
  final ChannelData channelData;
  final Map<String, Response> own;

  /** The channels that it does not ignore, and its answer to each. */
  ChannelData[] asked = {};

  Response[] answers = {};

  /** Whether a collider has had it, so that its partners are known. */
  boolean linked;

  /** The filters that it meets, whichever side asks, and those of them that it blocks. */
  final List<FilterData> partners = new ArrayList<>();

  final List<FilterData> blockers = new ArrayList<>();

  /** The grids that hold something. */
  final List<HashGrid> occupied = new ArrayList<>();

  private final List<HashGrid> grids = new ArrayList<>();

  /** How many continuous colliders have it. */
  int continuous;

  FilterData(ChannelData channelData, Map<String, Response> own) {
    this.channelData = channelData;
    this.own = own;
  }

  Response answer(ChannelData to) {
    for (int i = 0; i < asked.length; i++) {
      if (asked[i] == to) {
        return answers[i];
      }
    }
    return Response.IGNORE;
  }

  public Response resolve(FilterData other) {
    return stronger(answer(other.channelData), other.answer(channelData));
  }

  /** Returns the strongest response that it has with anything, whichever side asks for it. */
  public Response strongest() {
    Response strongest = channelData.strongestAnswer;
    for (Response answer : answers) {
      strongest = stronger(strongest, answer);
    }
    return strongest;
  }

  void link() {
    linked = true;
    channelData.members.add(this);
    Set<FilterData> met = new LinkedHashSet<>(channelData.askers);
    for (int i = 0; i < asked.length; i++) {
      met.addAll(asked[i].members);
      asked[i].askers.add(this);
      asked[i].strongestAnswer = stronger(asked[i].strongestAnswer, answers[i]);
    }
    for (FilterData other : met) {
      addPartner(other);
      if (!other.equals(this)) {
        other.addPartner(this);
      }
    }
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

  /** Says whether a continuous collider may be swept against what has this filter. */
  boolean isSweptAgainst() {
    for (int i = 0; i < partners.size(); i++) {
      if (partners.get(i).continuous > 0) {
        return true;
      }
    }
    return false;
  }

  private void addPartner(FilterData other) {
    partners.add(other);
    if (resolve(other) == Response.BLOCK) {
      blockers.add(other);
    }
  }

  private static Response stronger(Response a, Response b) {
    return a.compareTo(b) >= 0 ? a : b;
  }
}
