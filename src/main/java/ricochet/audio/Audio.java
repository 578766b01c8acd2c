package ricochet.audio;

import java.nio.file.Path;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;
import ricochet.audio.internal.decode.SoundFile;
import ricochet.event.internal.Guard;
import ricochet.internal.util.AssetFinder;
import ricochet.internal.util.Check;
import ricochet.internal.util.Names;

/**
 * A game's sound cues, by name, and its music. Cues overlap, up to 32 at once, and playing one
 * never delays a step. Headless, or with no sound device, they are silent and raise the same
 * events.
 *
 * <p>A name that was never defined throws {@link IllegalArgumentException}.
 */
public final class Audio {
  private static final double MOST_PITCH = 16;

  private final AssetFinder files;
  private final Guard guard;
  private final Consumer<Object> events;
  private final Speaker speaker;
  private final Map<String, short[]> clips = new LinkedHashMap<>();

  // Events follow these fields and never the device, whose timing differs from run to run.
  private final Set<String> startedSinceStop = new LinkedHashSet<>();
  private final Map<String, Voice.Style> loops = new LinkedHashMap<>();
  private @Nullable String music;
  private @Nullable Path musicFile;
  private double masterVolume = 1;
  private double musicVolume = 1;
  private double effectsVolume = 1;
  private boolean muted;
  private boolean unheard;

  /** For a test of a handler, which has no {@code setup} to define its cues. */
  boolean acceptsAnyName;

  Audio(AssetFinder files, Guard guard, Consumer<Object> events, Speaker speaker) {
    this.files = files;
    this.guard = guard;
    this.events = events;
    this.speaker = speaker;
  }

  /**
   * Names a sound, in place of any that had the name. This synthesises it or reads its files, so do
   * it in {@code setup}. Definitions outlive levels.
   *
   * @return this, to chain definitions
   * @throws IllegalArgumentException if a file is missing or cannot be played; nothing is then
   *     changed
   */
  public Audio define(String name, Sound sound) {
    guard.checkThread();
    clips.put(
        Check.name(name, "The cue's name"), Clips.render(Check.given(sound, "The sound"), files));
    return this;
  }

  /** Plays a cue once, over whatever is playing, and raises {@link SoundStarted}. */
  public void play(String name) {
    start(name, /* looping= */ false, Voice.Style.PLAIN);
  }

  /** Plays a cue once at a volume from 0 to 1, where 1 is as it was defined. */
  public void play(String name, double volume) {
    play(name, volume, 1, 0);
  }

  /**
   * Plays a cue once, changed for this play alone.
   *
   * @param volume from 0 to 1, where 1 is as it was defined
   * @param pitch the factor on its speed, from 1/16 to 16: 2 is an octave up, and half as long
   * @param pan from -1, the left alone, to 1, the right alone; past those it stays there
   */
  public void play(String name, double volume, double pitch, double pan) {
    start(name, /* looping= */ false, style(volume, pitch, pan));
  }

  /**
   * Repeats a cue until it is stopped, and raises {@link SoundStarted}. Does nothing while the cue
   * is already looping, so a tick may call it on every step.
   */
  public void loop(String name) {
    if (!isLooping(name)) {
      loop(name, 1, 1, 0);
    }
  }

  /**
   * Repeats a cue with the volume, pitch and pan of {@link #play(String, double, double, double)}.
   * One that is already looping goes on with the new values, as an engine that speeds up.
   */
  public void loop(String name, double volume, double pitch, double pan) {
    clip(name);
    Voice.Style style = style(volume, pitch, pan);
    Voice.Style before = loops.put(name, style);
    if (before == null) {
      start(name, /* looping= */ true, style);
    } else if (!before.equals(style)) {
      send(mixer -> mixer.restyleLoop(name, style));
    }
  }

  /** Returns whether a cue is looping. */
  public boolean isLooping(String name) {
    clip(name);
    return loops.containsKey(name);
  }

  /**
   * Stops every copy of a cue and raises {@link SoundStopped}. Does nothing unless the cue was
   * played or looped since it was last stopped.
   */
  public void stop(String name) {
    clip(name);
    if (startedSinceStop.remove(name)) {
      loops.remove(name);
      send(mixer -> mixer.stop(name));
      events.accept(new SoundStopped(name));
    }
  }

  /** Stops every cue, as {@link #stop} does. The music plays on. */
  public void stopAll() {
    guard.checkThread();
    List.copyOf(startedSinceStop).forEach(this::stop);
  }

  /** Changes to a piece of music at once, as {@link #music(String, double)} does with no fade. */
  public void music(String file) {
    music(file, 0);
  }

