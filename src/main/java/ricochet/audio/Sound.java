package ricochet.audio;

import java.util.ArrayList;
import java.util.List;
import java.util.function.UnaryOperator;
import org.jspecify.annotations.Nullable;
import ricochet.internal.util.Check;

/**
 * A description of a sound, to be named with {@link Audio#define}. It is immutable: each modifier
 * returns a new sound, and on a sequence applies to every part.
 *
 * <p>A synthesised sound starts as a square wave at volume 0.25 that fades in over 5 ms and out
 * over its second half. Pitches are in hertz, up to 20,000. A sound lasts ten minutes at most.
 *
 * <pre>{@code
 * Sound coin = Sound.sequence(Sound.tone(988, 0.06), Sound.tone(1319, 0.2));
 * Sound blast = Sound.sweep(900, 60, 0.5).wave(Waveform.NOISE).volume(0.5);
 * }</pre>
 */
public final class Sound {
  private static final double HIGHEST_PITCH = 20_000;

  /** A synthesised signal, before its volume and envelope. */
  record Tone(Waveform wave, double fromHertz, double toHertz, double seconds) {}

  /** One stretch of a sound: a tone or a file, never both. */
  record Part(
      @Nullable Tone tone, @Nullable String file, double volume, double attack, double release) {}

  private final List<Part> parts;

  private Sound(List<Part> parts) {
    this.parts = parts;
  }

  /** Returns a steady pitch. */
  public static Sound tone(double hertz, double seconds) {
    return sweep(hertz, hertz, seconds);
  }

  /** Returns a pitch that glides, by the same musical interval in each equal time. */
  public static Sound sweep(double fromHertz, double toHertz, double seconds) {
    Clips.checkLength(Check.positive(seconds, "A sound's length"), "The sound");
    Tone tone = new Tone(Waveform.SQUARE, pitch(fromHertz), pitch(toHertz), seconds);
    return new Sound(List.of(new Part(tone, null, 0.25, 0.005, seconds / 2)));
  }

  /** Returns a hiss. For a rumble, give a low tone {@link Waveform#NOISE}. */
  public static Sound noise(double seconds) {
    return tone(5000, seconds).wave(Waveform.NOISE);
  }

  /** Returns a rest, to put in a sequence. */
  public static Sound silence(double seconds) {
    // A sine that never leaves zero stays silent under any later volume.
    return tone(1, seconds).mapTones(tone -> new Tone(Waveform.SINE, 0, 0, seconds));
  }

  /**
   * Returns a mono or stereo WAV, Ogg Vorbis or MP3 file at its own loudness. {@link Audio#define}
   * looks for it in the sketch's data folder.
   */
  public static Sound file(String file) {
    return new Sound(List.of(new Part(null, Check.name(file, "The sound file's name"), 1, 0, 0)));
  }

  /** Does the same as {@link #file}. */
  public static Sound wav(String file) {
    return file(file);
  }

  /** Returns the sounds one after another. */
  public static Sound sequence(Sound... sounds) {
    Check.positive(sounds.length, "The number of sounds in a sequence");
    List<Part> parts = new ArrayList<>();
    for (Sound sound : sounds) {
      parts.addAll(Check.given(sound, "A sound in the sequence").parts);
    }
    return new Sound(List.copyOf(parts));
  }

  /** Returns this sound with another timbre. Files and rests are left as they are. */
  public Sound wave(Waveform wave) {
    Check.given(wave, "The waveform");
    return mapTones(
        t -> t.fromHertz() == 0 ? t : new Tone(wave, t.fromHertz(), t.toHertz(), t.seconds()));
  }

  /** Returns this sound at a volume from 0 (silent) to 1 (full scale). */
  public Sound volume(double volume) {
    checkVolume(volume);
    return map(p -> new Part(p.tone(), p.file(), volume, p.attack(), p.release()));
  }

  /**
   * Returns this sound fading in over its first {@code attack} seconds and out over its last {@code
   * release} seconds. A steady loop wants {@code envelope(0, 0)}.
   */
  public Sound envelope(double attack, double release) {
    Check.notNegative(attack, "The attack");
    Check.notNegative(release, "The release");
    return map(p -> new Part(p.tone(), p.file(), p.volume(), attack, release));
  }

  static double checkVolume(double volume) {
    if (Check.notNegative(volume, "The volume") > 1) {
      throw new IllegalArgumentException("The volume is " + volume + ", but must be from 0 to 1.");
    }
    return volume;
  }

  List<Part> parts() {
    return parts;
  }

  private Sound map(UnaryOperator<Part> change) {
    return new Sound(parts.stream().map(change).toList());
  }

  private Sound mapTones(UnaryOperator<Tone> change) {
    return map(
        p ->
            p.tone() == null
                ? p
                : new Part(change.apply(p.tone()), null, p.volume(), p.attack(), p.release()));
  }

  private static double pitch(double hertz) {
    if (Check.positive(hertz, "The pitch") > HIGHEST_PITCH) {
      throw new IllegalArgumentException(
          "The pitch is " + hertz + " Hz, but must be 20000 or less. Middle C is 262.");
    }
    return hertz;
  }
}
