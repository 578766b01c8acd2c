package ricochet.collision;

import com.google.common.collect.ImmutableMap;
import java.util.Arrays;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;
import ricochet.collision.internal.Channels;

/** A world's channels and tables, and the channels file behind them. */
final class Profiles {
  private record Key(String channel, ImmutableMap<String, Response> table) {}

  private final Map<String, Layer> layers = new LinkedHashMap<>();
  private final Map<Key, Profile> profiles = new LinkedHashMap<>();
  private @Nullable Channels file;

  /** Things are spawned and queries asked in runs of a kind, so the last answer is kept. */
  private @Nullable Profile last;

  /** Returns the shared profile; refuses a name that the channels file lacks. */
  Profile of(String channel, ImmutableMap<String, Response> table) {
    Profile profile = last;
    if (profile != null && profile.layer.name.equals(channel) && profile.own.equals(table)) {
      return profile;
    }
    check(file, channel, table);
    profile = profiles.get(new Key(channel, table));
    if (profile == null) {
      profile = new Profile(layer(channel), table);
      resolve(profile);
      profiles.put(new Key(channel, table), profile);
    }
    last = profile;
    return profile;
  }

  /** Takes another file. Each collider must then be refiltered. */
  void use(@Nullable Channels channels) {
    file = channels;
    last = null;
    profiles.clear();
    layers.values().forEach(layer -> layer.strongestAnswer = Response.IGNORE);
    if (channels != null) {
      channels.names().forEach(name -> of(name, ImmutableMap.of()).link());
    }
  }

  /**
   * Returns the channels that a collider or filter asks for but no collider has been on, which may
   * be misspelt. With a channels file there are none, since it refuses such names.
   */
  List<String> unused() {
    if (file != null) {
      return List.of();
    }
    return profiles.values().stream()
        .flatMap(profile -> Arrays.stream(profile.asked))
        .filter(layer -> !layer.used)
        .map(layer -> layer.name)
        .distinct()
        .toList();
  }

  static void check(@Nullable Channels channels, String channel, Map<String, Response> table) {
    if (channels != null) {
      channels.check(channel);
      table.keySet().forEach(channels::check);
    }
  }

  private void resolve(Profile profile) {
    Map<String, Response> table =
        new LinkedHashMap<>(file == null ? Map.of() : file.table(profile.layer.name));
    table.putAll(profile.own);
    table.values().removeIf(Response.IGNORE::equals);
    profile.asked = table.keySet().stream().map(this::layer).toArray(Layer[]::new);
    profile.answers = table.values().toArray(Response[]::new);
  }

  private Layer layer(String name) {
    return layers.computeIfAbsent(name, Layer::new);
  }
}
