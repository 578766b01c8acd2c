package ricochet.collision;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Consumer;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;
import ricochet.collision.internal.TileTable;
import ricochet.ecs.Entity;
import ricochet.ecs.internal.EcsAccess;
import ricochet.geometry.Shape;
import ricochet.geometry.Vec2;
import ricochet.geometry.internal.TileGrid;
import ricochet.internal.util.Check;
import ricochet.spatial.Transform;

/**
 * A grid of tiles that is one collider with no inner edges, made from rows of text and a {@link
 * TileLegend}, or from ids and a {@link Tileset}. Its top-left corner is at its entity's position
 * plus its offset; it does not turn or scale. Columns and rows count from 0.
 *
 * <p>All its tiles share its channel, so water or spikes go in a layer of their own. It may have
 * 16,777,216 tiles (4,096 by 4,096), takes two bytes for each, and costs a step nothing where
 * nothing is near.
 */
public final class TileLayer extends ColliderComponent {
  private double tileWidth = 1;
  private double tileHeight = 1;
  private TileLegend legend = new TileLegend();

  /** Null in a layer of symbols. */
  private @Nullable Tileset tileset;

  private int columns;
  private int rows;

  /** Row by row, each tile's index in the palette. The grid shares this array. */
  private char[] cells = {};

  /** The different ids that it has held, with their flips. The first is 0. */
  private int[] palette = {0};

  private int paletteSize = 1;

  // These follow from the rest, so a copy makes its own.
  private transient @Nullable TileGrid grid;
  private transient @Nullable Map<Integer, Integer> indexes;

  /** Creates one with no tiles, on the default channel. */
  public TileLayer() {}

  /** Creates one of square tiles, on the default channel. See {@link #load}. */
  public TileLayer(double tileSize, TileLegend legend, String... rows) {
    load(tileSize, tileSize, legend, rows);
  }

  /** Creates one of square tiles, on a channel. See {@link #load}. */
  public TileLayer(double tileSize, String channel, TileLegend legend, String... rows) {
    this(tileSize, legend, rows);
    channel(channel);
  }

  /** Creates one of square tiles from ids, on a channel. See {@link #loadIds}. */
  public TileLayer(double tileSize, String channel, Tileset tileset, int columns, int... ids) {
    loadIds(tileSize, tileSize, tileset, columns, ids);
    channel(channel);
  }

  /**
   * Replaces every tile. A symbol that the legend lacks is refused, and nothing changes.
   *
   * @param tileWidth in pixels
   * @param tileHeight in pixels
   * @param rows the rows from the top. One string may hold several lines, and short rows are filled
   *     up with spaces.
   */
  public TileLayer load(double tileWidth, double tileHeight, TileLegend legend, String... rows) {
    Check.given(legend, "The legend");
    String[] split = split(Check.given(rows, "The rows"));
    int longest = Arrays.stream(split).mapToInt(String::length).max().orElse(0);
    TileLayer built = blank(tileWidth, tileHeight, longest, split.length);
    built.legend = legend;
    for (int row = 0; row < split.length; row++) {
      for (int column = 0; column < split[row].length(); column++) {
        char symbol = split[row].charAt(column);
        if (legend.find(symbol) == null) {
          legend.require(symbol, place(column, row));
        }
        built.put(column, row, TileLegend.idOf(symbol));
      }
    }
    return become(built);
  }

  /**
   * Replaces every tile with ids, in reading order. 0 is empty, and an id may have {@link
   * Tile#FLIP_X} and the other flips added. The array is not kept.
   */
  public TileLayer loadIds(
      double tileWidth, double tileHeight, Tileset tileset, int columns, int... ids) {
    int count = Check.given(ids, "The ids").length;
    if (count > 0 && (columns <= 0 || count % columns != 0)) {
      throw new IllegalArgumentException(
          "%s ids do not make whole rows of %s. Use 0 for an empty tile."
              .formatted(count, columns));
    }
    TileLayer built = blank(tileWidth, tileHeight, columns, count == 0 ? 0 : count / columns);
    built.tileset = Check.given(tileset, "The tileset");
    for (int i = 0; i < count; i++) {
      if (i > 0 && ids[i] == ids[i - 1]) {
        built.cells[i] = built.cells[i - 1];
      } else {
        built.put(i % columns, i / columns, ids[i]);
      }
    }
    return become(built);
  }

