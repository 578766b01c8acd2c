package ricochet.audio;

/**
 * The game stopped a cue. A cue that plays to its end raises no event.
 *
 * @param name the cue's name
 */
public record SoundStopped(String name) {}
