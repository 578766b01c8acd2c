package crypt;

import java.util.Arrays;
import ricochet.audio.Audio;
import ricochet.audio.Sound;
import ricochet.audio.Waveform;

/** The sound cues, all synthesised, and the music's files. */
final class Sounds {
  static final String CALM = "vaults.ogg";
  static final String BATTLE = "horde.ogg";

  private Sounds() {}

  static void define(Audio audio) {
    audio.define("swing", hiss(5000, 1200, 0.1).volume(0.1));
    audio.define("whirl", hiss(900, 6000, 0.25).volume(0.13));
    audio.define("dash", hiss(600, 2500, 0.14).volume(0.1));
    audio.define("strike", Sound.sweep(260, 60, 0.09).volume(0.18));
    audio.define("smash", hiss(2600, 200, 0.22).volume(0.2));
    audio.define("squeak", Sound.sweep(1900, 2900, 0.06).wave(Waveform.TRIANGLE).volume(0.1));
    audio.define("spell", Sound.sweep(300, 900, 0.25).wave(Waveform.SINE).volume(0.16));
    audio.define("hurt", Sound.sweep(420, 70, 0.3).wave(Waveform.SAWTOOTH).volume(0.2));
    audio.define("rumble", hiss(260, 60, 0.9).volume(0.3));
    audio.define("coin", tune(0.05, 1175, 1760));
    audio.define("prize", tune(0.08, 587, 698, 880, 1175));
    audio.define("click", tune(0.04, 440));
    audio.define("choose", tune(0.05, 587, 880));
    audio.define("won", tune(0.14, 587, 740, 880, 1175, 880, 1175, 1480));
    audio.define("lost", tune(0.26, 440, 415, 349, 294));
  }

  private static Sound hiss(double from, double to, double seconds) {
    return Sound.sweep(from, to, seconds).wave(Waveform.NOISE);
  }

  private static Sound tune(double beat, double... hertz) {
    return Sound.sequence(
            Arrays.stream(hertz).mapToObj(note -> Sound.tone(note, beat)).toArray(Sound[]::new))
        .wave(Waveform.TRIANGLE);
  }
}
