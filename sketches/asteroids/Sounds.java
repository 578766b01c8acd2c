package asteroids;

import ricochet.actor.Participant;
import ricochet.actor.Phase;
import ricochet.audio.Audio;
import ricochet.audio.Sound;
import ricochet.audio.Waveform;

/** Every sound is synthesised, so the game needs no files. */
final class Sounds {
  private Sounds() {}

  static void define(Audio audio) {
    audio
        .define("fire", Sound.sweep(1100, 320, 0.09).volume(0.08))
        .define("laser", Sound.sweep(2600, 140, 0.3).wave(Waveform.SAWTOOTH).volume(0.15))
        .define("bomb", rumble(900, 1.2))
        .define("rock", rumble(2400, 0.3).volume(0.25))
        .define("crash", rumble(1500, 1))
        .define("engine", Sound.tone(420, 1).wave(Waveform.NOISE).envelope(0, 0).volume(0.08))
        .define("shield", tune(0.07, 523, 784, 1047, 1568))
        .define("wave", tune(0.12, 262, 392, 523))
        .define("over", tune(0.28, 392, 311, 262, 196));
  }

  /** Plays a cue, except in the demonstration behind the title. */
  static void play(Participant source, String cue) {
    if (source.state().phase() != Phase.WAITING) {
      source.audio().play(cue);
    }
  }

  private static Sound rumble(double hertz, double seconds) {
    return Sound.sweep(hertz, 60, seconds).wave(Waveform.NOISE).volume(0.45);
  }

  private static Sound tune(double secondsEach, double... pitches) {
    Sound[] notes = new Sound[pitches.length];
    for (int i = 0; i < notes.length; i++) {
      notes[i] = Sound.tone(pitches[i], secondsEach);
    }
    return Sound.sequence(notes).wave(Waveform.TRIANGLE);
  }
}