  /** Returns the number of columns. */
  public int columns() {
    return columns;
  }

  /** Returns the number of rows. */
  public int rows() {
    return rows;
  }

  /** Returns a tile's width, in pixels. */
  public float tileWidth() {
    return (float) tileWidth;
  }

  /** Returns a tile's height, in pixels. */
  public float tileHeight() {
    return (float) tileHeight;
  }

  /** Returns its legend. A layer of ids has an empty one. */
  public TileLegend legend() {
    return legend;
  }

  /** Returns its tileset, or null if it was made from rows of text. */
  public @Nullable Tileset tileset() {
    return tileset;
  }

  /** Returns a snapshot of its rows of text, as they are now. */
  public List<String> lines() {
    return IntStream.range(0, rows).mapToObj(this::line).toList();
  }

  /** Returns a tile's symbol; outside the layer, a space. In a layer of ids every tile is '#'. */
  public char symbol(int column, int row) {
    int id = id(column, row);
    return tileset == null || id == 0 ? TileLegend.symbolOf(id) : '#';
  }

  /** Changes a tile, at once for every query and move. A space clears it. */
  public TileLayer setSymbol(int column, int row, char symbol) {
    if (tileset != null && symbol != ' ') {
      throw new IllegalStateException("This layer is made of ids, not symbols. Call setId.");
    }
    Consumer<Vec2> action = legend.require(symbol, place(column, row)).action();
    contentChanged();
    put(column, row, action != null && registry != null ? 0 : TileLegend.idOf(symbol));
    if (action != null && registry != null) {
      action.accept(centerOf(column, row));
    }
    return this;
  }

  /** Returns a tile's id without its flips: 0 if it is empty or outside. A symbol's is its code. */
  public int id(int column, int row) {
    return flippedId(column, row) & TileTable.ID_BITS;
  }

  /** Returns the sum of a tile's flips, such as {@link Tile#FLIP_X}; 0 for none. */
  public int flips(int column, int row) {
    return flippedId(column, row) & ~TileTable.ID_BITS;
  }

  /**
   * Changes a tile to an id with any flips added, at once for every query and move. 0 clears it.
   */
  public TileLayer setId(int column, int row, int id) {
    if (tileset == null && id != 0) {
      throw new IllegalStateException("This layer is made of symbols, not ids. Call setSymbol.");
    }
    contentChanged();
    double overhang = grid().overhang();
    put(column, row, id);
    if (grid().overhang() > overhang) {
      onChanged();
    }
    return this;
  }

  /** Returns the tile at a point of the world, empty or not; null outside the layer. */
  public @Nullable Tile tileAt(Vec2 point) {
    Vec2 local = Check.given(point, "The point").minus(corner());
    int column = (int) Math.floor(local.exactX() / tileWidth);
    int row = (int) Math.floor(local.exactY() / tileHeight);
    return has(column, row) ? new Tile(column, row, symbol(column, row), id(column, row)) : null;
  }

  /** Returns the centre of a tile, in the world. */
  public Vec2 centerOf(int column, int row) {
    return corner().plus(Vec2.of((column + 0.5) * tileWidth, (row + 0.5) * tileHeight));
  }

  /** Always fails: its tiles are its shape. */
  @Override
  public ColliderComponent shape(Shape shape) {
    throw new UnsupportedOperationException(
        "A TileLayer takes its shape from its tiles. Change them with setSymbol, setId or load.");
  }

  @Override
  public void onAttach() {
    spawnAll();
  }

