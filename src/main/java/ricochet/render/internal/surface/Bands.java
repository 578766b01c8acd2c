package ricochet.render.internal.surface;

import java.util.concurrent.atomic.AtomicInteger;
import java.util.function.Consumer;
import java.util.stream.IntStream;

/**
 * Cuts a surface into bands of whole rows, and shares them out among the processor's cores. No two
 * bands share a pixel, so the picture is the same on any number.
 */
final class Bands {
  /** In pixels: half a megabyte, which stays in one core's cache. */
  private static final int BAND = 1 << 17;

  /** At most four, since a frame has only a few bands and each core needs its own buffers. */
  static final int CORES = Math.min(4, Runtime.getRuntime().availableProcessors());

  private final Surface whole;

  /** One for each core, made when first needed. */
  private Surface[] views = {};

  Bands(Surface whole) {
    this.whole = whole;
  }

  /** Calls the painter with each band as a surface, on any thread, and waits for all. */
  void paint(Consumer<Surface> painter) {
    if (views.length == 0) {
      views = IntStream.range(0, CORES).mapToObj(core -> new Surface()).toArray(Surface[]::new);
    }
    int rows = Math.max(1, BAND / whole.stride);
    AtomicInteger next = new AtomicInteger(whole.top);
    IntStream.range(0, views.length)
        .parallel()
        .forEach(
            core -> {
              for (int top; (top = next.getAndAdd(rows)) < whole.bottom; ) {
                views[core].share(whole, top, Math.min(top + rows, whole.bottom));
                painter.accept(views[core]);
              }
            });
  }
}
