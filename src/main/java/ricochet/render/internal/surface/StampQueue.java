package ricochet.render.internal.surface;

import java.util.Arrays;
import org.jspecify.annotations.Nullable;

/** Stamps that wait to be laid, in order. Many are laid band by band, on several cores. */
final class StampQueue {
  private static final int MOST = 1 << 15;

  /** Fewer pixels than this are laid on one core, since waking another takes time too. */
  private static final int FEWEST_SHARED = 1 << 18;

  // A stamp's row.
  private static final int X = 0;
  private static final int Y = 1;
  private static final int COLUMNS = 2;
  private static final int ROWS = 3;
  private static final int TINT = 4;
  private static final int ROW = 5;

  private final Surface surface;
  private final Bands bands;
  private @Nullable Stamp[] stamps = {};
  private int[] places = {};
  private int count;
  private long area;

  StampQueue(Surface surface) {
    this.surface = surface;
    bands = new Bands(surface);
  }

  /** Takes so many columns and rows of a stamp, with its first pixel at (x, y). */
  void add(Stamp stamp, int x, int y, int columns, int rows, int tint) {
    if (count == MOST) {
      flush();
    } else if (count == stamps.length) {
      stamps = Arrays.copyOf(stamps, Math.max(64, 2 * count));
      places = Arrays.copyOf(places, stamps.length * ROW);
    }
    int at = count * ROW;
    places[at + X] = x;
    places[at + Y] = y;
    places[at + COLUMNS] = columns;
    places[at + ROWS] = rows;
    places[at + TINT] = tint;
    stamps[count++] = stamp;
    area += (long) columns * rows;
  }

  void flush() {
    if (count == 0) {
      return;
    }
    if (area < FEWEST_SHARED || Bands.CORES == 1) {
      layOn(surface);
    } else {
      bands.paint(this::layOn);
    }
    Arrays.fill(stamps, 0, count, null);
    count = 0;
    area = 0;
  }

  @SuppressWarnings("NullAway") // Those below the count are there.
  private void layOn(Surface target) {
    for (int i = 0, at = 0; i < count; i++, at += ROW) {
      int y = places[at + Y];
      int rows = places[at + ROWS];
      if (y < target.bottom && y + rows > target.top) {
        Stamp stamp = stamps[i];
        target.layNow(
            stamp.pixels,
            stamp.width,
            places[at + X],
            y,
            places[at + COLUMNS],
            rows,
            places[at + TINT],
            stamp.opaque);
      }
    }
  }
}
