package ricochet.audio;

import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Consumer;
import ricochet.event.internal.Guard;
import ricochet.internal.util.AssetFinder;
import ricochet.internal.util.Check;
import ricochet.internal.util.Names;

/**
 * A game's sound cues, by name. Cues overlap, up to 32 at once, and playing one never delays a
 * step. Headless, or with no sound device, they are silent and raise the same events.
 *
 * <p>A name that was never defined throws {@link IllegalArgumentException}.
 */
public final class Audio {
  private final AssetFinder files;
  private final Guard guard;
  private final Consumer<Object> events;
  private final Speaker speaker;
  private final Map<String, short[]> clips = new LinkedHashMap<>();

  // Events follow these sets and never the device, whose timing differs from run to run.
  private final Set<String> startedSinceStop = new LinkedHashSet<>();
  private final Set<String> loops = new LinkedHashSet<>();
  private boolean muted;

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
   * @throws IllegalArgumentException if a file is missing or is no WAV; nothing is then changed
   */
  public Audio define(String name, Sound sound) {
    guard.checkThread();
    clips.put(
        Check.name(name, "The cue's name"), Clips.render(Check.given(sound, "The sound"), files));
    return this;
  }

  /** Plays a cue once, over whatever is playing, and raises {@link SoundStarted}. */
  public void play(String name) {
    start(name, /* looping= */ false);
  }

  /**
   * Repeats a cue until it is stopped, and raises {@link SoundStarted}. Does nothing while the cue
   * is already looping, so a tick may call it on every step.
   */
  public void loop(String name) {
    if (!isLooping(name)) {
      loops.add(name);
      start(name, /* looping= */ true);
    }
  }

  /** Returns whether a cue is looping. */
  public boolean isLooping(String name) {
    clip(name);
    return loops.contains(name);
  }

  /**
   * Stops every copy of a cue and raises {@link SoundStopped}. Does nothing unless the cue was
   * played or looped since it was last stopped.
   */
  public void stop(String name) {
    clip(name);
    if (startedSinceStop.remove(name)) {
      loops.remove(name);
      speaker.send(mixer -> mixer.stop(name));
      events.accept(new SoundStopped(name));
    }
  }

  /** Stops every cue, as {@link #stop} does. */
  public void stopAll() {
    guard.checkThread();
    List.copyOf(startedSinceStop).forEach(this::stop);
  }

  /** Turns all sound off or on; a change raises {@link MuteChanged}. Muted cues play on unheard. */
  public void setMuted(boolean muted) {
    guard.checkThread();
    if (this.muted != muted) {
      this.muted = muted;
      speaker.send(mixer -> mixer.setMuted(muted));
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

  private void start(String name, boolean looping) {
    short[] clip = clip(name);
    startedSinceStop.add(name);
    speaker.send(mixer -> mixer.start(name, clip, looping));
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
