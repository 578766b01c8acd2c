package pong;

import ricochet.audio.Audio;
import ricochet.audio.Sound;
import ricochet.audio.Waveform;

/** The knocks, beeps and fanfares. */
final class Sounds {
  private Sounds() {}

  static void define(Audio audio) {
    audio
        .define("ping", knock(880))
        .define("pong", knock(660))
        .define("wall", knock(330))
        .define("count", Sound.tone(523, 0.1).wave(Waveform.SINE))
        .define("serve", Sound.tone(1047, 0.25).wave(Waveform.SINE))
        .define("goal", Sound.sequence(knock(523), knock(659), Sound.tone(784, 0.3).volume(0.1)))
        .define(
            "win",
            Sound.sequence(
                knock(523),
                knock(659),
                knock(784),
                knock(1047),
                knock(784),
                Sound.tone(1047, 0.7).volume(0.1)));
  }

  private static Sound knock(double hertz) {
    return Sound.sweep(hertz * 1.1, hertz, 0.09)
        .wave(Waveform.TRIANGLE)
        .envelope(0.001, 0.08)
        .volume(0.4);
  }
}
