package ricochet.collision;

import org.jspecify.annotations.Nullable;
import ricochet.collision.internal.Channels;
import ricochet.internal.util.Check;

/** One query's filter, resolved against a world's channels. */
final class Sieve {
  private final Proxies proxies;
  private final Profiles profiles;
  private Filter filter = Filter.any();
  private @Nullable Profile profile;
  private boolean passesAll;

  Sieve(Bodies bodies) {
    proxies = bodies.proxies;
    profiles = bodies.profiles;
  }

  void use(Filter used) {
    filter = Check.given(used, "The filter");
    profile =
        used.channel == null && used.table.isEmpty()
            ? null
            : profiles.of(used.channel == null ? Channels.DEFAULT : used.channel, used.table);
    passesAll = profile == null && used.ignored.isEmpty() && !used.wantsBlockers;
  }

  boolean passes(int proxy) {
    if (passesAll) {
      return true;
    }
    if (!filter.ignored.isEmpty() && filter.ignored.contains(proxies.entity[proxy])) {
      return false;
    }
    if (profile == null) {
      return !filter.wantsBlockers || proxies.profile[proxy].strongest() == Response.BLOCK;
    }
    Response response = profile.resolve(proxies.profile[proxy]);
    return filter.wantsBlockers ? response == Response.BLOCK : response != Response.IGNORE;
  }
}
