package ricochet.render.internal.surface;

import java.util.Arrays;
import java.util.Map;
import java.util.WeakHashMap;
import org.jspecify.annotations.Nullable;
import processing.core.PImage;

/**
 * Draws images. As in JAVA2D, an image covers the pixels whose centres it holds, so two that abut
 * leave no seam. Filtering is the cost, so an upright image is filtered once for each size and
 * phase, and then stamped. A tint is applied on the way, and makes no stamp of its own.
 */
public final class ImageRasterizer {
  /** An upright image moves in steps of one over this, in pixels. */
  private static final int STEPS = 8;

  private static final long MOST_BYTES = 32 << 20;

  /** In pixels. A larger image is sampled straight from its texture. */
  private static final int LARGEST_STAMP = 1 << 16;

  /** In cells. */
  private static final int LARGEST_TABLE = 1 << 17;

  /** A box more than this many times as large as its turned image is not filled whole. */
  private static final int EMPTIEST_BOX = 6;

  // What a key's stamps are.
  private static final int UPRIGHT = 0;
  private static final int TRANSPOSED = 1;
  private static final int TABLE = 2;

  /** A side that leans by less than this many pixels is upright. */
  private static final double LEAN = 1e-3;

  /** A turned image is laid so many rows at a time, each band only as wide as it must be. */
  private static final int BAND = 40;

  private final Surface surface;
  private final Map<PImage, Texture> textures = new WeakHashMap<>();
  private final StampCache stamps = new StampCache(MOST_BYTES, (STEPS + 1) * (STEPS + 1));
  private final Sampler sampler = new Sampler();
  private final TurnedSampler turned = new TurnedSampler(sampler);
  private final int[] starts = new int[BAND];
  private final int[] ends = new int[BAND];
  private @Nullable PImage lastImage;
  private @Nullable Texture lastTexture;
  private long moment = 1;
  private long versions;

  // What select chose, as part of a stamp's key.
  private long pixelsKey;
  private long regionKey;
  private boolean hard;

  // How far along a row a turned image's coordinates change by 1.
  private double xPerU;
  private double xPerV;

  public ImageRasterizer(Surface surface) {
    this.surface = surface;
  }

  /** Call this at the start of a frame. */
  public void begin() {
    stamps.nextFrame();
    mayHaveChanged();
  }

  /** Call this after the sketch's code has run, since that may change any of its images. */
  public void mayHaveChanged() {
    moment++;
    lastImage = null;
  }

  /**
   * Chooses the region that {@link #draw} draws, or returns false if the image has no pixels yet.
   *
   * @param hard whether to keep its pixels' edges instead of blending them
   */
  public boolean select(
      PImage image, boolean mayChange, int x, int y, int width, int height, boolean hard) {
    Texture texture = lastTexture;
    if (image != lastImage || texture == null) {
      if (image.pixels == null || image.pixels.length < image.pixelWidth * image.pixelHeight) {
        return false;
      }
      texture = textures.get(image);
      if (texture == null || !texture.fits(image)) {
        texture = new Texture(image, mayChange, ++versions);
        textures.put(image, texture);
      }
      lastImage = image;
      lastTexture = texture;
    }
    int dense = image.pixelDensity;
    if (texture.update(image, x * dense, y * dense, width * dense, height * dense, moment)) {
      texture.version = ++versions;
    }
    sampler.read(texture, x * dense, y * dense, width * dense, height * dense, hard);
    pixelsKey = texture.version << 1 | (hard ? 1 : 0);
    regionKey = pair(y * texture.width + x, height * (texture.width + 1) + width);
    this.hard = hard;
    return true;
  }

