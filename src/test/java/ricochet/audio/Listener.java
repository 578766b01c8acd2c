package ricochet.audio;

import static org.mockito.ArgumentMatchers.any;
import static org.mockito.Mockito.doAnswer;
import static org.mockito.Mockito.mock;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Consumer;
import ricochet.event.internal.Guard;
import ricochet.internal.util.AssetFinder;

/** An {@link Audio} whose mixer a test runs by hand, and measures of what comes out. */
final class Listener implements AutoCloseable {
  /** Half a second of sine each, at half scale: 440 Hz, and 660 Hz on the right of stereo files. */
  static final Path FILES = Path.of("src/test/resources/ricochet/audio");

  static final int LEFT = 0;
  static final int RIGHT = 1;

  final List<Object> events = new ArrayList<>();
  final Audio audio;
  private final Mixer mixer = new Mixer();

  Listener(Path folder) {
    Speaker speaker = mock(Speaker.class);
    doAnswer(
            call -> {
              call.<Consumer<Mixer>>getArgument(0).accept(mixer);
              return null;
            })
        .when(speaker)
        .send(any());
    audio = new Audio(new AssetFinder(folder), new Guard(), events::add, speaker);
  }

  /** Returns at least this many seconds of each channel, with 1 as full scale. */
  double[][] hear(double seconds) {
    int blocks = (int) Math.ceil(seconds * Clips.RATE / Mixer.BLOCK_FRAMES);
    double[][] heard = new double[2][blocks * Mixer.BLOCK_FRAMES];
    short[] block = new short[Mixer.BLOCK_SAMPLES];
    for (int b = 0; b < blocks; b++) {
      mixer.mix(block);
      for (int i = 0; i < block.length; i++) {
        heard[i % 2][b * Mixer.BLOCK_FRAMES + i / 2] = block[i] / 32768.0;
      }
    }
    return heard;
  }

  /** Returns the amplitude of one pitch in a signal. */
  static double amplitude(double[] signal, double hertz) {
    double sine = 0;
    double cosine = 0;
    for (int i = 0; i < signal.length; i++) {
      double hann = 1 - Math.cos(2 * Math.PI * i / signal.length);
      sine += hann * signal[i] * Math.sin(2 * Math.PI * hertz * i / Clips.RATE);
      cosine += hann * signal[i] * Math.cos(2 * Math.PI * hertz * i / Clips.RATE);
    }
    return 2 * Math.hypot(sine, cosine) / signal.length;
  }

  /** Returns the furthest that a signal strays from an unbroken sine at half scale. */
  static double worstError(double[] signal, double hertz) {
    double worst = 0;
    for (int i = 0; i < signal.length; i++) {
      double sine = 0.5 * Math.sin(2 * Math.PI * hertz * i / Clips.RATE);
      worst = Math.max(worst, Math.abs(signal[i] - sine));
    }
    return worst;
  }

  @Override
  public void close() {
    mixer.close();
  }
}
