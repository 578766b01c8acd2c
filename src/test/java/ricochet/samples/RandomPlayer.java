package ricochet.samples;

import java.util.List;
import java.util.Random;
import ricochet.Game;
import ricochet.input.Keys;
import ricochet.input.internal.InputFeed;
import ricochet.internal.GameAccess;

/** Holds and lets go of keys at random. It works the game's input and not the sketch's. */
final class RandomPlayer {
  /** What the samples are played with, short of pausing and giving up. */
  static final List<Keys> PLAYING =
      List.of(Keys.LEFT, Keys.RIGHT, Keys.UP, Keys.DOWN, Keys.SPACE, Keys.ENTER, Keys.X, Keys.B);

  private static final List<Keys> ALL = List.of(Keys.values());

  private final InputFeed feed;
  private final Random random;
  private final List<Keys> keys;

  RandomPlayer(Game game, long seed, List<Keys> keys) {
    feed = GameAccess.GET.parts(game).simulation.feed;
    random = new Random(seed * 0x9E3779B97F4A7C15L);
    this.keys = keys;
  }

  /** Acts before a step. It leans to the right, where a side-on game has its dangers. */
  void act() {
    if (random.nextInt(3) == 0) {
      Keys key = keys.get(random.nextInt(keys.size()));
      if (random.nextInt(4) < (key == Keys.RIGHT ? 3 : key == Keys.LEFT ? 1 : 2)) {
        feed.down(key);
      } else {
        feed.up(key);
      }
    }
  }

  /** Now and then taps any key or button at all, and moves the pointer, off the screen too. */
  void fumble() {
    if (random.nextInt(30) == 0) {
      tap(ALL.get(random.nextInt(ALL.size())));
    }
    if (random.nextInt(200) == 0) {
      feed.pointer(random.nextInt(1200) - 100, random.nextInt(800) - 100);
    }
  }

  void tap(Keys key) {
    feed.down(key);
    feed.up(key);
  }
}