  @Override
  TileGrid grid() {
    if (grid == null) {
      grid = new TileGrid(columns, rows, tileWidth, tileHeight, cells);
      for (int i = 1; i < paletteSize; i++) {
        grid.addKind(cellFor(palette[i]));
      }
    }
    return grid;
  }

  @Override
  @Nullable Tile tile(int piece) {
    if (piece < 0 || columns() == 0) {
      return null;
    }
    int column = piece % columns();
    int row = piece / columns();
    return new Tile(column, row, symbol(column, row), id(column, row));
  }

  private boolean has(int column, int row) {
    return row >= 0 && row < rows() && column >= 0 && column < columns();
  }

  private Vec2 corner() {
    Entity entity = EcsAccess.GET.entityOf(this);
    Transform transform = entity == null ? null : entity.get(Transform.class);
    return transform == null ? offset() : transform.position().plus(offset());
  }

  /** Clears every mark before it runs any action, so that actions may change the layer freely. */
  private void spawnAll() {
    if (registry == null || !legend.spawns()) {
      return;
    }
    List<Runnable> due = new ArrayList<>();
    for (int row = 0; row < rows; row++) {
      for (int column = 0; column < columns; column++) {
        Consumer<Vec2> action = legend.require(symbol(column, row), "").action();
        if (action != null) {
          Vec2 center = centerOf(column, row);
          due.add(() -> action.accept(center));
          put(column, row, 0);
        }
      }
    }
    due.forEach(Runnable::run);
  }

  private static String[] split(String[] rows) {
    List<String> lines = new ArrayList<>();
    for (String row : rows) {
      if (Check.given(row, "A row of tiles").isEmpty()) {
        lines.add(row);
      }
      row.lines().forEach(lines::add);
    }
    return lines.toArray(String[]::new);
  }

  private String line(int row) {
    char[] line = new char[columns];
    for (int column = 0; column < columns; column++) {
      line[column] = symbol(column, row);
    }
    return new String(line);
  }

  private int flippedId(int column, int row) {
    return has(column, row) ? palette[cells[row * columns + column]] : 0;
  }

  private void put(int column, int row, int id) {
    grid().set(column, row, (id & TileTable.ID_BITS) == 0 ? 0 : indexOf(id));
  }

  /** Returns the place of an id in the palette, to which it is added if it is new. */
  private int indexOf(int id) {
    if (indexes == null) {
      indexes = new HashMap<>();
      for (int i = 1; i < paletteSize; i++) {
        indexes.put(palette[i], i);
      }
    }
    Integer index = indexes.get(id);
    if (index == null) {
      index = grid().addKind(cellFor(id));
      palette = index < palette.length ? palette : Arrays.copyOf(palette, 2 * index);
      palette[paletteSize++] = id;
      indexes.put(id, index);
    }
    return index;
  }

  private TileGrid.Cell cellFor(int id) {
    return tileset == null
        ? legend.require(TileLegend.symbolOf(id), "").cell()
        : tileset.table.cell(id, tileWidth, tileHeight);
  }

  /** Tiles are loaded into a spare layer, so that a refusal changes nothing. */
  private static TileLayer blank(double tileWidth, double tileHeight, int columns, int rows) {
    TileLayer layer = new TileLayer();
    layer.cells = TileGrid.newCells(columns, rows);
    layer.columns = columns;
    layer.rows = rows;
    layer.tileWidth = Check.positive(tileWidth, "The tile width");
    layer.tileHeight = Check.positive(tileHeight, "The tile height");
    return layer;
  }

  private TileLayer become(TileLayer built) {
    contentChanged();
    tileWidth = built.tileWidth;
    tileHeight = built.tileHeight;
    legend = built.legend;
    tileset = built.tileset;
    columns = built.columns;
    rows = built.rows;
    cells = built.cells;
    palette = built.palette;
    paletteSize = built.paletteSize;
    grid = built.grid;
    indexes = built.indexes;
    onChanged();
    spawnAll();
    return this;
  }

  private static String place(int column, int row) {
    return " at column " + column + ", row " + row + " (counted from 0)";
  }
}
