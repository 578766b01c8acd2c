package ricochet.actor.internal;

import java.util.function.Consumer;
import processing.core.PGraphics;
import ricochet.audio.Audio;
import ricochet.ecs.Component;
import ricochet.input.Input;

/**
 * What a running level needs from its game, so that it need not know who opens and closes it.
 *
 * @param <L> a level's recipe
 */
public interface LevelHost<L> {
  Input input();

  Audio audio();

  Fade fade();

  /** Makes the drawable for an actor that paints itself. */
  Component painter(Consumer<PGraphics> paint);

  /** Asks for a level. A level that is closing has no say in what follows it. */
  void request(L level, boolean carry);

  /** Opens the level that was asked for, if any, unless a hook is running. */
  void settle();
}
