package ricochet.audio;

/** The timbre of a synthesised {@link Sound}. */
public enum Waveform {
  /** Pure and soft. */
  SINE,
  /** Mellow, like a flute. */
  TRIANGLE,
  /** Hollow: the arcade beep. */
  SQUARE,
  /** Bright and buzzing. */
  SAWTOOTH,
  /** Random: a hiss at a high pitch, a rumble at a low one. */
  NOISE
}
