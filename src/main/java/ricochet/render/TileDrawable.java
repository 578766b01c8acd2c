package ricochet.render;

import java.util.LinkedHashMap;
import java.util.Map;
import org.jspecify.annotations.Nullable;
import processing.core.PImage;
import ricochet.collision.TileLayer;
import ricochet.collision.TileLegend;
import ricochet.collision.Tileset;
import ricochet.collision.internal.CollisionAccess;
import ricochet.collision.internal.TileTable;
import ricochet.internal.util.Check;
import ricochet.render.internal.LoneTile;
import ricochet.render.internal.TileLooks;
import ricochet.render.internal.raster.Canvas;
import ricochet.render.internal.raster.Colors;
import ricochet.render.internal.raster.ImageRegion;
import ricochet.render.internal.raster.TileBrush;
import ricochet.render.internal.raster.TilesetBrush;

/**
 * Draws the {@link TileLayer}s of its entity, with a colour or a frame of a sheet for each symbol.
 * A colour fills what collides: all of a solid tile, the part below a slope, or a thin ledge for a
 * one-way tile. A tile that collides but was given no look is grey. A layer of ids is drawn from
 * its {@link Tileset}. Only tiles in view cost time.
 */
public final class TileDrawable extends Drawable<TileDrawable> {
  private static final int GREY = 0xFF808890;

  /** The share of a one-way tile's height that its ledge takes. */
  private static final double LEDGE = 0.25;

  // By symbol. A symbol is in one of them at most.
  private final Map<String, Integer> fills = new LinkedHashMap<>();
  private final Map<String, Integer> frames = new LinkedHashMap<>();

  private @Nullable String file;
  private @Nullable PImage image;
  private int frameWidth;
  private int frameHeight;
  private boolean pixelArt;
  private int tint = Colors.WHITE;
  private @Nullable LoneTile lone;

  /** Creates one that draws all that collides in grey. */
  public TileDrawable() {}

  /** Fills a symbol's tiles with a colour or a grey. */
  public TileDrawable fill(char symbol, int color) {
    return fill(symbol, color, 255);
  }

  /** Fills a symbol's tiles with a colour or a grey, and an alpha. An alpha of 0 hides them. */
  public TileDrawable fill(char symbol, int color, double alpha) {
    checkThread();
    fills.put(String.valueOf(symbol), Colors.of(color, alpha));
    frames.remove(String.valueOf(symbol));
    return this;
  }

  /** Fills a symbol's tiles with red, green and blue. */
  public TileDrawable fill(char symbol, double red, double green, double blue) {
    return fill(symbol, red, green, blue, 255);
  }

  /** Fills a symbol's tiles with red, green, blue and alpha. */
  public TileDrawable fill(char symbol, double red, double green, double blue, double alpha) {
    return fill(symbol, Colors.of(red, green, blue, alpha));
  }

  /** Takes frames of this many pixels from an image file, found as a sprite's is. */
  public TileDrawable sheet(String file, int frameWidth, int frameHeight) {
    return use(Check.name(file, "The sheet's file"), null, frameWidth, frameHeight);
  }

  /** Takes frames of this many pixels from an image. A scene can save only a file's name. */
  public TileDrawable sheet(PImage image, int frameWidth, int frameHeight) {
    return use(null, Check.given(image, "The sheet's image"), frameWidth, frameHeight);
  }

  /** Stretches a frame of the sheet, from 0 in reading order, over each whole tile of a symbol. */
  public TileDrawable frame(char symbol, int frame) {
    if (file == null && image == null) {
      throw new IllegalStateException(
          "There is no sheet to take a frame from. Call sheet(...) first.");
    }
    return putFrame(symbol, frame);
  }

  TileDrawable putFrame(char symbol, int frame) {
    checkThread();
    frames.put(String.valueOf(symbol), (int) Check.notNegative(frame, "The frame's number"));
    fills.remove(String.valueOf(symbol));
    return this;
  }

  /** Says whether its frames' pixels keep hard edges. */
  public boolean isPixelArt() {
    return pixelArt;
  }

