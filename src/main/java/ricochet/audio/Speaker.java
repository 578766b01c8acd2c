package ricochet.audio;

import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.util.Queue;
import java.util.concurrent.Callable;
import java.util.concurrent.ConcurrentLinkedQueue;
import java.util.function.Consumer;
import javax.sound.sampled.AudioSystem;
import javax.sound.sampled.LineUnavailableException;
import javax.sound.sampled.SourceDataLine;

/**
 * Runs a {@link Mixer} into the sound device on a daemon thread, which the first order starts. The
 * game's thread only queues orders, so neither opening the device nor writing to it delays a step.
 */
final class Speaker {
  /** About 46 ms: short enough to feel immediate, long enough to ride out a collection. */
  private static final int BUFFERED_BLOCKS = 8;

  private final Callable<SourceDataLine> device;
  private final Queue<Consumer<Mixer>> orders = new ConcurrentLinkedQueue<>();
  private boolean started;
  private volatile boolean closed;

  Speaker(Callable<SourceDataLine> device) {
    this.device = device;
  }

  static SourceDataLine openDefaultDevice() throws LineUnavailableException {
    SourceDataLine line = AudioSystem.getSourceDataLine(Clips.FORMAT);
    line.open(Clips.FORMAT, BUFFERED_BLOCKS * Mixer.BLOCK_SAMPLES * Short.BYTES);
    line.start();
    return line;
  }

  /** Has the mixer's thread carry out an order. A closed speaker drops it. */
  void send(Consumer<Mixer> order) {
    if (closed) {
      return;
    }
    orders.add(order);
    if (!started) {
      started = true;
      Thread thread = new Thread(this::run, "Ricochet sound");
      thread.setDaemon(true);
      thread.start();
    }
  }

  /** Ends the thread and frees the device, without waiting for either. */
  void close() {
    closed = true;
  }

  private void run() {
    try (SourceDataLine line = device.call();
        Mixer mixer = new Mixer()) {
      play(line, mixer);
    } catch (Exception noDevice) {
      // A missing, busy or unplugged device means silence. The game is the same without it.
    } finally {
      closed = true;
      orders.clear();
    }
  }

  private void play(SourceDataLine line, Mixer mixer) {
    short[] block = new short[Mixer.BLOCK_SAMPLES];
    byte[] bytes = new byte[block.length * Short.BYTES];
    var samples = ByteBuffer.wrap(bytes).order(ByteOrder.LITTLE_ENDIAN).asShortBuffer();
    while (!closed) {
      for (var order = orders.poll(); order != null; order = orders.poll()) {
        order.accept(mixer);
      }
      mixer.mix(block);
      samples.put(0, block);
      // The write waits for room, which paces this loop. A short one means the device is gone.
      if (line.write(bytes, 0, bytes.length) < bytes.length) {
        return;
      }
    }
  }
}
