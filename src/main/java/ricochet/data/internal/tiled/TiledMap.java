package ricochet.data.internal.tiled;

import java.util.List;
import org.jspecify.annotations.Nullable;
import ricochet.collision.internal.TileTable;
import ricochet.data.internal.text.Node;
import ricochet.geometry.Bounds;
import ricochet.geometry.Vec2;

/**
 * A map as it was read. All tile layers have one grid, which starts at {@code corner}.
 *
 * @param pictures the sheets and animations, with no bodies
 * @param layers from the bottom up, without the groups
 * @param background ARGB, or 0
 */
public record TiledMap(
    Node at,
    Vec2 tileSize,
    int columns,
    Vec2 corner,
    Bounds bounds,
    Vec2 parallaxOrigin,
    int background,
    Properties properties,
    Tilesets tilesets,
    TileTable pictures,
    List<Layer> layers,
    MapLimits limits) {
  /**
   * A layer or group.
   *
   * @param path its name after those of its groups, with slashes
   * @param content null for a group, and for an image layer with no image
   */
  public record Layer(
      Node at,
      String name,
      String path,
      String type,
      @Nullable Layer group,
      Style style,
      Properties properties,
      @Nullable Content content) {}

  /** How a layer is drawn, with all that its groups pass down. */
  public record Style(Vec2 offset, Vec2 parallax, double opacity, int tint, boolean visible) {}

  /** What a layer holds. */
  public sealed interface Content {}

  /** Ids with their flips, in reading order. */
  @SuppressWarnings("ArrayRecordComponent") // Millions of them, and never compared.
  public record Tiles(int[] ids) implements Content {}

  /** One image, as the sheet of one tile. */
  public record Picture(TileTable.Sheet sheet, boolean repeatsX, boolean repeatsY)
      implements Content {}

  /** Objects in the file's order, which is their drawing order unless that is from the top down. */
  public record Objects(List<TiledObject> objects, boolean topDown) implements Content {}
}
