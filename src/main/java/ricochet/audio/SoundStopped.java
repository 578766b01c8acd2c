package ricochet.audio;

/**
 * The game stopped a cue, or stopped or changed its music. A cue that plays to its end raises no
 * event.
 *
 * @param name the cue's name, or the music's file
 */
public record SoundStopped(String name) {}
