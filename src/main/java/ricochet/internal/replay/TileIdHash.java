package ricochet.internal.replay;

import org.jspecify.annotations.Nullable;
import ricochet.collision.TileLayer;
import ricochet.collision.Tileset;
import ricochet.collision.internal.CollisionAccess;
import ricochet.collision.internal.TileTable;
import ricochet.geometry.Vec2;
import ricochet.geometry.internal.TilePieces;
import ricochet.internal.util.Digest;

/** Hashes a layer of ids: its tiles and how they collide, but not how they look. */
final class TileIdHash {
  private TileIdHash() {}

  /** Returns null for a layer of symbols. */
  static @Nullable Long of(TileLayer layer) {
    Tileset tileset = layer.tileset();
    if (tileset == null) {
      return null;
    }
    Digest digest = new Digest();
    addIds(layer, digest);
    TileTable table = CollisionAccess.GET.table(tileset);
    addBody(table.otherwise(), Vec2.ZERO, digest);
    table
        .bodies()
        .forEach(
            (id, body) ->
                addBody(
                    body, table.center(id, layer.tileWidth(), layer.tileHeight()), digest.add(id)));
    return digest.value();
  }

  static void addIds(TileLayer layer, Digest digest) {
    for (int row = 0; row < layer.rows(); row++) {
      for (int column = 0; column < layer.columns(); column++) {
        digest.add(layer.id(column, row) | layer.flips(column, row));
      }
    }
  }

  private static void addBody(TileTable.Body body, Vec2 center, Digest digest) {
    digest.add(body.full() ? 1 : 0).add(body.oneWay() ? 1 : 0);
    body.shapes().stream()
        .flatMap(shape -> TilePieces.corners(shape).stream())
        .map(center::plus)
        .forEach(point -> digest.addReal(point.exactX()).addReal(point.exactY()));
  }
}
