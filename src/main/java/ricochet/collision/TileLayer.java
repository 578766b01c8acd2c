package ricochet.collision;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Objects;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;
import ricochet.ecs.Entity;
import ricochet.ecs.internal.EcsAccess;
import ricochet.geometry.Shape;
import ricochet.geometry.Vec2;
import ricochet.geometry.internal.TileGrid;
import ricochet.internal.util.Check;
import ricochet.spatial.Transform;

/**
 * A grid of tiles that is one collider with no inner edges, made from rows of text and a {@link
 * TileLegend}. Its top-left corner is at its entity's position plus its offset; it does not turn or
 * scale. Columns and rows count from 0.
 *
 * <p>All its tiles share its channel, so water or spikes go in a layer of their own. It may have
 * 16,777,216 tiles (4,096 by 4,096), takes two bytes for each, and costs a step nothing where
 * nothing is near.
 */
public final class TileLayer extends ColliderComponent {
  private double tileWidth = 1;
  private double tileHeight = 1;
  private TileLegend legend = new TileLegend();

  /** All of one length. Strings are compact, and a copy of the layer can share them. */
  private String[] lines = {};

  /** Follows from the rest, so a copy makes its own. */
  private transient @Nullable TileGrid grid;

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
    TileGrid built = build(tileWidth, tileHeight, legend, split);
    contentChanged();
    for (int row = 0; row < split.length; row++) {
      if (split[row].length() < built.columns()) {
        split[row] += " ".repeat(built.columns() - split[row].length());
      }
    }
    this.tileWidth = tileWidth;
    this.tileHeight = tileHeight;
    this.legend = legend;
    lines = split;
    grid = built;
    onChanged();
    spawnAll();
    return this;
  }

  /** Returns the number of columns. */
  public int columns() {
    return lines.length == 0 ? 0 : lines[0].length();
  }

  /** Returns the number of rows. */
  public int rows() {
    return lines.length;
  }

  /** Returns a tile's width, in pixels. */
  public float tileWidth() {
    return (float) tileWidth;
  }

  /** Returns a tile's height, in pixels. */
  public float tileHeight() {
    return (float) tileHeight;
  }

  /** Returns its legend. */
  public TileLegend legend() {
    return legend;
  }

  /** Returns a snapshot of its rows of text, as they are now. */
  public List<String> lines() {
    return List.of(lines);
  }

  /** Returns a tile's symbol; outside the layer, a space. */
  public char symbol(int column, int row) {
    return has(column, row) ? lines[row].charAt(column) : ' ';
  }

  /** Changes a tile, at once for every query and move. A space clears it. */
  public TileLayer setSymbol(int column, int row, char symbol) {
    TileLegend.Entry entry = legend.require(symbol, place(column, row));
    contentChanged();
    grid().set(column, row, entry.cell());
    boolean spawns = entry.action() != null && registry != null;
    char[] line = lines[row].toCharArray();
    line[column] = spawns ? ' ' : symbol;
    lines[row] = new String(line);
    if (spawns) {
      Objects.requireNonNull(entry.action()).accept(centerOf(column, row));
    }
    return this;
  }

  /** Returns the tile at a point of the world, empty or not; null outside the layer. */
  public @Nullable Tile tileAt(Vec2 point) {
    Vec2 local = Check.given(point, "The point").minus(corner());
    int column = (int) Math.floor(local.exactX() / tileWidth);
    int row = (int) Math.floor(local.exactY() / tileHeight);
    return has(column, row) ? new Tile(column, row, symbol(column, row)) : null;
  }

  /** Returns the centre of a tile, in the world. */
  public Vec2 centerOf(int column, int row) {
    return corner().plus(Vec2.of((column + 0.5) * tileWidth, (row + 0.5) * tileHeight));
  }

  /** Always fails: its tiles are its shape. */
  @Override
  public ColliderComponent shape(Shape shape) {
    throw new UnsupportedOperationException(
        "A TileLayer takes its shape from its tiles. Change them with setSymbol or load.");
  }

  @Override
  public void onAttach() {
    spawnAll();
  }

  @Override
  TileGrid grid() {
    if (grid == null) {
      grid = build(tileWidth, tileHeight, legend, lines);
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
    return new Tile(column, row, symbol(column, row));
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
    for (int row = 0; row < lines.length; row++) {
      char[] line = lines[row].toCharArray();
      for (int column = 0; column < line.length; column++) {
        Consumer<Vec2> action = legend.require(line[column], "").action();
        if (action != null) {
          Vec2 center = centerOf(column, row);
          due.add(() -> action.accept(center));
          line[column] = ' ';
        }
      }
      lines[row] = new String(line);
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

  private static TileGrid build(double width, double height, TileLegend legend, String[] rows) {
    int columns = Arrays.stream(rows).mapToInt(String::length).max().orElse(0);
    TileGrid grid = new TileGrid(columns, rows.length, width, height);
    for (int row = 0; row < rows.length; row++) {
      for (int column = 0; column < rows[row].length(); column++) {
        char symbol = rows[row].charAt(column);
        TileLegend.Entry entry = legend.find(symbol);
        entry = entry != null ? entry : legend.require(symbol, place(column, row));
        grid.set(column, row, entry.cell());
      }
    }
    return grid;
  }

  private static String place(int column, int row) {
    return " at column " + column + ", row " + row + " (counted from 0)";
  }
}
