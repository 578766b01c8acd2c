package ricochet.testing;

import ricochet.input.Keys;
import ricochet.input.internal.InputFeed;
import ricochet.input.internal.PadFeed;
import ricochet.internal.host.HeadlessSketch;
import ricochet.internal.util.Check;

/**
 * Takes a test's input to its game. A whole sketch gets it through Processing, so that it hears it
 * too, and at once, so that steps run from the game see it.
 */
final class TestInput {
  private final HeadlessSketch run;
  private final InputFeed feed;
  private final boolean toSketch;

  TestInput(HeadlessSketch run, InputFeed feed) {
    this.run = run;
    this.feed = feed;
    toSketch = !(run.sketch() instanceof BlankSketch);
  }

  PadFeed pad(int number) {
    return feed.pad(number);
  }

  /** Processing knows nothing of pads, so their keys go straight to the game. */
  void set(Keys[] keys, boolean down) {
    for (Keys key : keys) {
      if (Check.given(key, "The key").isPad()) {
        pad(1).set(key, down);
      } else if (!toSketch) {
        feed.key(key, key, down);
      } else if (down) {
        run.player().down(key);
      } else {
        run.player().up(key);
      }
    }
    run.deliverInput();
  }

  void pointAt(int x, int y) {
    if (toSketch) {
      run.player().pointer(x, y);
    } else {
      feed.pointer(x, y);
    }
    run.deliverInput();
  }

  void wheel(int notches) {
    if (toSketch) {
      run.player().wheel(notches);
    } else {
      feed.wheel(notches);
    }
    run.deliverInput();
  }
}
