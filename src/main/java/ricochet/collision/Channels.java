package ricochet.collision;

import com.google.common.collect.ImmutableMap;
import java.util.List;
import java.util.Map;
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
    tables.forEach((name, table) -> copy.put(Tables.name(name), ImmutableMap.copyOf(table)));
    Channels channels = new Channels(copy.buildOrThrow());
    tables.values().forEach(table -> table.keySet().forEach(channels::check));
    return channels;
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
    return response(a, b).orStronger(response(b, a));
  }

  Map<String, Response> table(String name) {
    Map<String, Response> table = tables.get(name);
    return table == null ? Map.of() : table;
  }

  void check(String name) {
    if (!tables.containsKey(name) && !name.equals(DEFAULT)) {
      throw new IllegalArgumentException(
          "The channels file has no channel \"%s\".%s Correct the name, or add it to the file."
              .formatted(name, Names.suggest(name, names())));
    }
  }
}
