package ricochet.audio;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static ricochet.audio.Listener.FILES;
import static ricochet.audio.Listener.LEFT;
import static ricochet.audio.Listener.RIGHT;
import static ricochet.audio.Listener.amplitude;
import static ricochet.audio.Listener.worstError;

import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.Random;
import java.util.function.DoubleUnaryOperator;
import javax.sound.sampled.AudioFileFormat;
import javax.sound.sampled.AudioFormat;
import javax.sound.sampled.AudioInputStream;
import javax.sound.sampled.AudioSystem;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;
import ricochet.internal.util.AssetFinder;

class SoundFileTest {
  @TempDir Path folder;

  private void writeFloatWav(int rate, double seconds, DoubleUnaryOperator signal)
      throws IOException {
    int frames = (int) (rate * seconds);
    ByteBuffer bytes = ByteBuffer.allocate(frames * 4).order(ByteOrder.LITTLE_ENDIAN);
    for (int i = 0; i < frames; i++) {
      bytes.putFloat((float) signal.applyAsDouble((double) i / rate));
    }
    var format = new AudioFormat(AudioFormat.Encoding.PCM_FLOAT, rate, 32, 1, 4, rate, false);
    AudioSystem.write(
        new AudioInputStream(new ByteArrayInputStream(bytes.array()), format, frames),
        AudioFileFormat.Type.WAVE,
        folder.resolve("a.wav").toFile());
  }

  private static DoubleUnaryOperator sine(double hertz) {
    return time -> 0.5 * Math.sin(2 * Math.PI * hertz * time);
  }

  private short[] render(String file) {
    return Clips.render(Sound.file(file), new AssetFinder(folder));
  }

  // A gap or a lost frame would put the sine out of phase for good, and the error near 0.03 a
  // frame.
  @ParameterizedTest
  @CsvSource({
    "stereo.ogg, 660",
    "mono-48000.ogg, 440",
    "stereo-titled.mp3, 660",
    "mono-22050.mp3, 440",
    "variable-48000.mp3, 660"
  })
  void aCompressedFileLoopsWithNoGapAsMusicAndAsACue(String file, int rightHertz) {
    try (Listener music = new Listener(FILES);
        Listener cue = new Listener(FILES)) {
      music.audio.music(file);
      cue.audio.define("hum", Sound.file(file)).loop("hum");
      for (double[][] heard : new double[][][] {music.hear(2.2), cue.hear(2.2)}) {
        assertThat(worstError(heard[LEFT], 440)).isLessThan(0.06);
        assertThat(worstError(heard[RIGHT], rightHertz)).isLessThan(0.06);
      }
    }
    assertThat(Clips.render(Sound.file(file), new AssetFinder(FILES))).hasSize(Clips.RATE);
  }

  @Test
  void anMp3WithNoTagLosesItsUsualLeadingSilence() {
    try (Listener listener = new Listener(FILES)) {
      listener.audio.music("untagged.mp3");
      assertThat(worstError(listener.hear(0.4)[LEFT], 440)).isLessThan(0.06);
    }
  }

  @ParameterizedTest
  @ValueSource(ints = {8000, 22_050, 44_100, 48_000, 96_000})
  void aWavOfAnyRateLoopsWithNoGap(int rate) throws IOException {
    writeFloatWav(rate, 0.1, sine(440));
    try (Listener music = new Listener(folder);
        Listener cue = new Listener(folder)) {
      music.audio.music("a.wav");
      cue.audio.define("hum", Sound.file("a.wav")).loop("hum");
      assertThat(worstError(music.hear(1)[LEFT], 440)).isLessThan(0.002);
      assertThat(worstError(cue.hear(1)[LEFT], 440)).isLessThan(0.02);
    }
  }

  @Test
  void aPitchAboveHearingDoesNotFoldBack() throws IOException {
    writeFloatWav(96_000, 0.1, sine(30_000));
    try (Listener listener = new Listener(folder)) {
      listener.audio.music("a.wav");
      assertThat(amplitude(listener.hear(0.3)[LEFT], Clips.RATE - 30_000)).isLessThan(0.002);
    }
  }

  @ParameterizedTest
  @ValueSource(ints = {44_100, 48_000})
  void aFloatWavAboveFullScaleIsClamped(int rate) throws IOException {
    writeFloatWav(rate, 0.01, time -> 1.5);
    assertThat(render("a.wav")).containsOnly(Short.MAX_VALUE);
    writeFloatWav(rate, 0.01, time -> -1.5);
    assertThat(render("a.wav")).containsOnly(Short.MIN_VALUE);
    writeFloatWav(rate, 0.01, time -> Double.NaN);
    assertThat(render("a.wav")).containsOnly(0);
  }

  @Test
  void sixteenBitSamplesComeThroughUnchanged() throws IOException {
    short[] every = new short[65_536];
    for (int i = 0; i < every.length; i++) {
      every[i] = (short) i;
    }
    ByteBuffer bytes = ByteBuffer.allocate(every.length * 2).order(ByteOrder.LITTLE_ENDIAN);
    bytes.asShortBuffer().put(every);
    AudioSystem.write(
        new AudioInputStream(
            new ByteArrayInputStream(bytes.array()), Clips.FORMAT, every.length / 2),
        AudioFileFormat.Type.WAVE,
        folder.resolve("a.wav").toFile());
    assertThat(render("a.wav")).isEqualTo(every);
  }

  @Test
  void theContentDecidesAndNotTheExtension() throws IOException {
    Files.copy(FILES.resolve("stereo.ogg"), folder.resolve("a.wav"));
    assertThat(render("a.wav")).hasSize(Clips.RATE);
  }

  @Test
  void opusIsRefusedByName() {
    assertThatThrownBy(() -> Clips.render(Sound.file("opus.ogg"), new AssetFinder(FILES)))
        .hasMessageContainingAll("opus.ogg", "Opus", "Export it as Ogg Vorbis");
  }

  @Test
  void aLongFileIsRefusedAsACueAndPlaysAsMusic() throws IOException {
    byte[] piece = Files.readAllBytes(FILES.resolve("untagged.mp3"));
    try (OutputStream out = Files.newOutputStream(folder.resolve("long.mp3"))) {
      for (int i = 0; i < 1300; i++) {
        out.write(piece);
      }
    }
    assertThatThrownBy(() -> render("long.mp3")).hasMessageContainingAll("limit is 600", "music");
    try (Listener listener = new Listener(folder)) {
      listener.audio.music("long.mp3");
      assertThat(amplitude(listener.hear(0.3)[LEFT], 440)).isBetween(0.45, 0.55);
    }
  }

  @ParameterizedTest
  @ValueSource(strings = {"stereo.ogg", "stereo-titled.mp3", "mono-22050.mp3"})
  @Timeout(60)
  void aDamagedFilePlaysOrIsRefusedByName(String name) throws IOException {
    byte[] whole = Files.readAllBytes(FILES.resolve(name));
    Random random = new Random(1);
    int refused = 0;
    for (int i = 0; i < 60; i++) {
      byte[] damaged = Arrays.copyOf(whole, i < 20 ? i * i * i % whole.length : whole.length);
      for (int hits = i < 20 ? 0 : 3; hits > 0; hits--) {
        damaged[random.nextInt(i % 2 == 0 ? 400 : whole.length)] = (byte) random.nextInt();
      }
      Files.write(folder.resolve(name), damaged);
      try {
        assertThat(render(name)).isNotEmpty();
      } catch (IllegalArgumentException e) {
        assertThat(e).hasMessageContainingAll(name, "Export it");
        refused++;
      }
    }
    assertThat(refused).isGreaterThan(5);
  }
}
