package ricochet.audio;

import java.nio.file.Path;
import ricochet.audio.internal.decode.SoundFile;

/** A piece of music that is playing: decoded as it goes, repeated with no gap, and faded. */
final class Track implements AutoCloseable {
  private final SoundFile file;
  private final Gain gain = new Gain();
  private float[] chunk = {};
  private int used;

  /** How far it has faded in, from 0 to 1, and the change in each block. */
  private double level;

  private double change;

  Track(Path path, double fadeSeconds) {
    file = new SoundFile(path, /* repeating= */ true);
    change = changeFor(fadeSeconds);
    if (fadeSeconds > 0) {
      gain.glideTo(0);
    }
  }

  /** Fades it out from where it is. One that is already going out sooner keeps its pace. */
  void fadeOut(double seconds) {
    change = Math.min(change, -changeFor(seconds));
  }

  /** Adds the next block, and returns whether there is more to hear. */
  boolean addTo(float[] sum, double volume) {
    level = Math.max(0, Math.min(1, level + change));
    // A quarter of a sine, so that two tracks that cross keep a constant power.
    gain.glideTo(volume * Math.sin(level * Math.PI / 2));
    for (int i = 0; i < Mixer.BLOCK_SAMPLES; i++) {
      if (used == chunk.length) {
        chunk = file.next();
        used = 0;
      }
      sum[i] += chunk[used++] * Short.MAX_VALUE * gain.at(i);
    }
    return level > 0 || change > 0;
  }

  @Override
  public void close() {
    file.close();
  }

  private static double changeFor(double fadeSeconds) {
    return 1 / Math.max(1, fadeSeconds * Clips.RATE / Mixer.BLOCK_FRAMES);
  }
}
