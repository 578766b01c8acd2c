package ricochet.audio;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.Arrays;
import org.junit.jupiter.api.Test;

class MixerTest {
  private final Mixer mixer = new Mixer();

  private static short[] level(int value, int blocks) {
    short[] clip = new short[blocks * Mixer.BLOCK_SAMPLES];
    Arrays.fill(clip, (short) value);
    return clip;
  }

  private void start(String name, short[] clip, boolean looping) {
    mixer.start(new Voice(name, clip, looping, Voice.Style.PLAIN));
  }

  private short[] next() {
    short[] block = new short[Mixer.BLOCK_SAMPLES];
    mixer.mix(block);
    return block;
  }

  @Test
  void aCueOverlapsItselfAndEnds() {
    start("a", level(100, 2), false);
    assertThat(next()).containsOnly(100);
    start("a", level(100, 2), false);
    assertThat(next()).containsOnly(200);
    assertThat(next()).containsOnly(100);
    assertThat(next()).containsOnly(0);
  }

  @Test
  void copiesThatStartTogetherSoundOnce() {
    start("a", level(100, 1), false);
    start("a", level(100, 1), false);
    assertThat(next()).containsOnly(100);
  }

  @Test
  void aLoudSumClipsInsteadOfWrapping() {
    start("a", level(30_000, 1), false);
    start("b", level(30_000, 1), false);
    assertThat(next()).containsOnly(Short.MAX_VALUE);
  }

  @Test
  void aLoopHasNoSeam() {
    start("a", new short[] {1, 2, 3, 4, 5, 6}, true);
    assertThat(next()).startsWith(1, 2, 3, 4, 5, 6, 1, 2).endsWith(6, 1, 2);
    assertThat(next()).startsWith(3, 4, 5, 6, 1, 2);
  }

  @Test
  void stoppingFadesOnlyThatCue() {
    start("a", level(512, 1), true);
    start("b", level(1000, 1), true);
    mixer.stop("a");
    assertThat(next()).startsWith(1512, 1511).endsWith(1002, 1001);
    assertThat(next()).containsOnly(1000);
  }

  @Test
  void mutedCuesKeepTime() {
    start("a", level(100, 2), false);
    mixer.setMuted(true);
    assertThat(next()).containsOnly(0);
    mixer.setMuted(false);
    assertThat(next()).containsOnly(100);
    assertThat(next()).containsOnly(0);
  }

  @Test
  void aFloodOfCuesDoesNotPushOutTheMusic() {
    start("music", level(1000, 1), true);
    for (int i = 0; i < 100; i++) {
      start("shot " + i, level(1, 1), false);
    }
    assertThat(next()).containsOnly(1000 + Mixer.MOST_VOICES - 1);
  }
}
