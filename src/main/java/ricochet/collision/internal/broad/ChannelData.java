package ricochet.collision.internal.broad;

import java.util.ArrayList;
import java.util.List;
import ricochet.collision.Response;

/** One channel in one world, and the filters that concern it. */
final class ChannelData {
  final String name;

  /** The linked filters that are on it. */
  final List<FilterData> members = new ArrayList<>();

  /** The linked filters that do not ignore it. */
  final List<FilterData> askers = new ArrayList<>();

  /** The strongest answer to this channel so far, from a collider or the channels file. */
  Response strongestAnswer = Response.IGNORE;

  /** Whether a collider has ever been on it. */
  boolean used;

  ChannelData(String name) {
    this.name = name;
  }

  /** Forgets its filters, which another channels file has outdated. */
  void unlink() {
    members.clear();
    askers.clear();
    strongestAnswer = Response.IGNORE;
  }
}