  /** Keeps its frames' pixels hard-edged under any zoom, instead of blending them. */
  public TileDrawable setPixelArt(boolean pixelArt) {
    checkThread();
    this.pixelArt = pixelArt;
    return this;
  }

  /** Returns its tint; white unless set. */
  public int tint() {
    return tint;
  }

  /** Multiplies its pictures by a colour or a grey. Fills are left as they are. */
  public TileDrawable tint(int color) {
    checkThread();
    tint = Colors.of(color, 255);
    return this;
  }

  /**
   * Draws one tile of this size in place of the entity's layers: centred, turned and scaled as a
   * sprite is. The id may have flips added, and an animated tile plays.
   */
  public TileDrawable tile(Tileset tileset, int id, double width, double height) {
    checkThread();
    lone =
        new LoneTile(
            CollisionAccess.GET.table(Check.given(tileset, "The tileset")).picturesOf(id),
            id,
            Check.positive(width, "The tile's width"),
            Check.positive(height, "The tile's height"),
            lone != null && lone.repeatsX(),
            lone != null && lone.repeatsY());
    return this;
  }

  /** Repeats the one {@link #tile} without end along x, y or both, as a backdrop. */
  public TileDrawable repeat(boolean x, boolean y) {
    checkThread();
    if (lone == null) {
      throw new IllegalStateException("There is no tile to repeat. Call tile(...) first.");
    }
    lone = new LoneTile(lone.table(), lone.id(), lone.width(), lone.height(), x, y);
    return this;
  }

  @Override
  void render(Canvas canvas) {
    if (lone != null) {
      brushFor(canvas, lone.table())
          .draw(lone.id(), lone.width(), lone.height(), lone.repeatsX(), lone.repeatsY());
      return;
    }
    entity().require(TileLayer.class);
    ImageRegion sheet = canvas.picture(file, image);
    for (TileLayer layer : entity().all(TileLayer.class)) {
      canvas.moveToUnturned(entity(), layer.offset().plus(offset()), isScreenSpace());
      Tileset tileset = layer.tileset();
      if (tileset != null) {
        brushFor(canvas, CollisionAccess.GET.table(tileset)).draw(layer);
      } else {
        TileBrush brush = new TileBrush(canvas, layer.tileWidth(), layer.tileHeight(), pixelArt);
        brush.draw(layer, symbol -> look(symbol, layer.legend(), sheet));
      }
    }
  }

  TileLooks looks() {
    return new TileLooks(fills, frames, file, frameWidth, frameHeight, lone);
  }

  private TilesetBrush brushFor(Canvas canvas, TileTable table) {
    return new TilesetBrush(
        canvas, table, entity().world().time(), Colors.faded(tint, opacity()), pixelArt);
  }

  private TileBrush.Look look(char symbol, TileLegend legend, @Nullable ImageRegion sheet) {
    Integer frame = frames.get(String.valueOf(symbol));
    if (frame != null && sheet != null) {
      int faded = Colors.faded(tint, opacity());
      return new TileBrush.Look(sheet.frame(frame, frameWidth, frameHeight), faded, 0, 0, 1);
    }
    double left = legend.leftHeight(symbol);
    double right = legend.rightHeight(symbol);
    boolean collides = left > 0 || right > 0;
    int fill = fills.getOrDefault(String.valueOf(symbol), collides ? GREY : Colors.NONE);
    return new TileBrush.Look(
        null,
        Colors.faded(fill, opacity()),
        collides ? 1 - left : 0,
        collides ? 1 - right : 0,
        legend.kind(symbol) == TileLegend.Kind.ONE_WAY ? LEDGE : 1);
  }

  private TileDrawable use(@Nullable String file, @Nullable PImage image, int width, int height) {
    checkThread();
    Check.positive(width, "The frame width");
    Check.positive(height, "The frame height");
    this.file = file;
    this.image = image;
    frameWidth = width;
    frameHeight = height;
    return this;
  }
}
