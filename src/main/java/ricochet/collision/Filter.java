package ricochet.collision;

import com.google.common.collect.ImmutableList;
import com.google.common.collect.ImmutableMap;
import java.util.Arrays;
import org.jspecify.annotations.Nullable;
import ricochet.collision.internal.Channels;
import ricochet.ecs.Entity;
import ricochet.ecs.EntityHolder;
import ricochet.internal.util.Check;

/**
 * Says what a query sees. With a channel or a table it meets colliders as a collider with those
 * would; with neither it sees everything. Immutable: each method returns a new filter.
 */
public final class Filter {
  private static final Filter ANY = new Filter(null, ImmutableMap.of(), ImmutableList.of(), false);

  final @Nullable String channel;
  final ImmutableMap<String, Response> table;
  final ImmutableList<Entity> ignored;
  final boolean wantsBlockers;

  private Filter(
      @Nullable String channel,
      ImmutableMap<String, Response> table,
      ImmutableList<Entity> ignored,
      boolean wantsBlockers) {
    this.channel = channel;
    this.table = table;
    this.ignored = ignored;
    this.wantsBlockers = wantsBlockers;
  }

  /** Returns the filter that sees every collider; narrow it from there. */
  public static Filter any() {
    return ANY;
  }

  /** Puts the query on a channel, with that channel's table. */
  public Filter channel(String channel) {
    return new Filter(Channels.name(channel), table, ignored, wantsBlockers);
  }

  /** Answers these channels with block. */
  public Filter blocks(String... channels) {
    return answer(Response.BLOCK, channels);
  }

  /** Answers these channels with overlap. */
  public Filter overlaps(String... channels) {
    return answer(Response.OVERLAP, channels);
  }

  /** Answers these channels with ignore, whatever its channel's table says. */
  public Filter ignores(String... channels) {
    return answer(Response.IGNORE, channels);
  }

  /** Never sees these entities. */
  public Filter ignore(Entity... entities) {
    ImmutableList<Entity> more =
        ImmutableList.<Entity>builder().addAll(ignored).add(entities).build();
    return new Filter(channel, table, more, wantsBlockers);
  }

  /** Never sees these actors or entities. */
  public Filter ignore(EntityHolder... actors) {
    return ignore(
        Arrays.stream(actors)
            .map(actor -> Check.given(actor, "What to ignore").entity())
            .toArray(Entity[]::new));
  }

  /**
   * Leaves out triggers. With neither channel nor table, a blocker is a collider that blocks some
   * channel, or whose channel is blocked by the channels file or by any collider so far.
   */
  public Filter blockersOnly() {
    return new Filter(channel, table, ignored, true);
  }

  private Filter answer(Response response, String[] channels) {
    return new Filter(
        channel, ResponseTables.with(table, response, channels), ignored, wantsBlockers);
  }
}
