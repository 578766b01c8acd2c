package ricochet.collision;

import java.util.LinkedHashMap;
import java.util.Map;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;
import ricochet.geometry.Vec2;
import ricochet.geometry.internal.TileGrid;
import ricochet.internal.util.Check;

/**
 * What each symbol of a {@link TileLayer} means. It is immutable: each method returns a new legend,
 * and layers may share one. A space is always empty, and so is a full stop unless it is redefined.
 *
 * <pre>{@code
 * new TileLegend().solid('#').oneWay('=').slope('/', 0, 1).empty('~')
 *     .spawn('c', at -> game.spawn(new Coin(), at.x(), at.y()))
 * }</pre>
 */
public final class TileLegend {
  /** The sorts of tile. */
  public enum Kind {
    /** Collides with nothing. It can still be drawn, as decoration. */
    EMPTY,
    /** Fills the tile. */
    SOLID,
    /** Stops only what comes from above. */
    ONE_WAY,
    /** Fills the tile below a straight floor. */
    SLOPE,
    /** Marks where something is spawned, and then becomes a space. */
    SPAWN
  }

  private static final int MAX_SYMBOLS = 250;

  /** One symbol's meaning. */
  record Entry(Kind kind, TileGrid.Cell cell, @Nullable Consumer<Vec2> action) {}

  private static final Entry NOTHING = new Entry(Kind.EMPTY, TileGrid.Cell.EMPTY, null);

  private final Map<Character, Entry> entries;

  /** Creates a legend that knows only the space and the full stop. */
  public TileLegend() {
    this(Map.of());
  }

  private TileLegend(Map<Character, Entry> entries) {
    this.entries = entries;
  }

  /** Adds a symbol that fills its tile. */
  public TileLegend solid(char symbol) {
    return with(symbol, new Entry(Kind.SOLID, TileGrid.Cell.SOLID, null));
  }

  /** Adds a platform at the top of its tile, which stops only what comes from above. */
  public TileLegend oneWay(char symbol) {
    return with(symbol, new Entry(Kind.ONE_WAY, TileGrid.Cell.ONE_WAY, null));
  }

  /**
   * Adds a slope, by the height of its floor at the tile's left and right edges: 0 is the tile's
   * bottom and 1 its top. (0, 1) climbs to the right; (0, 0.5) and (0.5, 1) do so over two tiles;
   * (0.5, 0.5) is a slab.
   */
  public TileLegend slope(char symbol, double leftHeight, double rightHeight) {
    return with(symbol, new Entry(Kind.SLOPE, TileGrid.Cell.slope(leftHeight, rightHeight), null));
  }

  /** Adds a symbol that collides with nothing, such as a flower to draw. */
  public TileLegend empty(char symbol) {
    return with(symbol, NOTHING);
  }

  /**
   * Adds a symbol that marks a place. When the layer enters a world, each such tile becomes a space
   * and the action gets its centre in the world, in reading order.
   */
  public TileLegend spawn(char symbol, Consumer<Vec2> action) {
    Check.given(action, "The spawn action");
    return with(symbol, new Entry(Kind.SPAWN, TileGrid.Cell.EMPTY, action));
  }

  /** Returns the symbols that were added, in order. */
  public String symbols() {
    StringBuilder symbols = new StringBuilder();
    entries.keySet().forEach(symbols::append);
    return symbols.toString();
  }

  /** Returns what a symbol is. Refuses one that it does not know. */
  public Kind kind(char symbol) {
    return require(symbol, "").kind;
  }

  /** Returns how much of its left edge a symbol fills, from the bottom: 0 to 1. */
  public float leftHeight(char symbol) {
    return (float) require(symbol, "").cell.left();
  }

  /** Returns how much of its right edge a symbol fills, from the bottom: 0 to 1. */
  public float rightHeight(char symbol) {
    return (float) require(symbol, "").cell.right();
  }

  @Override
  public String toString() {
    return "TileLegend(" + symbols() + ")";
  }

  /** A symbol's id is its character code, except that a space is 0. */
  static int idOf(char symbol) {
    return symbol == ' ' ? 0 : symbol;
  }

  static char symbolOf(int id) {
    return id == 0 ? ' ' : (char) id;
  }

  boolean spawns() {
    return entries.values().stream().anyMatch(entry -> entry.kind == Kind.SPAWN);
  }

  @Nullable Entry find(char symbol) {
    Entry entry = entries.get(symbol);
    return entry == null && (symbol == ' ' || symbol == '.') ? NOTHING : entry;
  }

  /** Returns a symbol's entry, or fails with a message that says {@code where} it stands. */
  Entry require(char symbol, String where) {
    Entry entry = find(symbol);
    if (entry == null) {
      String fix =
          symbol == '\t'
              ? "Use spaces in place of tabs."
              : "Add it with solid, oneWay, slope, empty or spawn.";
      throw new IllegalArgumentException(
          "The tile %s%s is not in the legend, which has \"%s\". %s"
              .formatted(describe(symbol), where, symbols(), fix));
    }
    return entry;
  }

  private TileLegend with(char symbol, Entry entry) {
    if (symbol == ' ' || Character.isISOControl(symbol) || Character.isSurrogate(symbol)) {
      throw new IllegalArgumentException(
          "The tile " + describe(symbol) + " cannot be given a meaning. Use a visible character.");
    }
    if (entries.containsKey(symbol)) {
      throw new IllegalArgumentException(
          "The tile " + describe(symbol) + " is in the legend twice. Give each kind its own.");
    }
    if (entries.size() == MAX_SYMBOLS) {
      throw new IllegalArgumentException(
          "A legend can hold " + MAX_SYMBOLS + " symbols. Put the others in a second layer.");
    }
    Map<Character, Entry> more = new LinkedHashMap<>(entries);
    more.put(symbol, entry);
    return new TileLegend(more);
  }

  private static String describe(char symbol) {
    boolean visible =
        symbol == ' ' || Character.isLetterOrDigit(symbol) || (symbol > ' ' && symbol <= '~');
    return visible ? "'" + symbol + "'" : "U+%04X".formatted((int) symbol);
  }
}
