package ricochet.collision.internal;

import com.google.common.collect.ImmutableMap;
import java.text.Normalizer;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import ricochet.collision.Response;
import ricochet.internal.util.Check;
import ricochet.internal.util.Names;

/** The channels of a game, each with its default table. Immutable. */
public final class Channels {
  /** The channel of a collider that names none. It needs no declaration. */
  public static final String DEFAULT = "default";

  private final ImmutableMap<String, ImmutableMap<String, Response>> tables;

  private Channels(ImmutableMap<String, ImmutableMap<String, Response>> tables) {
    this.tables = tables;
  }

  /** Takes each channel's table; fails if a table names a channel that is not declared. */
  public static Channels of(Map<String, Map<String, Response>> tables) {
    ImmutableMap.Builder<String, ImmutableMap<String, Response>> copy = ImmutableMap.builder();
    tables.forEach((name, table) -> copy.put(name(name), ImmutableMap.copyOf(table)));
    Channels channels = new Channels(copy.buildOrThrow());
    tables.values().forEach(table -> table.keySet().forEach(channels::check));
    return channels;
  }

  /** Checks a channel's name and spells its accents one way, as files are read. */
  public static String name(String channel) {
    Check.name(channel, "A channel's name");
    for (int i = 0; i < channel.length(); i++) {
      if (channel.charAt(i) > 127) {
        return Normalizer.normalize(channel, Normalizer.Form.NFC);
      }
    }
    return channel;
  }

  /** Returns the declared names, in order. */
  public List<String> names() {
    return tables.keySet().asList();
  }

  /** Returns one side's answer: what channel {@code from} says to channel {@code to}. */
  public Response response(String from, String to) {
    check(from);
    check(to);
    return table(from).getOrDefault(to, Response.IGNORE);
  }

  /** Returns how two channels meet: the stronger of their answers. */
  public Response resolve(String a, String b) {
    return Collections.max(List.of(response(a, b), response(b, a)));
  }

  /** Returns a channel's default table; empty if it declares none. */
  public Map<String, Response> table(String name) {
    Map<String, Response> table = tables.get(name);
    return table == null ? Map.of() : table;
  }

  /** Refuses a name that is not declared, suggesting the nearest. */
  public void check(String name) {
    if (!tables.containsKey(name) && !name.equals(DEFAULT)) {
      throw new IllegalArgumentException(
          "The channels file has no channel \"%s\".%s Correct the name, or add it to the file."
              .formatted(name, Names.suggest(name, names())));
    }
  }
}
