package ricochet.audio.internal;

import java.util.function.Consumer;
import ricochet.audio.Audio;
import ricochet.event.internal.Guard;
import ricochet.internal.util.AssetFinder;
import ricochet.internal.util.Friends;

/** Makes and closes a game's {@link Audio}. */
public interface AudioAccess {
  /** The only implementation. */
  AudioAccess INSTANCE = Friends.load(AudioAccess.class);

  /**
   * Makes an audio with no cues. It starts no thread and opens no device before the first cue.
   *
   * @param files finds sound files
   * @param events receives each event, on the thread that gave the cue
   * @param audible false never to touch the sound device
   */
  Audio open(AssetFinder files, Guard guard, Consumer<Object> events, boolean audible);

  /** Frees the device for good, from any thread. Later cues are silent and still raise events. */
  void close(Audio audio);

  /** While on, cues make no sound. Switching it off starts the loops and music that are due. */
  void setUnheard(Audio audio, boolean unheard);

  /** Makes a cue that was never defined a silent one, in place of an error. */
  void acceptAnyName(Audio audio);
}