  /** Draws it with its corner at (x, y), its top along (ux, uy) and its left along (vx, vy). */
  public void draw(double x, double y, double ux, double uy, double vx, double vy, int tint) {
    if (!(Math.abs(ux * vy - uy * vx) > 1e-6)) {
      return; // Too thin to see, and rounding errors would lead outside it.
    }
    if (Math.abs(uy) + Math.abs(vx) < LEAN) {
      drawUpright(x, y, ux, vy, false, tint);
    } else if (Math.abs(ux) + Math.abs(vy) < LEAN) {
      drawUpright(x, y, vx, uy, true, tint);
    } else {
      sampler.stretch(ux, uy, vx, vy);
      if (drawBoxed(x, y, ux, uy, vx, vy, tint)) {
        return;
      }
      xPerU = 1 / sampler.uPerX;
      xPerV = 1 / sampler.vPerX;
      double highest = y + Math.min(uy, 0) + Math.min(vy, 0);
      int end = Surface.firstPixelFrom(highest + Math.abs(uy) + Math.abs(vy));
      drawTurned(x, y, Surface.firstPixelFrom(highest), end, tint);
    }
  }

  /** Takes signed sizes. In a transposed image the texture's rows run down the screen. */
  private void drawUpright(
      double x, double y, double across, double down, boolean transposed, int tint) {
    double leftmost = across < 0 ? x + across : x;
    double highest = down < 0 ? y + down : y;
    int left = Surface.firstPixelFrom(leftmost);
    int top = Surface.firstPixelFrom(highest);
    int columns = Surface.firstPixelFrom(leftmost + Math.abs(across)) - left;
    int rows = Surface.firstPixelFrom(highest + Math.abs(down)) - top;
    if (columns <= 0 || rows <= 0) {
      return;
    }
    // How far into the image the centre of its first pixel lies.
    double inX = left + 0.5 - leftmost;
    double inY = top + 0.5 - highest;
    float width = (float) across;
    float height = (float) down;
    if (Math.abs(width * height) > LARGEST_STAMP || inX > 1 || inY > 1) {
      stretch(across, down, transposed);
      sample(left + 0.5 - x, top + 0.5 - y, left, top, columns, rows, tint);
      return;
    }
    int stepX = step(inX);
    int stepY = step(inY);
    int phase = stepY * (STEPS + 1) + stepX;
    long size = pair(Float.floatToRawIntBits(width), Float.floatToRawIntBits(height));
    @Nullable Stamp[] kept =
        stamps.find(pixelsKey, regionKey, size, transposed ? TRANSPOSED : UPRIGHT);
    Stamp stamp = kept == null ? null : kept[phase];
    if (stamp == null) {
      stretch(width, height, transposed);
      double fromX = (double) stepX / STEPS + Math.min(width, 0);
      double fromY = (double) stepY / STEPS + Math.min(height, 0);
      int wide = (int) Math.ceil(Math.abs(width));
      int high = (int) Math.ceil(Math.abs(height));
      if (kept == null || !stamps.reserve(wide * high)) {
        sample(fromX, fromY, left, top, Math.min(columns, wide), Math.min(rows, high), tint);
        return;
      }
      int[] pixels = new int[wide * high];
      sampler.box(fromX, fromY, wide, high, pixels);
      stamp = Stamp.trimmed(pixels, wide, high);
      kept[phase] = stamp;
    }
    surface.stamp(stamp, left, top, columns, rows, tint);
  }

  /** A hard image stops short of the last step, where it would show its second pixel first. */
  private int step(double fraction) {
    return Math.min((int) (fraction * STEPS + 0.5), hard ? STEPS - 1 : STEPS);
  }

  private void stretch(double across, double down, boolean transposed) {
    if (transposed) {
      sampler.stretch(0, down, across, 0);
    } else {
      sampler.stretch(across, 0, 0, down);
    }
  }

  /** Draws what shows of a box, whose first pixel is (fromX, fromY) from the image's corner. */
  private void sample(
      double fromX, double fromY, int left, int top, int columns, int rows, int tint) {
    int x = Math.max(left, surface.left);
    int width = Math.min(left + columns, surface.right) - x;
    int end = Math.min(top + rows, surface.bottom);
    for (int y = Math.max(top, surface.top); y < end && width > 0; y += Surface.PATCH / width) {
      int height = Math.min(Surface.PATCH / width, end - y);
      sampler.box(fromX + (x - left), fromY + (y - top), width, height, surface.patch);
      boolean opaque = tint == Surface.NO_TINT && Pixels.areOpaque(surface.patch, width * height);
      surface.lay(surface.patch, width, x, y, width, height, tint, opaque);
    }
  }