  /**
   * Streams an Ogg Vorbis, MP3 or WAV file over and over with no gap, through pauses and levels. It
   * fades in over the given seconds while any earlier music fades out. Raises {@link SoundStopped}
   * for that and {@link SoundStarted} for this. Does nothing if this file is already playing.
   *
   * @throws IllegalArgumentException if the file is missing or cannot be played; the earlier music
   *     then plays on
   */
  public void music(String file, double fadeSeconds) {
    guard.checkThread();
    Check.notNegative(fadeSeconds, "The fade");
    if (Check.name(file, "The music's file name").equals(music)) {
      return;
    }
    Path path = files.find(file);
    // Tried here, so that a bad file is reported at the game's line, also with no sound device.
    try (SoundFile trial = new SoundFile(path, /* repeating= */ false)) {
      trial.next();
    }
    stopMusic(fadeSeconds);
    music = file;
    musicFile = path;
    send(mixer -> mixer.startMusic(path, fadeSeconds));
    events.accept(new SoundStarted(file, true));
  }

  /** Stops the music at once. */
  public void stopMusic() {
    stopMusic(0);
  }

  /** Fades the music out over the given seconds and raises {@link SoundStopped}, if any plays. */
  public void stopMusic(double fadeSeconds) {
    guard.checkThread();
    Check.notNegative(fadeSeconds, "The fade");
    if (music != null) {
      send(mixer -> mixer.stopMusic(fadeSeconds));
      events.accept(new SoundStopped(music));
      music = null;
    }
  }

  /** Returns the volume of all sound. */
  public float masterVolume() {
    return (float) masterVolume;
  }

  /** Sets the volume of all sound, from 0 to 1, the default. It multiplies the other two. */
  public void setMasterVolume(double volume) {
    setVolumes(volume, effectsVolume, musicVolume);
  }

  /** Returns the volume of the music. */
  public float musicVolume() {
    return (float) musicVolume;
  }

  /** Sets the volume of the music, from 0 to 1, the default. */
  public void setMusicVolume(double volume) {
    setVolumes(masterVolume, effectsVolume, volume);
  }

  /** Returns the volume of the cues. */
  public float effectsVolume() {
    return (float) effectsVolume;
  }

  /** Sets the volume of the cues, those playing too, from 0 to 1, the default. */
  public void setEffectsVolume(double volume) {
    setVolumes(masterVolume, volume, musicVolume);
  }

  /** Turns all sound off or on; a change raises {@link MuteChanged}. Muted cues play on unheard. */
  public void setMuted(boolean muted) {
    guard.checkThread();
    if (this.muted != muted) {
      this.muted = muted;
      send(mixer -> mixer.setMuted(muted));
      events.accept(new MuteChanged(muted));
    }
  }

  /** Returns whether sound is muted. */
  public boolean isMuted() {
    return muted;
  }

  void close() {
    speaker.close();
  }

  /** Sounds nothing new while on. Afterwards, the loops and music that should be playing start. */
  void setUnheard(boolean unheard) {
    boolean resumes = this.unheard && !unheard;
    this.unheard = unheard;
    if (!resumes) {
      return;
    }
    if (masterVolume != 1 || effectsVolume != 1 || musicVolume != 1) {
      setVolumes(masterVolume, effectsVolume, musicVolume);
    }
    if (muted) {
      send(mixer -> mixer.setMuted(true));
    }
    loops.forEach(
        (name, style) -> {
          Voice voice = new Voice(name, clip(name), /* looping= */ true, style);
          send(mixer -> mixer.start(voice));
        });
    Path path = musicFile;
    if (music != null && path != null) {
      send(mixer -> mixer.startMusic(path, 0));
    }
  }

  private void send(Consumer<Mixer> order) {
    if (!unheard) {
      speaker.send(order);
    }
  }

  private void setVolumes(double master, double effects, double music) {
    guard.checkThread();
    masterVolume = Sound.checkVolume(master);
    effectsVolume = Sound.checkVolume(effects);
    musicVolume = Sound.checkVolume(music);
    send(mixer -> mixer.setVolumes(master * effects, master * music));
  }

  private static Voice.Style style(double volume, double pitch, double pan) {
    if (!(pitch >= 1 / MOST_PITCH && pitch <= MOST_PITCH)) {
      throw new IllegalArgumentException(
          "The pitch is "
              + pitch
              + ", but must be from 1/16 to 16. It is a factor: 1 plays the cue as it is, and 2 an octave up.");
    }
    return new Voice.Style(
        Sound.checkVolume(volume), pitch, Math.max(-1, Math.min(1, Check.finite(pan, "The pan"))));
  }

  private void start(String name, boolean looping, Voice.Style style) {
    short[] clip = clip(name);
    startedSinceStop.add(name);
    send(mixer -> mixer.start(new Voice(name, clip, looping, style)));
    events.accept(new SoundStarted(name, looping));
  }

  private short[] clip(String name) {
    guard.checkThread();
    short[] clip = clips.get(Check.given(name, "The cue's name"));
    if (clip == null && acceptsAnyName) {
      return new short[0];
    }
    if (clip == null) {
      throw new IllegalArgumentException(
          "No cue is named \"%s\".%s Give a new cue its sound first: define(\"%s\", Sound.tone(440, 0.1))."
              .formatted(name, Names.suggest(name, clips.keySet()), name));
    }
    return clip;
  }
}
