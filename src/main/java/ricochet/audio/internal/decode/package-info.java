/** Reads WAV, Ogg Vorbis and MP3 files a chunk at a time. It needs no sound device. */
@NullMarked
package ricochet.audio.internal.decode;

import org.jspecify.annotations.NullMarked;
