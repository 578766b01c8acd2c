package ricochet.collision.internal.broad;

import com.google.common.collect.ImmutableMap;
import java.util.Arrays;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.jspecify.annotations.Nullable;
import ricochet.collision.Response;
import ricochet.collision.internal.Channels;

/** A world's channels and tables, and the channels file behind them. */
public final class FilterCache {
  private record Key(String channel, Map<String, Response> table) {}

  private final Map<String, ChannelData> byChannel = new LinkedHashMap<>();
  private final Map<Key, FilterData> filters = new LinkedHashMap<>();
  private @Nullable Channels file;

  /** Things are spawned and queries asked in runs of a kind, so the last answer is kept. */
  private @Nullable FilterData last;

  /** Returns the shared filter; refuses a name that the channels file lacks. */
  public FilterData of(String channel, Map<String, Response> table) {
    FilterData filter = last;
    if (filter != null && filter.channelData.name.equals(channel) && filter.own.equals(table)) {
      return filter;
    }
    check(file, channel, table);
    filter = filters.get(new Key(channel, table));
    if (filter == null) {
      filter = new FilterData(channelData(channel), table);
      resolve(filter);
      filters.put(new Key(channel, table), filter);
    }
    last = filter;
    return filter;
  }

  /** Takes another file. Each collider must then be refiltered. */
  void use(@Nullable Channels channels) {
    file = channels;
    last = null;
    filters.clear();
    byChannel.values().forEach(ChannelData::unlink);
    if (channels != null) {
      channels.names().forEach(name -> of(name, ImmutableMap.of()).link());
    }
  }

  /**
   * Returns the channels that a collider or filter asks for but no collider has been on, which may
   * be misspelt. With a channels file there are none, since it refuses such names.
   */
  public List<String> unused() {
    if (file != null) {
      return List.of();
    }
    return filters.values().stream()
        .flatMap(filter -> Arrays.stream(filter.asked))
        .filter(channelData -> !channelData.used)
        .map(channelData -> channelData.name)
        .distinct()
        .toList();
  }

  /** Returns a live view of the channels that any collider, table or filter has named. */
  public Set<String> names() {
    return Collections.unmodifiableSet(byChannel.keySet());
  }

  static void check(@Nullable Channels channels, String channel, Map<String, Response> table) {
    if (channels != null) {
      channels.check(channel);
      table.keySet().forEach(channels::check);
    }
  }

  private void resolve(FilterData filter) {
    Map<String, Response> table =
        new LinkedHashMap<>(file == null ? Map.of() : file.table(filter.channelData.name));
    table.putAll(filter.own);
    table.values().removeIf(Response.IGNORE::equals);
    filter.asked = table.keySet().stream().map(this::channelData).toArray(ChannelData[]::new);
    filter.answers = table.values().toArray(Response[]::new);
  }

  private ChannelData channelData(String name) {
    return byChannel.computeIfAbsent(name, ChannelData::new);
  }
}
