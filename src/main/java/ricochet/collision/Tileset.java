package ricochet.collision;

import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.UnaryOperator;
import ricochet.collision.internal.TileTable;
import ricochet.collision.internal.TileTable.Body;
import ricochet.geometry.Shape;
import ricochet.internal.util.Check;

/**
 * What each id of a {@link TileLayer} looks like, and how it collides. Ids count from 1, over any
 * number of sheets. It is immutable: each method returns a new tileset, and layers may share one.
 *
 * <pre>{@code
 * new Tileset().sheet(1, "walls.png", 16, 16).sheet(101, "trees.png", 32, 48)
 *     .solid(1, 2, 3).shapes(101, Shape.circle(6)).animate(7, 0.2, 7, 8, 9)
 * }</pre>
 */
public final class Tileset {
  final TileTable table;

  /** Creates one with no pictures, in which nothing collides. */
  public Tileset() {
    this(TileTable.EMPTY);
  }

  Tileset(TileTable table) {
    this.table = table;
  }

  /**
   * Adds an image file, found as a sprite's is, whose tiles take the ids from {@code firstId} on in
   * reading order. A tile stands on its cell's bottom-left corner, so a large one grows up and
   * right.
   */
  public Tileset sheet(int firstId, String file, int tileWidth, int tileHeight) {
    return sheet(firstId, file, tileWidth, tileHeight, 0, 0);
  }

  /** Adds a sheet with so many pixels around its tiles, and between them. */
  public Tileset sheet(
      int firstId, String file, int tileWidth, int tileHeight, int margin, int spacing) {
    return new Tileset(
        table.withSheet(firstId, TileTable.Sheet.of(file, tileWidth, tileHeight, margin, spacing)));
  }

  /** Makes these tiles fill their cells. */
  public Tileset solid(int... ids) {
    return withBodies(body -> Body.SOLID, ids);
  }

  /** Makes these tiles stop only what comes from above: with their shapes, or else their cells. */
  public Tileset oneWay(int... ids) {
    return withBodies(body -> (body.collides() ? body : Body.SOLID).asOneWay(), ids);
  }

  /**
   * Gives a tile shapes, in pixels from the centre of its picture. They may overlap and stick out,
   * and they flip with the tile. A circle or capsule becomes a polygon of up to 68 sides.
   */
  public Tileset shapes(int id, Shape... shapes) {
    List<Shape> given =
        Arrays.stream(Check.given(shapes, "The shapes"))
            .map(shape -> Check.given(shape, "A tile's shape"))
            .toList();
    return withBodies(body -> new Body(false, given, body.oneWay()), id);
  }

  /** Makes a tile show the pictures of these ids in turn, by the level's time. Its shapes stay. */
  public Tileset animate(int id, double secondsEach, int... frames) {
    Check.positive(secondsEach, "A frame's length");
    Check.positive(Check.given(frames, "The frames").length, "The number of frames");
    return new Tileset(
        table.withAnimation(
            id, Arrays.stream(frames).mapToObj(f -> new TileTable.Frame(f, secondsEach)).toList()));
  }

  @Override
  public String toString() {
    return "Tileset" + table.sheets().values().stream().map(TileTable.Sheet::file).toList();
  }

  private Tileset withBodies(UnaryOperator<Body> change, int... ids) {
    Map<Integer, Body> bodies = new HashMap<>(table.bodies());
    for (int id : Check.given(ids, "The ids")) {
      bodies.put(TileTable.checkId(id), change.apply(table.body(id)));
    }
    return new Tileset(table.withBodies(bodies, table.otherwise()));
  }
}
