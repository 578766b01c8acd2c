package ricochet.data.internal.tiled;

import ricochet.data.internal.text.Node;
import ricochet.data.internal.text.Wording;

/** What one map may use, with its tilesets and templates. It is counted before it is built. */
public final class MapLimits {
  static final int MEBIBYTES = 32;
  static final int TEXT_LENGTH = 1 << 20;
  static final int IMAGE_SIDE = 8192;
  static final int TEMPLATE_DEPTH = 8;
  static final int TILES = 1 << 23;

  final Allowance bytes = new Allowance(MEBIBYTES << 20, "bytes in its files");
  final Allowance files = new Allowance(4096, "files");
  final Allowance values = new Allowance(250_000, "values, tiles of layers aside");
  final Allowance objects = new Allowance(50_000, "objects");
  final Allowance layers = new Allowance(1000, "layers");
  final Allowance tileBytes = new Allowance(4L * TILES, "bytes of tiles, at 4 a tile");
  public final Allowance tiles = new Allowance(TILES, "tiles in all layers, empty ones too");

  /** A count that may not pass a limit. */
  public static final class Allowance {
    private final long most;
    private final String what;
    private long used;

    private Allowance(long most, String what) {
      this.most = most;
      this.what = what;
    }

    /** Counts so many more, and blames {@code at} if that is too many. */
    public void take(long count, Node at) {
      if (count > most - used) {
        throw at.fault(
            "The map is over the limit of %s %s. Split it into several maps."
                .formatted(Wording.count(most), what));
      }
      used += count;
    }
  }
}
