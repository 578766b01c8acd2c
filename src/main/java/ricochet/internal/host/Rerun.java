package ricochet.internal.host;

import ricochet.data.internal.replay.Replay;

/**
 * The input that a fresh copy of a sketch plays, unseen, before the player gets it.
 *
 * @param step the last one to play
 * @param checked whether the replay's hashes must agree
 * @param edited whether the code is newer than the replay, and so sets its own size and step rate
 * @param playsOn whether the rest of the replay follows, rather than the player's input
 */
public record Rerun(Replay replay, long step, boolean checked, boolean edited, boolean playsOn) {
  public Rerun unchecked() {
    return new Rerun(replay, step, /* checked= */ false, edited, playsOn);
  }
}