  /**
   * Draws a turned image by its whole box, to a quarter of a pixel. Returns false if it is too
   * large or too thin for that to pay.
   */
  private boolean drawBoxed(
      double x, double y, double ux, double uy, double vx, double vy, int tint) {
    double across = Math.abs(ux) + Math.abs(vx);
    double down = Math.abs(uy) + Math.abs(vy);
    double box = (across + 1) * (down + 1);
    double topScale = Math.sqrt(ux * ux + uy * uy) / sampler.width;
    double leftScale = Math.sqrt(vx * vx + vy * vy) / sampler.height;
    int detail = hard ? 0 : Math.max(1, Math.getExponent(Math.max(topScale, leftScale) * 0.99) + 3);
    long cells = ((long) sampler.width * sampler.height) << (2 * detail);
    if (box > Surface.PATCH
        || box > EMPTIEST_BOX * Math.abs(ux * vy - uy * vx)
        || detail > 7
        || cells > LARGEST_TABLE) {
      return false;
    }
    @Nullable Stamp[] kept = stamps.find(pixelsKey, regionKey, detail, TABLE);
    if (kept != null && kept[0] == null && stamps.reserve((int) cells)) {
      kept[0] = turned.tabulate(detail);
    }
    double leftmost = x + (ux + vx - across) / 2;
    double highest = y + (uy + vy - down) / 2;
    int left = Surface.firstPixelFrom(leftmost);
    int top = Surface.firstPixelFrom(highest);
    int columns = Surface.firstPixelFrom(leftmost + across) - left;
    int rows = Surface.firstPixelFrom(highest + down) - top;
    Stamp table = kept == null ? null : kept[0];
    if (columns <= 0
        || !turned.box(
            left + 0.5 - x, top + 0.5 - y, columns, rows, detail, table, surface.patch)) {
      return false;
    }
    surface.lay(surface.patch, columns, left, top, columns, rows, tint, false);
    return true;
  }

  private void drawTurned(double x, double y, int firstRow, int endRow, int tint) {
    int end = Math.min(endRow, surface.bottom);
    for (int top = Math.max(firstRow, surface.top); top < end; ) {
      int left = surface.right;
      int right = surface.left;
      int rows = 0;
      for (; rows < BAND && top + rows < end; rows++) {
        findSpan(x, top + rows + 0.5 - y, rows);
        if (starts[rows] < ends[rows]) {
          left = Math.min(left, starts[rows]);
          right = Math.max(right, ends[rows]);
        }
      }
      if (left < right) {
        int width = right - left;
        rows = Math.min(rows, Surface.PATCH / width);
        Arrays.fill(surface.patch, 0, width * rows, 0);
        for (int row = 0; row < rows; row++) {
          if (starts[row] < ends[row]) {
            int at = row * width - left;
            sampler.row(
                starts[row] + 0.5 - x,
                top + row + 0.5 - y,
                surface.patch,
                at + starts[row],
                at + ends[row]);
          }
        }
        surface.lay(surface.patch, width, left, top, width, rows, tint, false);
      }
      top += rows;
    }
  }

  /** Finds the pixels that the image holds in the row that lies {@code dy} below its corner. */
  private void findSpan(double x, double dy, int row) {
    double from = surface.left;
    double to = surface.right;
    if (sampler.uPerX != 0) {
      double enters = x + ((xPerU > 0 ? 0 : sampler.width) - sampler.uPerY * dy) * xPerU;
      double leaves = x + ((xPerU > 0 ? sampler.width : 0) - sampler.uPerY * dy) * xPerU;
      from = enters > from ? enters : from;
      to = leaves < to ? leaves : to;
    }
    if (sampler.vPerX != 0) {
      double enters = x + ((xPerV > 0 ? 0 : sampler.height) - sampler.vPerY * dy) * xPerV;
      double leaves = x + ((xPerV > 0 ? sampler.height : 0) - sampler.vPerY * dy) * xPerV;
      from = enters > from ? enters : from;
      to = leaves < to ? leaves : to;
    }
    starts[row] = Surface.firstPixelFrom(from);
    ends[row] = Surface.firstPixelFrom(to);
  }

  private static long pair(int high, int low) {
    return (long) high << 32 | (low & 0xFFFFFFFFL);
  }
}
