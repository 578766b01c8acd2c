package ricochet.collision;

import com.google.common.collect.ImmutableMap;
import java.text.Normalizer;
import ricochet.internal.util.Check;

/** Builds the immutable response tables of colliders and filters. */
final class Tables {
  private Tables() {}

  /** Checks a channel's name and spells its accents one way, as files are read. */
  static String name(String channel) {
    Check.name(channel, "A channel's name");
    for (int i = 0; i < channel.length(); i++) {
      if (channel.charAt(i) > 127) {
        return Normalizer.normalize(channel, Normalizer.Form.NFC);
      }
    }
    return channel;
  }

  static ImmutableMap<String, Response> with(
      ImmutableMap<String, Response> table, Response response, String... channels) {
    Check.given(response, "The response");
    if (table.isEmpty() && channels.length == 1) {
      return ImmutableMap.of(name(channels[0]), response);
    }
    ImmutableMap.Builder<String, Response> changed = ImmutableMap.builder();
    changed.putAll(table);
    for (String channel : channels) {
      changed.put(name(channel), response);
    }
    return changed.buildKeepingLast();
  }
}
