package ricochet.collision.internal;

import com.google.common.collect.ImmutableSortedMap;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;
import ricochet.geometry.Shape;
import ricochet.geometry.Vec2;
import ricochet.geometry.internal.TileGrid.Cell;
import ricochet.geometry.internal.TilePieces;
import ricochet.internal.util.Check;

/**
 * What a tileset says of each id.
 *
 * @param sheets by the id of their first tile
 * @param otherwise the body of every tile that has none of its own
 * @param leftward whether a row is drawn from its right end, which matters where tiles overlap
 * @param upward whether the rows are drawn from the bottom
 */
public record TileTable(
    ImmutableSortedMap<Integer, Sheet> sheets,
    ImmutableSortedMap<Integer, Body> bodies,
    ImmutableSortedMap<Integer, List<Frame>> animations,
    Body otherwise,
    boolean leftward,
    boolean upward) {
  /** The bits of an id that are not its flips, which are x, y and diagonal from the top bit. */
  public static final int ID_BITS = 0x1FFFFFFF;

  public static final TileTable EMPTY =
      new TileTable(
          ImmutableSortedMap.of(),
          ImmutableSortedMap.of(),
          ImmutableSortedMap.of(),
          Body.NONE,
          false,
          false);

  /**
   * Tiles of one size in an image. All but the last two are in the image's pixels.
   *
   * @param left where the first tile is, as is {@code top}
   * @param colorKey an opaque colour that is drawn clear, or 0
   * @param size a tile's size in the world
   * @param offset from a cell's bottom-left corner to its tile's
   */
  public record Sheet(
      String file,
      int left,
      int top,
      int width,
      int height,
      int spacing,
      int colorKey,
      Vec2 size,
      Vec2 offset) {
    public Sheet {
      Check.name(file, "The sheet's file");
      Check.positive(width, "The tile width");
      Check.positive(height, "The tile height");
      Check.notNegative(Math.min(left, top), "The margin");
      Check.notNegative(spacing, "The spacing");
      Check.positive(Math.min(size.exactX(), size.exactY()), "The tile's size");
    }

    /** Returns one whose tiles are drawn as they are. */
    public static Sheet of(String file, int width, int height, int margin, int spacing) {
      return new Sheet(
          file, margin, margin, width, height, spacing, 0, Vec2.of(width, height), Vec2.ZERO);
    }
  }

  /** What collides: the whole cell, or else shapes around the centre of the tile's picture. */
  public record Body(boolean full, List<Shape> shapes, boolean oneWay) {
    public static final Body NONE = new Body(false, List.of(), false);
    public static final Body SOLID = new Body(true, List.of(), false);

    public boolean collides() {
      return full || !shapes.isEmpty();
    }

    public Body asOneWay() {
      return new Body(full, shapes, collides());
    }
  }

  /** One picture of an animation. */
  public record Frame(int id, double seconds) {
    public Frame {
      checkId(id);
      Check.notNegative(seconds, "A frame's length");
    }
  }

  /** Refuses a number that names no tile, or has flips. */
  public static int checkId(int id) {
    if (id <= 0 || id > ID_BITS) {
      throw new IllegalArgumentException(
          "The tile's id is " + id + ", but must be from 1 to 536,870,911, without flips.");
    }
    return id;
  }

  /** Mirrors a point about the origin as an id's flips say: the diagonal first. */
  public static Vec2 flip(int id, Vec2 point) {
    double x = isDiagonal(id) ? point.exactY() : point.exactX();
    double y = isDiagonal(id) ? point.exactX() : point.exactY();
    return Vec2.of(id < 0 ? -x : x, id << 1 < 0 ? -y : y);
  }

  public static boolean isDiagonal(int id) {
    return id << 2 < 0;
  }

  public @Nullable Sheet sheet(int id) {
    Map.Entry<Integer, Sheet> entry = sheets.floorEntry(id & ID_BITS);
    return entry == null ? null : entry.getValue();
  }

  public Body body(int id) {
    return bodies.getOrDefault(id & ID_BITS, otherwise);
  }

  /** Returns the id, without flips, whose picture a tile shows at a time in seconds. */
  public int shownAt(int id, double time) {
    List<Frame> frames = animations.getOrDefault(id & ID_BITS, List.of());
    double rest = time % frames.stream().mapToDouble(Frame::seconds).sum();
    for (Frame frame : frames) {
      rest -= frame.seconds;
      if (rest < 0) {
        return frame.id;
      }
    }
    return frames.isEmpty() ? id & ID_BITS : frames.get(0).id;
  }

  /** Returns the centre of a tile's picture, from the top-left corner of its cell. */
  public Vec2 center(int id, double cellWidth, double cellHeight) {
    Sheet sheet = sheet(id);
    if (sheet == null) {
      return Vec2.of(cellWidth / 2, cellHeight / 2);
    }
    Vec2 half = flip(id, sheet.size).times(0.5);
    return sheet.offset.plus(
        Vec2.of(Math.abs(half.exactX()), cellHeight - Math.abs(half.exactY())));
  }

  /** Returns what collides in a cell of this size that holds an id with its flips. */
  public Cell cell(int id, double width, double height) {
    Body body = body(id);
    Cell full = body.oneWay ? Cell.ONE_WAY : Cell.SOLID;
    if (body.shapes.isEmpty()) {
      return body.full ? full : Cell.EMPTY;
    }
    Vec2 center = center(id, width, height);
    TilePieces pieces = new TilePieces(body.shapes, point -> center.plus(flip(id, point)));
    return pieces.fill(width, height) ? full : new Cell(0, 0, body.oneWay, pieces);
  }

  public TileTable withSheet(int firstId, Sheet sheet) {
    return new TileTable(
        with(sheets, firstId, sheet), bodies, animations, otherwise, leftward, upward);
  }

  public TileTable withAnimation(int id, List<Frame> frames) {
    return new TileTable(sheets, bodies, with(animations, id, frames), otherwise, leftward, upward);
  }

  /** Returns a copy with these bodies in place of all that it has. */
  public TileTable withBodies(Map<Integer, Body> own, Body ofOthers) {
    return new TileTable(
        sheets, ImmutableSortedMap.copyOf(own), animations, ofOthers, leftward, upward);
  }

  /** Returns just what it takes to draw one tile. */
  public TileTable picturesOf(int id) {
    int plain = id & ID_BITS;
    List<Frame> frames = animations.get(plain);
    TileTable few = frames == null ? EMPTY : EMPTY.withAnimation(plain, frames);
    Map<Integer, Sheet> used = new HashMap<>();
    addSheetOf(plain, used);
    few.animations.getOrDefault(plain, List.of()).forEach(frame -> addSheetOf(frame.id, used));
    return new TileTable(
        ImmutableSortedMap.copyOf(used), few.bodies, few.animations, Body.NONE, false, false);
  }

  private void addSheetOf(int id, Map<Integer, Sheet> used) {
    Map.Entry<Integer, Sheet> entry = sheets.floorEntry(id);
    if (entry == null) {
      throw new IllegalArgumentException(
          "No sheet has a tile " + id + ". Add one to the tileset with sheet(...).");
    }
    used.put(entry.getKey(), entry.getValue());
  }

  private static <V> ImmutableSortedMap<Integer, V> with(Map<Integer, V> map, int id, V value) {
    Map<Integer, V> more = new HashMap<>(map);
    more.put(checkId(id), value);
    return ImmutableSortedMap.copyOf(more);
  }
}
