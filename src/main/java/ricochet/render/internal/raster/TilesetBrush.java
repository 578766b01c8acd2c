package ricochet.render.internal.raster;

import java.util.HashMap;
import java.util.Map;
import java.util.Objects;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;
import ricochet.collision.TileLayer;
import ricochet.collision.internal.TileTable;
import ricochet.collision.internal.TileTable.Sheet;
import ricochet.geometry.Bounds;
import ricochet.geometry.Vec2;

/**
 * Draws the tiles of a tileset from the canvas's local origin, as they are at one moment. As in
 * {@link TileBrush}, borders are put between the device's pixels, so that no seam shows.
 */
public final class TilesetBrush {
  /**
   * A picture, and where it lies from the corner of its cell.
   *
   * @param corner where the picture's own top-left corner goes, after flips
   * @param across from there to its top-right corner
   * @param down from there to its bottom-left corner
   */
  private record Look(ImageRegion picture, Vec2 corner, Vec2 across, Vec2 down) {}

  private final Canvas canvas;
  private final ScreenTransform local;
  private final PixelGrid grid;
  private final TileTable table;
  private final double time;
  private final int tint;
  private final boolean pixelArt;

  /** Creates one for a time in seconds, which chooses the frames of animated tiles. */
  public TilesetBrush(Canvas canvas, TileTable table, double time, int tint, boolean pixelArt) {
    this.canvas = canvas;
    local = canvas.local;
    grid = canvas.grid();
    this.table = table;
    this.time = time;
    this.tint = tint;
    this.pixelArt = pixelArt;
  }

  /** Draws the tiles of a layer that may be in view. */
  public void draw(TileLayer layer) {
    double width = layer.tileWidth();
    double height = layer.tileHeight();
    double reach = overhang(Math.min(width, height));
    Bounds view = local.covering(canvas.g.width, canvas.g.height);
    int left = (int) Math.max(0, (view.left() - reach) / width);
    int top = (int) Math.max(0, (view.top() - reach) / height);
    int right = (int) Math.min(layer.columns() - 1, Math.floor((view.right() + reach) / width));
    int bottom = (int) Math.min(layer.rows() - 1, Math.floor((view.bottom() + reach) / height));
    Map<Integer, @Nullable Look> looks = new HashMap<>();
    Function<Integer, @Nullable Look> finder = id -> inCell(id, width, height);
    begin();
    for (int i = top; i <= bottom; i++) {
      int row = table.upward() ? bottom + top - i : i;
      for (int j = left; j <= right; j++) {
        int column = table.leftward() ? right + left - j : j;
        int id = layer.id(column, row) | layer.flips(column, row);
        Look look = id == 0 ? null : looks.computeIfAbsent(id, finder);
        if (look != null) {
          stamp(look, column * width, row * height);
        }
      }
    }
    canvas.quality.restore();
  }

  /** Draws one tile centred on the origin, and its copies in view along the axes that repeat. */
  public void draw(int id, double width, double height, boolean repeatsX, boolean repeatsY) {
    Vec2 size = TileTable.isDiagonal(id) ? Vec2.of(height, width) : Vec2.of(width, height);
    Look look = look(id, Vec2.ZERO, size);
    double scale = Math.min(Math.abs(local.scaleX), Math.abs(local.scaleY));
    if (Math.min(width, height) * scale < (repeatsX || repeatsY ? 0.5 : 1e-3)) {
      return; // Too small to see, and there would be no end of copies.
    }
    Bounds view = local.covering(canvas.g.width, canvas.g.height);
    long left = Math.max(repeatsX ? Long.MIN_VALUE : 0, Math.round(view.left() / width));
    long right = Math.min(repeatsX ? Integer.MAX_VALUE : 0, Math.round(view.right() / width));
    long top = Math.max(repeatsY ? Long.MIN_VALUE : 0, Math.round(view.top() / height));
    long bottom = Math.min(repeatsY ? Integer.MAX_VALUE : 0, Math.round(view.bottom() / height));
    if (left > right || top > bottom) {
      return;
    }
    begin();
    for (long row = top; row <= bottom; row++) {
      for (long column = left; column <= right; column++) {
        stamp(look, column * width, row * height);
      }
    }
    canvas.quality.restore();
  }

  private void begin() {
    if (!local.isUpright()) {
      canvas.quality.hardEdges();
    }
  }

  /** Returns how far any picture can stick out of a cell whose shorter side is given. */
  private double overhang(double side) {
    double most = 0;
    for (Sheet sheet : table.sheets().values()) {
      double larger = Math.max(sheet.size().exactX(), sheet.size().exactY());
      most = Math.max(most, Math.max(0, larger - side) + sheet.offset().length());
    }
    return most;
  }

  private @Nullable Look inCell(int id, double width, double height) {
    Sheet sheet = table.sheet(id);
    return sheet == null ? null : look(id, table.center(id, width, height), sheet.size());
  }

  private Look look(int id, Vec2 center, Vec2 size) {
    return new Look(
        picture(table.shownAt(id, time)),
        center.plus(TileTable.flip(id, size.times(-0.5))),
        TileTable.flip(id, Vec2.of(size.exactX(), 0)),
        TileTable.flip(id, Vec2.of(0, size.exactY())));
  }

  private ImageRegion picture(int id) {
    Sheet sheet = table.sheet(id);
    if (sheet != null) {
      ImageRegion whole = canvas.keyedPicture(sheet.file(), sheet.colorKey());
      long strideX = (long) sheet.width() + sheet.spacing();
      long strideY = (long) sheet.height() + sheet.spacing();
      long columns = Math.max(0, (whole.width() - sheet.left() + sheet.spacing()) / strideX);
      long rows = (whole.height() - sheet.top() + sheet.spacing()) / strideY;
      int index = id - Objects.requireNonNull(table.sheets().floorKey(id));
      if (index < columns * rows) {
        long x = sheet.left() + index % columns * strideX;
        long y = sheet.top() + index / columns * strideY;
        return whole.region(Bounds.of((double) x, (double) y, sheet.width(), sheet.height()));
      }
    }
    throw new IllegalArgumentException(
        "No sheet has a picture for the tile %s. Correct the id, or add a sheet to the tileset."
            .formatted(id));
  }

  private void stamp(Look look, double left, double top) {
    double u = left + look.corner.exactX();
    double v = top + look.corner.exactY();
    double x = screenX(u, v);
    double y = screenY(u, v);
    double acrossX = screenX(u + look.across.exactX(), v + look.across.exactY()) - x;
    double acrossY = screenY(u + look.across.exactX(), v + look.across.exactY()) - y;
    double downX = screenX(u + look.down.exactX(), v + look.down.exactY()) - x;
    double downY = screenY(u + look.down.exactX(), v + look.down.exactY()) - y;
    if (acrossX * downY == acrossY * downX) {
      return; // Smaller than a pixel, and its neighbour has that pixel.
    }
    canvas.pictures.draw(look.picture, x, y, acrossX, acrossY, downX, downY, tint, pixelArt);
  }

  private double screenX(double u, double v) {
    return local.isUpright() ? grid.snapX(local.screenX(u, v)) : local.screenX(u, v);
  }

  private double screenY(double u, double v) {
    return local.isUpright() ? grid.snapY(local.screenY(u, v)) : local.screenY(u, v);
  }
}
