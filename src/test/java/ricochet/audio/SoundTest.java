package ricochet.audio;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.Random;
import java.util.stream.IntStream;
import javax.sound.sampled.AudioFileFormat;
import javax.sound.sampled.AudioFormat;
import javax.sound.sampled.AudioInputStream;
import javax.sound.sampled.AudioSystem;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;
import ricochet.internal.util.AssetFinder;

class SoundTest {
  private static final int SECOND = Clips.RATE * Clips.CHANNELS;

  @TempDir Path folder;

  private short[] render(Sound sound) {
    return Clips.render(sound, new AssetFinder(folder));
  }

  private static long cycles(short[] clip, int from, int to) {
    return IntStream.range(from + 1, to).filter(i -> clip[i - 1] < 0 && clip[i] >= 0).count();
  }

  private static int peak(short[] clip, int from, int to) {
    return IntStream.range(from, to).map(i -> Math.abs(clip[i])).max().orElseThrow();
  }

  /** Writes a tenth of a second of a 100 Hz square wave, as 8-bit mono at 8 kHz. */
  private Path writeWav() throws IOException {
    byte[] samples = new byte[800];
    for (int i = 0; i < samples.length; i++) {
      samples[i] = (byte) (i % 80 < 40 ? -64 : 64);
    }
    AudioFormat format = new AudioFormat(8000, 8, 1, true, false);
    Path file = folder.resolve("beep.wav");
    AudioSystem.write(
        new AudioInputStream(new ByteArrayInputStream(samples), format, samples.length),
        AudioFileFormat.Type.WAVE,
        file.toFile());
    return file;
  }

  @ParameterizedTest
  @EnumSource(names = "NOISE", mode = EnumSource.Mode.EXCLUDE)
  void aToneHasItsPitchLengthAndVolume(Waveform wave) {
    short[] clip = render(Sound.tone(440, 1).wave(wave).volume(0.5).envelope(0, 0));
    assertThat(clip).hasSize(SECOND);
    assertThat(cycles(clip, 0, SECOND)).isBetween(439L, 440L);
    assertThat(peak(clip, 0, SECOND)).isBetween(16_300, 16_384);
  }

  @Test
  void aSweepPassesTheMiddleOctaveHalfway() {
    short[] clip = render(Sound.sweep(200, 800, 1).envelope(0, 0));
    assertThat(cycles(clip, SECOND * 45 / 100, SECOND * 55 / 100)).isBetween(39L, 41L);
  }

  @Test
  void anEnvelopeFadesBothEnds() {
    short[] clip = render(Sound.tone(440, 1).volume(1).envelope(0.2, 0.4));
    assertThat(clip).startsWith(0).endsWith(0);
    assertThat(peak(clip, 0, SECOND / 10)).isBetween(16_300, 16_384);
    assertThat(peak(clip, SECOND * 9 / 10, SECOND)).isBetween(8100, 8192);
  }

  @Test
  void lowNoiseRumblesAndHighNoiseHisses() {
    long rumble = cycles(render(Sound.tone(100, 1).wave(Waveform.NOISE)), 0, SECOND);
    assertThat(rumble).isBetween(70L, 130L);
    assertThat(cycles(render(Sound.noise(1)), 0, SECOND)).isBetween(4500L, 5500L);
  }

  @Test
  void aRestStaysSilentWhateverTheSequenceIsGiven() {
    Sound tune = Sound.sequence(Sound.silence(1), Sound.tone(440, 1));
    short[] clip = render(tune.wave(Waveform.SQUARE).volume(1));
    assertThat(peak(clip, 0, SECOND)).isZero();
    assertThat(peak(clip, SECOND, 2 * SECOND)).isEqualTo(Short.MAX_VALUE);
    assertThat(peak(render(tune), SECOND, 2 * SECOND)).isEqualTo(Short.MAX_VALUE / 4);
  }

  @Test
  void aWavIsConvertedWithoutChangingItsPitch() throws IOException {
    writeWav();
    short[] clip = render(Sound.wav("beep.wav"));
    assertThat(clip).hasSize(SECOND / 10);
    assertThat(cycles(clip, 100, SECOND / 10 - 100)).isEqualTo(10);
  }

  @Test
  void aDamagedWavPlaysOrIsRefusedByName() throws IOException {
    Path file = writeWav();
    byte[] whole = Files.readAllBytes(file);
    Random random = new Random(1);
    int refused = 0;
    for (int i = 0; i < 400; i++) {
      byte[] damaged = Arrays.copyOf(whole, i < 50 ? i : whole.length);
      if (i >= 50) {
        damaged[random.nextInt(44)] = (byte) (random.nextBoolean() ? 0 : random.nextInt());
      }
      Files.write(file, damaged);
      try {
        assertThat(render(Sound.wav("beep.wav"))).isNotEmpty();
      } catch (IllegalArgumentException e) {
        assertThat(e).hasMessageContainingAll("beep.wav", "Export it");
        refused++;
      }
    }
    assertThat(refused).isGreaterThan(44);
  }

  @Test
  void impossibleNumbersAreRefused() {
    assertThatThrownBy(() -> Sound.tone(Double.NaN, 1)).hasMessageContaining("pitch");
    assertThatThrownBy(() -> Sound.tone(30_000, 1)).hasMessageContaining("20000");
    assertThatThrownBy(() -> Sound.tone(440, 1000)).hasMessageContaining("limit is 600");
    assertThatThrownBy(() -> Sound.noise(1).volume(80)).hasMessageContaining("0 to 1");
  }
}
