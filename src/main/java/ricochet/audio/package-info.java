/**
 * Sound cues by name. Describe a {@link ricochet.audio.Sound}, name it in {@link
 * ricochet.audio.Audio}, and play it. Every cue raises an event, heard or not, so a test can assert
 * it.
 */
@NullMarked
package ricochet.audio;

import org.jspecify.annotations.NullMarked;
