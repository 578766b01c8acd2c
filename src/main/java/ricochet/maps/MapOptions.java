package ricochet.maps;

import com.google.common.collect.ImmutableMap;
import java.util.Map;
import ricochet.internal.util.Check;

/**
 * Says in code what a map's {@code solid}, {@code channel} and {@code oneWay} properties would, and
 * overrides them. Each name is that of a layer or group, or the class of layers, tiles or objects.
 * It is immutable: each method returns a changed copy.
 *
 * <pre>{@code
 * game.loadMap("cave.tmx", types, new MapOptions().withSolid("Walls", "wall"));
 * }</pre>
 */
public final class MapOptions {
  final Map<String, CollisionRule> rules;

  /** Creates options that leave everything to the map. */
  public MapOptions() {
    this(Map.of());
  }

  private MapOptions(Map<String, CollisionRule> rules) {
    this.rules = rules;
  }

  /** Makes all of it collide, on a channel. Tiles that have shapes keep them. */
  public MapOptions withSolid(String name, String channel) {
    return with(name, new CollisionRule(true, Check.name(channel, "The channel"), null));
  }

  /** Makes all of it stop only what comes from above, on a channel. */
  public MapOptions withOneWay(String name, String channel) {
    return with(name, new CollisionRule(true, Check.name(channel, "The channel"), true));
  }

  /** Does what a {@code channel} property does: in a layer of shaped tiles, names their channel. */
  public MapOptions withChannel(String name, String channel) {
    return with(name, new CollisionRule(null, Check.name(channel, "The channel"), null));
  }

  /** Makes none of it collide, whatever shapes its tiles have. */
  public MapOptions withoutCollision(String name) {
    return with(name, new CollisionRule(false, null, null));
  }

  private MapOptions with(String name, CollisionRule rule) {
    CollisionRule earlier =
        rules.getOrDefault(Check.name(name, "The layer or class"), CollisionRule.SILENT);
    return new MapOptions(
        ImmutableMap.<String, CollisionRule>builder()
            .putAll(rules)
            .put(name, rule.over(earlier))
            .buildKeepingLast());
  }
}
