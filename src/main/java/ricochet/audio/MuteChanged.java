package ricochet.audio;

/**
 * Sound was turned off or on.
 *
 * @param muted whether it is now off
 */
public record MuteChanged(boolean muted) {}
