package ricochet.actor;

import com.google.common.primitives.Ints;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;
import ricochet.actor.internal.SavedMatch;
import ricochet.internal.util.Check;

/** One player or bot of a match: a score and lives, and perhaps a controller and a pawn. */
public final class PlayerState {
  private static final int STARTING_LIVES = 3;

  /** Ten additions of 0.1 fall just short of 1, but must read as 1. */
  private static final double ROUNDING = 1e-6;

  private final MatchState match;
  private final int index;
  private double points;
  private int lives = STARTING_LIVES;
  @Nullable Controller controller;
  @Nullable Supplier<? extends Pawn> pawns;

  PlayerState(MatchState match, int index) {
    this.match = match;
    this.index = index;
  }

  /** Returns its place among the match's players, from 0. */
  public int index() {
    return index;
  }

  /** Says whether an {@link AiController} plays it. */
  public boolean isBot() {
    return controller instanceof AiController;
  }

  /** Returns its controller, or null if the mode has added none. */
  public @Nullable Controller controller() {
    return controller;
  }

  /** Returns its living pawn, or null. */
  public @Nullable Pawn pawn() {
    return controller == null ? null : controller.pawn();
  }

  /** Returns its score, rounded down to a whole number. */
  public int score() {
    return (int) Math.floor(points + ROUNDING);
  }

  /** Adds to its score. Fractions add up, so {@code addScore(dt)} gives a point a second. */
  public void addScore(double amount) {
    setScore(points + Check.finite(amount, "The amount"));
  }

  /** Sets its score. A change of the whole number raises {@link ScoreChanged}. */
  public void setScore(double score) {
    match.checkThread();
    if (match.frozen) {
      return;
    }
    int previous = score();
    points = Check.finite(score, "The score");
    if (score() != previous) {
      match.announce(new ScoreChanged(this, previous, score()));
    }
  }

  /** Returns its lives: 3 at first. */
  public int lives() {
    return lives;
  }

  /** Takes one life, if it has any. */
  public void loseLife() {
    addLives(-1);
  }

  /** Gives it lives, or takes some if negative, down to 0. */
  public void addLives(int count) {
    setLives(Ints.saturatedCast(Math.max(0, (long) lives + count)));
  }

  /**
   * Sets its lives. A change raises {@link LivesChanged}, and one to 0 calls the mode's {@link
   * GameMode#outOfLives}.
   */
  public void setLives(int count) {
    Check.notNegative(count, "The number of lives");
    match.checkThread();
    if (match.frozen) {
      return;
    }
    int previous = lives;
    lives = count;
    if (count != previous) {
      match.announce(new LivesChanged(this, previous, count));
      if (count == 0) {
        match.ranOut(this);
      }
    }
  }

  @Override
  public String toString() {
    return "%s %d (score %d, lives %d)"
        .formatted(isBot() ? "bot" : "player", index, score(), lives);
  }

  /** The score with its fraction. */
  double points() {
    return points;
  }

  /** Takes over a score and lives. That is where it starts, so nothing is announced. */
  void inherit(SavedMatch.Standing standing) {
    points = standing.points();
    lives = standing.lives();
  }
}
