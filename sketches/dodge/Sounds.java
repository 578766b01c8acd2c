package dodge;

import ricochet.audio.Audio;
import ricochet.audio.Sound;
import ricochet.audio.Waveform;

/** Chip sounds, all synthesised. */
final class Sounds {
  private Sounds() {}

  static void define(Audio audio) {
    audio
        .define("laser", Sound.sweep(1500, 500, 0.08).volume(0.06))
        .define("crack", Sound.sweep(3000, 300, 0.16).wave(Waveform.NOISE).volume(0.2))
        .define("hurt", Sound.sweep(1200, 50, 0.7).wave(Waveform.NOISE).volume(0.45))
        .define("shield", Sound.sweep(300, 1400, 0.35).wave(Waveform.TRIANGLE))
        .define("shield-gone", Sound.sweep(700, 200, 0.25).wave(Waveform.TRIANGLE))
        .define("start", Sound.sequence(Sound.tone(440, 0.08), Sound.tone(880, 0.2)).volume(0.1))
        .define("over", Sound.sequence(Sound.silence(0.4), Sound.sweep(440, 55, 1)).volume(0.12));
  }
}
