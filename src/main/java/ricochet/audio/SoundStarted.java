package ricochet.audio;

/**
 * A cue was played or began to loop, or music began, whether or not anyone could hear it.
 *
 * @param name the cue's name, or the music's file
 * @param looping whether it repeats until it is stopped
 */
public record SoundStarted(String name, boolean looping) {}
