package ricochet.render.internal.surface;

import java.util.HashMap;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * Keeps what is drawn again and again, within a number of bytes.
 *
 * <p>It is built for scenes that defeat it. A key is admitted only when it is asked for a second
 * time, so what changes in every frame costs no memory. And a full cache refuses newcomers instead
 * of evicting, which in a scene too large for it would drop each entry just before its next use. It
 * then starts afresh, at most once in {@link #FRAMES_KEPT} frames.
 */
final class BoundedCache<K, V> {
  static final int FRAMES_KEPT = 120;

  private final long mostBytes;
  private final Map<K, V> entries = new HashMap<>();

  /** The hashes of keys that were lately missed. */
  private final int[] missed = new int[1 << 13];

  private long bytes;
  private long frames;
  private boolean refused;

  BoundedCache(long mostBytes) {
    this.mostBytes = mostBytes;
  }

  void nextFrame() {
    if (++frames >= FRAMES_KEPT && refused) {
      clear();
    }
  }

  void clear() {
    entries.clear();
    bytes = 0;
    frames = 0;
    refused = false;
  }

  @Nullable V get(K key) {
    return entries.get(key);
  }

  /** Says whether a key that is missing has been missed before. */
  boolean isRecurring(K key) {
    int hash = key.hashCode();
    int slot = (hash * 0x9E3779B9) >>> 19;
    boolean seen = missed[slot] == hash;
    missed[slot] = hash;
    return seen;
  }

  /** Takes room for something that is about to be kept, or returns false if there is none. */
  boolean reserve(long size) {
    if (bytes + size > mostBytes) {
      refused = true;
      return false;
    }
    bytes += size;
    return true;
  }

  /** Keeps a value, for which room has been {@linkplain #reserve reserved}. */
  void put(K key, V value) {
    entries.put(key, value);
  }
}
