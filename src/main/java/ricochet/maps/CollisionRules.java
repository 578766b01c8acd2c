package ricochet.maps;

import static ricochet.data.internal.text.Wording.quote;

import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import ricochet.data.internal.tiled.Properties;
import ricochet.data.internal.tiled.TiledMap;
import ricochet.internal.util.Names;

/** Joins what a map's properties say about collision with what the game's options do. */
final class CollisionRules {
  private final MapOptions options;

  /** The map's own properties only name the channel of what names none. */
  private final CollisionRule ofMap;

  private final Set<String> namesMet = new LinkedHashSet<>();

  CollisionRules(TiledMap map, MapOptions options) {
    this.options = options;
    ofMap = CollisionRule.of(map.properties());
  }

  /** Returns the rule of something that goes by these names, the weakest first. */
  CollisionRule of(Properties properties, String... names) {
    CollisionRule rule = CollisionRule.of(properties);
    for (String name : names) {
      namesMet.add(name);
      rule = options.rules.getOrDefault(name, CollisionRule.SILENT).over(rule);
    }
    return rule;
  }

  CollisionRule of(TiledMap.Layer layer) {
    CollisionRule own = of(layer.properties(), layer.type(), layer.name(), layer.path());
    TiledMap.Layer group = layer.group();
    return group == null ? own : own.over(of(group));
  }

  String channel(CollisionRule rule) {
    return rule.channelOr(ofMap);
  }

  /** Describes each option that has applied to nothing. */
  List<String> unusedOptions() {
    namesMet.remove("");
    return options.rules.keySet().stream()
        .filter(name -> !namesMet.contains(name))
        .map(
            name ->
                "The MapOptions name %s, but the map has no such layer or class.%s"
                    .formatted(quote(name), Names.suggest(name, namesMet)))
        .toList();
  }
}
