package ricochet.audio.internal.decode;

import java.io.IOException;

/** One pass through a sound file. {@link SoundFile} closes the stream that it reads. */
interface Decoder {
  /** Returns the file's frames a second. */
  int rate();

  /** Returns 1 or 2. */
  int channels();

  /** Returns the next frames, from -1 to 1 with the channels in turn, or none at the end. */
  float[] next() throws IOException;

  /** Counts the frames without decoding them, in place of any call to {@link #next}. */
  long countFrames() throws IOException;
}
