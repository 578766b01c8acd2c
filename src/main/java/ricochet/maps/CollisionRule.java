package ricochet.maps;

import java.util.Objects;
import org.jspecify.annotations.Nullable;
import ricochet.collision.internal.Channels;
import ricochet.data.internal.text.Node;
import ricochet.data.internal.tiled.Element;
import ricochet.data.internal.tiled.Properties;

/** What a layer, tile or object says about its collision. Null is what it leaves unsaid. */
record CollisionRule(@Nullable Boolean solid, @Nullable String channel, @Nullable Boolean oneWay) {
  static final CollisionRule SILENT = new CollisionRule(null, null, null);

  static CollisionRule of(Properties properties) {
    Node solid = properties.get("solid");
    Node channel = properties.get("channel");
    Node oneWay = properties.get("oneWay");
    return new CollisionRule(
        solid == null ? null : Element.flag(solid),
        channel == null || channel.text().isBlank() ? null : channel.name(),
        oneWay == null ? null : Element.flag(oneWay));
  }

  /** Returns this, with what it leaves unsaid taken from another. */
  CollisionRule over(CollisionRule outer) {
    return new CollisionRule(
        solid != null ? solid : outer.solid,
        channel != null ? channel : outer.channel,
        oneWay != null ? oneWay : outer.oneWay);
  }

  /** Says whether a thing collides. To have shapes, a channel or one way is to ask for it. */
  boolean collides(boolean hasShapes) {
    return solid != null ? solid : hasShapes || channel != null || isOneWay();
  }

  boolean isOneWay() {
    return Boolean.TRUE.equals(oneWay);
  }

  String channelOr(CollisionRule outer) {
    return Objects.requireNonNullElse(over(outer).channel, Channels.DEFAULT);
  }
}
