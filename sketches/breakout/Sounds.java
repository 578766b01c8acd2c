package breakout;

import ricochet.audio.Audio;
import ricochet.audio.Sound;
import ricochet.audio.Waveform;

/** Soft, synthesised notes. A streak of bricks climbs a scale. */
final class Sounds {
  private static final int[] SCALE = {523, 587, 659, 784, 880, 1047, 1175, 1319};

  private Sounds() {}

  static void define(Audio audio) {
    for (int i = 0; i < SCALE.length; i++) {
      audio.define(brick(i), note(SCALE[i], 0.16));
    }
    audio
        .define("paddle", note(262, 0.09))
        .define("wall", note(196, 0.05))
        .define("knock", note(330, 0.05))
        .define("power", Sound.sweep(440, 1760, 0.25).wave(Waveform.SINE))
        .define("miss", Sound.sweep(330, 65, 0.7).wave(Waveform.TRIANGLE))
        .define("clear", Sound.sequence(note(523, 0.12), note(784, 0.12), note(1047, 0.5)));
  }

  /** Returns the cue for a brick that follows so many others. */
  static String brick(int streak) {
    return "brick" + Math.min(streak, SCALE.length - 1);
  }

  private static Sound note(double hertz, double seconds) {
    return Sound.tone(hertz, seconds).wave(Waveform.TRIANGLE).envelope(0.002, seconds * 0.9);
  }
}
