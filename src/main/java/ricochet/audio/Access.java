package ricochet.audio;

import java.util.function.Consumer;
import ricochet.audio.internal.AudioAccess;
import ricochet.event.internal.Guard;
import ricochet.internal.util.AssetFinder;

/** Opens this package to the game. */
final class Access implements AudioAccess {
  @Override
  public Audio open(AssetFinder files, Guard guard, Consumer<Object> events, boolean audible) {
    Speaker speaker = new Speaker(Speaker::openDefaultDevice);
    if (!audible) {
      speaker.close();
    }
    return new Audio(files, guard, events, speaker);
  }

  @Override
  public void setUnheard(Audio audio, boolean unheard) {
    audio.setUnheard(unheard);
  }

  @Override
  public void close(Audio audio) {
    audio.close();
  }

  @Override
  public void acceptAnyName(Audio audio) {
    audio.acceptsAnyName = true;
  }
}
