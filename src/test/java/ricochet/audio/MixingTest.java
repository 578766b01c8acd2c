package ricochet.audio;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.within;
import static ricochet.audio.Listener.FILES;
import static ricochet.audio.Listener.LEFT;
import static ricochet.audio.Listener.RIGHT;
import static ricochet.audio.Listener.amplitude;
import static ricochet.audio.Listener.worstError;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.stream.IntStream;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** Volume, pitch, pan and fades, measured in the mixer's output. */
class MixingTest {
  private static final Sound HUM =
      Sound.tone(1000, 1).wave(Waveform.SINE).volume(0.5).envelope(0, 0);

  private final Listener listener = new Listener(FILES);
  private final Audio audio = listener.audio.define("hum", HUM);

  @AfterEach
  void close() {
    listener.close();
  }

  @Test
  void onePlayHasItsOwnVolumePitchAndPan() {
    audio.play("hum", 0.5, 1.5, -0.75);
    double[][] heard = listener.hear(0.65);
    assertThat(amplitude(heard[LEFT], 1500)).isCloseTo(0.25, within(0.002));
    assertThat(amplitude(heard[RIGHT], 1500)).isCloseTo(0.0625, within(0.002));
    listener.hear(0.02);
    assertThat(listener.hear(0.1)[LEFT]).containsOnly(0);
    audio.play("hum");
    assertThat(worstError(listener.hear(0.1)[RIGHT], 1000)).isLessThan(0.001);
  }

  @Test
  void aLoopAtAnotherPitchHasNoSeam() {
    audio.loop("hum", 1, 1.37, 0);
    assertThat(worstError(listener.hear(2)[LEFT], 1370)).isLessThan(0.001);
  }

  @Test
  void aRunningLoopTakesNewValuesWithoutAClickOrAnEvent() {
    audio.loop("hum", 1, 0.1, 0);
    double[] before = listener.hear(0.1)[LEFT];
    audio.loop("hum", 0.2, 0.2, 0);
    audio.loop("hum");
    double[] after = listener.hear(0.3)[LEFT];
    assertThat(after[0]).isCloseTo(before[before.length - 1], within(0.01));
    assertThat(IntStream.range(1, after.length).mapToDouble(i -> Math.abs(after[i] - after[i - 1])))
        .allMatch(jump -> jump < 0.02);
    assertThat(amplitude(after, 200)).isCloseTo(0.1, within(0.002));
    assertThat(listener.events).containsExactly(new SoundStarted("hum", true));
  }

  @Test
  void copiesThatStartTogetherTakeTheLouderOnEachSideUnlessTheirPitchDiffers() {
    audio.play("hum", 0.8, 1, -1);
    audio.play("hum", 0.4, 1, 0);
    audio.play("hum", 0.2, 2, 5);
    double[][] heard = listener.hear(0.3);
    assertThat(amplitude(heard[LEFT], 1000)).isCloseTo(0.4, within(0.002));
    assertThat(amplitude(heard[RIGHT], 1000)).isCloseTo(0.2, within(0.002));
    assertThat(amplitude(heard[RIGHT], 2000)).isCloseTo(0.1, within(0.002));
    assertThat(amplitude(heard[LEFT], 2000)).isLessThan(0.001);
  }

  @Test
  void theMasterVolumeMultipliesThoseOfMusicAndEffects() {
    audio.loop("hum");
    audio.music("stereo.ogg");
    listener.hear(0.05);
    audio.setMasterVolume(0.5);
    audio.setMusicVolume(0.8);
    audio.setEffectsVolume(0.2);
    double[] heard = listener.hear(0.3)[LEFT];
    assertThat(amplitude(heard, 440)).isCloseTo(0.2, within(0.01));
    assertThat(amplitude(heard, 1000)).isCloseTo(0.05, within(0.002));
    assertThat(new float[] {audio.masterVolume(), audio.musicVolume(), audio.effectsVolume()})
        .containsExactly(0.5f, 0.8f, 0.2f);
  }

  @Test
  void aCrossFadeKeepsItsPowerAndEndsWithTheNewMusicAlone() {
    audio.music("stereo.ogg");
    listener.hear(0.1);
    audio.music("mono-48000.ogg", 1);
    listener.hear(0.45);
    double[] halfway = listener.hear(0.1)[RIGHT];
    assertThat(amplitude(halfway, 660)).isCloseTo(0.5 * Math.sqrt(0.5), within(0.02));
    assertThat(amplitude(halfway, 440)).isCloseTo(0.5 * Math.sqrt(0.5), within(0.02));
    listener.hear(0.5);
    double[] after = listener.hear(0.2)[RIGHT];
    assertThat(amplitude(after, 660)).isLessThan(0.002);
    assertThat(amplitude(after, 440)).isCloseTo(0.5, within(0.02));
  }

  @Test
  void musicMayBeAskedForOnEveryStepAndOutlastsStopAll() {
    audio.music("stereo.ogg");
    audio.music("stereo.ogg");
    audio.stopAll();
    assertThat(worstError(listener.hear(0.2)[LEFT], 440)).isLessThan(0.06);
    audio.stopMusic(0.2);
    audio.stopMusic();
    assertThat(amplitude(listener.hear(0.21)[LEFT], 440)).isBetween(0.25, 0.4);
    assertThat(listener.hear(0.1)[LEFT]).containsOnly(0);
    assertThat(listener.events)
        .containsExactly(new SoundStarted("stereo.ogg", true), new SoundStopped("stereo.ogg"));
  }

  @Test
  void aBadFileLeavesTheOldMusicPlaying() {
    audio.music("stereo.ogg");
    assertThatThrownBy(() -> audio.music("opus.ogg")).hasMessageContaining("Opus");
    assertThatThrownBy(() -> audio.music("stero.ogg")).hasMessageContaining("Did you mean");
    assertThat(worstError(listener.hear(0.2)[LEFT], 440)).isLessThan(0.06);
    assertThat(listener.events).hasSize(1);
  }

  @Test
  void musicWhoseFileIsGoneEndsAndLeavesTheCuesPlaying(@TempDir Path folder) throws IOException {
    Path file = Files.copy(FILES.resolve("stereo.ogg"), folder.resolve("a.ogg"));
    audio.music(file.toString());
    audio.loop("hum");
    Files.delete(file);
    listener.hear(0.6);
    double[] heard = listener.hear(0.2)[LEFT];
    assertThat(amplitude(heard, 440)).isLessThan(0.001);
    assertThat(amplitude(heard, 1000)).isCloseTo(0.5, within(0.002));
  }

  @Test
  void impossibleNumbersAreRefusedAndChangeNothing() {
    assertThatThrownBy(() -> audio.play("hum", 80)).hasMessageContaining("0 to 1");
    assertThatThrownBy(() -> audio.loop("hum", 1, 440, 0)).hasMessageContaining("factor");
    assertThatThrownBy(() -> audio.play("hum", 1, 1, Double.NaN)).hasMessageContaining("pan");
    assertThatThrownBy(() -> audio.setMusicVolume(-1)).hasMessageContaining("volume");
    assertThat(audio.isLooping("hum")).isFalse();
    assertThat(audio.musicVolume()).isEqualTo(1);
    assertThat(listener.events).isEmpty();
  }
}
