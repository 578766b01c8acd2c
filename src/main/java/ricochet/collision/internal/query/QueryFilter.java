package ricochet.collision.internal.query;

import java.util.List;
import java.util.Map;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;
import ricochet.collision.Filter;
import ricochet.collision.Response;
import ricochet.collision.internal.Channels;
import ricochet.collision.internal.broad.ColliderRegistry;
import ricochet.collision.internal.broad.FilterCache;
import ricochet.collision.internal.broad.FilterData;
import ricochet.collision.internal.broad.Proxies;
import ricochet.ecs.Entity;

/** One query's filter, resolved against a world's channels. */
public final class QueryFilter implements Predicate<FilterData> {
  private final Proxies proxies;
  private final FilterCache filters;
  private List<Entity> ignored = List.of();
  private boolean wantsBlockers;
  private @Nullable FilterData filter;
  private boolean passesAll;

  public QueryFilter(ColliderRegistry registry) {
    proxies = registry.proxies;
    filters = registry.filters;
  }

  /** Takes the parts of a {@link Filter}. */
  public void use(
      @Nullable String channel,
      Map<String, Response> table,
      List<Entity> ignored,
      boolean wantsBlockers) {
    this.ignored = ignored;
    this.wantsBlockers = wantsBlockers;
    filter =
        channel == null && table.isEmpty()
            ? null
            : filters.of(channel == null ? Channels.DEFAULT : channel, table);
    passesAll = filter == null && ignored.isEmpty() && !wantsBlockers;
  }

  boolean passes(int proxy) {
    return passesAll
        || ((ignored.isEmpty() || !ignored.contains(proxies.entity(proxy)))
            && test(proxies.filter(proxy)));
  }

  /** Says whether it sees the colliders that have a channel and table. */
  @Override
  public boolean test(FilterData theirs) {
    if (filter == null) {
      return !wantsBlockers || theirs.strongest() == Response.BLOCK;
    }
    Response response = filter.resolve(theirs);
    return wantsBlockers ? response == Response.BLOCK : response != Response.IGNORE;
  }
}
