package ricochet.render.internal.raster;

import java.util.HashMap;
import java.util.Map;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;
import ricochet.collision.TileLayer;
import ricochet.geometry.Bounds;

/**
 * Draws the visible tiles of a layer whose corner is at the canvas's local origin. Two smoothed
 * edges that share a pixel let the background through, so borders are put between the device's
 * pixels, or, under a turned camera, not smoothed.
 */
public final class TileBrush {
  /**
   * How a symbol is drawn. Heights are shares of the tile, down from its top.
   *
   * @param picture covers the whole tile; null for a plain colour
   * @param color the fill, or the picture's tint
   */
  public record Look(
      @Nullable ImageRegion picture, int color, double leftTop, double rightTop, double bottom) {}

  private final Canvas canvas;
  private final ScreenTransform local;
  private final PixelGrid grid;
  private final double tileWidth;
  private final double tileHeight;
  private final boolean pixelArt;
  private final double[] corners = new double[8];

  /** Creates one for tiles of this size, in pixels of the world. */
  public TileBrush(Canvas canvas, double tileWidth, double tileHeight, boolean pixelArt) {
    this.canvas = canvas;
    local = canvas.local;
    grid = canvas.grid();
    this.tileWidth = tileWidth;
    this.tileHeight = tileHeight;
    this.pixelArt = pixelArt;
  }

  /** Draws a layer, asking once for the look of each symbol in view. */
  public void draw(TileLayer layer, Function<Character, Look> looks) {
    Bounds view = local.covering(canvas.g.width, canvas.g.height);
    int firstColumn = Math.max(0, (int) (view.left() / tileWidth));
    int lastColumn = (int) Math.min(layer.columns() - 1, Math.floor(view.right() / tileWidth));
    int lastRow = (int) Math.min(layer.rows() - 1, Math.floor(view.bottom() / tileHeight));
    Map<Character, Look> known = new HashMap<>();
    if (!local.isUpright()) {
      canvas.quality.hardEdges();
    }
    for (int row = Math.max(0, (int) (view.top() / tileHeight)); row <= lastRow; row++) {
      int column = firstColumn;
      while (column <= lastColumn) {
        char symbol = layer.symbol(column, row);
        int end = column + 1;
        while (end <= lastColumn && layer.symbol(end, row) == symbol) {
          end++;
        }
        drawRun(known.computeIfAbsent(symbol, looks), column, end, row);
        column = end;
      }
    }
    canvas.quality.restore();
  }

  private void drawRun(Look look, int first, int end, int row) {
    if (Colors.alpha(look.color) == 0) {
      return;
    }
    ImageRegion picture = look.picture;
    boolean asOne = picture == null && look.leftTop == look.rightTop && local.isUpright();
    int stride = asOne ? end - first : 1;
    for (int column = first; column < end; column += stride) {
      setCorner(0, column, row + look.leftTop);
      setCorner(1, column + stride, row + look.rightTop);
      setCorner(2, column + stride, row + look.bottom);
      setCorner(3, column, row + look.bottom);
      if (picture == null) {
        canvas.pen.ink(look.color, Colors.NONE, 0);
        canvas.pen.outline(corners, 0);
      } else {
        stretch(picture, look.color);
      }
    }
  }

  private void setCorner(int corner, double column, double row) {
    double x = local.screenX(column * tileWidth, row * tileHeight);
    double y = local.screenY(column * tileWidth, row * tileHeight);
    corners[2 * corner] = local.isUpright() ? grid.snapX(x) : x;
    corners[2 * corner + 1] = local.isUpright() ? grid.snapY(y) : y;
  }

  private void stretch(ImageRegion picture, int tint) {
    if ((corners[0] == corners[4] || corners[1] == corners[5]) && local.isUpright()) {
      return; // Smaller than a pixel, and its neighbour has that pixel.
    }
    canvas.pictures.draw(
        picture,
        corners[0],
        corners[1],
        corners[2] - corners[0],
        corners[3] - corners[1],
        corners[6] - corners[0],
        corners[7] - corners[1],
        tint,
        pixelArt);
  }
}
