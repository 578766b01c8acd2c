package ricochet.collision;

import com.google.common.collect.ImmutableMap;
import ricochet.collision.internal.Channels;
import ricochet.internal.util.Check;

/** Builds the immutable response tables of colliders and filters. */
final class ResponseTables {
  private ResponseTables() {}

  static ImmutableMap<String, Response> with(
      ImmutableMap<String, Response> table, Response response, String... channels) {
    Check.given(response, "The response");
    if (table.isEmpty() && channels.length == 1) {
      return ImmutableMap.of(Channels.name(channels[0]), response);
    }
    ImmutableMap.Builder<String, Response> changed = ImmutableMap.builder();
    changed.putAll(table);
    for (String channel : channels) {
      changed.put(Channels.name(channel), response);
    }
    return changed.buildKeepingLast();
  }
}
