package ricochet.audio;

/**
 * A cue was played or began to loop, whether or not anyone could hear it.
 *
 * @param name the cue's name
 * @param looping whether it repeats until it is stopped
 */
public record SoundStarted(String name, boolean looping) {}
