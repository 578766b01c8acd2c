package ricochet.audio;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import org.junit.jupiter.api.Test;

class UnheardTest {
  @Test
  void onlyTheLoopsAndMusicThatAreStillDueSoundAfterwardsAtTheirVolume() {
    try (Listener unheard = new Listener(Listener.FILES);
        Listener usual = new Listener(Listener.FILES)) {
      unheard.audio.setUnheard(true);
      play(unheard.audio);
      play(usual.audio);
      assertThat(unheard.hear(0.05)[Listener.LEFT]).containsOnly(0);
      assertThat(unheard.events).isEqualTo(usual.events);
      unheard.audio.setUnheard(false);
      double[] after = unheard.hear(0.3)[Listener.LEFT];
      double[] expected = usual.hear(0.3)[Listener.LEFT];
      for (int hertz : new int[] {440, 1000}) {
        assertThat(Listener.amplitude(after, hertz))
            .isGreaterThan(0.02)
            .isCloseTo(Listener.amplitude(expected, hertz), within(0.01));
      }
      assertThat(Listener.amplitude(after, 1500)).isLessThan(0.001);
      assertThat(Listener.amplitude(after, 1900)).isLessThan(0.001);
    }
  }

  private static void play(Audio audio) {
    audio.define("engine", Sound.tone(1000, 1));
    audio.define("siren", Sound.tone(1500, 1));
    audio.define("shot", Sound.tone(1900, 1));
    audio.setMasterVolume(0.5);
    audio.loop("engine");
    audio.loop("siren");
    audio.stop("siren");
    audio.play("shot");
    audio.music("mono-48000.ogg");
  }
}
