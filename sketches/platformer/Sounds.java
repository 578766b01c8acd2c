package platformer;

import java.util.Arrays;
import ricochet.audio.Audio;
import ricochet.audio.Sound;
import ricochet.audio.Waveform;

/** The sound cues, all synthesised. */
final class Sounds {
  private Sounds() {}

  static void define(Audio audio) {
    audio.define("jump", Sound.sweep(280, 620, 0.14).volume(0.12));
    audio.define("land", Sound.sweep(140, 70, 0.06).wave(Waveform.TRIANGLE));
    audio.define("splash", Sound.sweep(2400, 500, 0.3).wave(Waveform.NOISE).volume(0.14));
    audio.define("stroke", Sound.sweep(180, 340, 0.12).wave(Waveform.SINE));
    audio.define("coin", tune(0.06, 1047, 1568).volume(0.12));
    audio.define("alarm", tune(0.07, 740, 554, 740).volume(0.14));
    audio.define("stomp", Sound.sweep(420, 90, 0.18).volume(0.2));
    audio.define("hurt", Sound.sweep(520, 60, 0.55).wave(Waveform.SAWTOOTH).volume(0.18));
    audio.define("flag", tune(0.08, 587, 740, 880).wave(Waveform.TRIANGLE));
    audio.define("clear", tune(0.11, 523, 659, 784, 659, 784, 1047).wave(Waveform.TRIANGLE));
    audio.define("over", tune(0.22, 392, 349, 311, 262).wave(Waveform.TRIANGLE));
  }

  private static Sound tune(double beat, double... hertz) {
    return Sound.sequence(
        Arrays.stream(hertz).mapToObj(note -> Sound.tone(note, beat)).toArray(Sound[]::new));
  }
}
