package ricochet.actor;

import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;
import ricochet.actor.internal.SavedMatch;
import ricochet.actor.internal.SavedMatch.Standing;
import ricochet.ecs.internal.Engine;
import ricochet.ecs.internal.WorldContext;
import ricochet.internal.util.Check;
import ricochet.internal.util.Digest;

/**
 * How a match stands: its phase, time and players. Changes raise {@link PhaseChanged}, {@link
 * ScoreChanged} and {@link LivesChanged}. There is always a first player, whose score and lives are
 * at hand here.
 */
public final class MatchState {
  private final GameMode mode;
  private final List<PlayerState> players = new ArrayList<>();
  private List<PlayerState> snapshot = List.of();
  private List<Standing> carried = List.of();
  private Phase phase = Phase.PLAYING;
  private long stepsPlayed;
  private @Nullable Engine engine;

  /** Set while duplicates are discarded, whose ends must not count. */
  boolean frozen;

  MatchState(GameMode mode) {
    this.mode = mode;
    append();
  }

  /** Returns the phase. */
  public Phase phase() {
    return phase;
  }

  /** Sets the phase. */
  public void setPhase(Phase phase) {
    checkThread();
    if (frozen) {
      return;
    }
    Phase previous = this.phase;
    this.phase = Check.given(phase, "The phase");
    if (phase != previous) {
      announce(new PhaseChanged(previous, phase));
    }
  }

  /** Says whether the phase is {@link Phase#PLAYING}. */
  public boolean isPlaying() {
    return phase == Phase.PLAYING;
  }

  /** Says whether the phase is {@link Phase#OVER}. */
  public boolean isOver() {
    return phase == Phase.OVER;
  }

  /** Returns the match time: the seconds spent playing and unpaused. */
  public float time() {
    return engine == null ? 0 : (float) (stepsPlayed / engine.stepsPerSecond);
  }

  /** Returns a snapshot of the players and bots, in the order added. */
  public List<PlayerState> players() {
    return snapshot;
  }

  /** Returns a player or bot by its index, from 0. */
  public PlayerState player(int index) {
    if (index < 0 || index >= players.size()) {
      throw new IllegalArgumentException(
          "There is no player %d: the last is %d. The mode adds more with addPlayer or addBot."
              .formatted(index, players.size() - 1));
    }
    return players.get(index);
  }

  /** Returns the first player's score. */
  public int score() {
    return player(0).score();
  }

  /** Adds to the first player's score. Fractions add up. */
  public void addScore(double amount) {
    player(0).addScore(amount);
  }

  /** Sets the first player's score. */
  public void setScore(double score) {
    player(0).setScore(score);
  }

  /** Returns the first player's lives: 3 at first. */
  public int lives() {
    return player(0).lives();
  }

  /** Takes one of the first player's lives. The last ends the match, unless the mode says not. */
  public void loseLife() {
    player(0).loseLife();
  }

  /** Gives the first player lives, or takes some if negative. */
  public void addLives(int count) {
    player(0).addLives(count);
  }

  /** Sets the first player's lives. */
  public void setLives(int count) {
    player(0).setLives(count);
  }

  @Override
  public String toString() {
    return phase + " " + players;
  }

  /** Returns the player for a new controller. The first is there from the start. */
  PlayerState seat() {
    checkThread();
    return player(0).controller == null ? player(0) : append();
  }

  void enter(Engine engine, List<Standing> carried) {
    this.engine = engine;
    this.carried = carried;
    players.forEach(this::carryOver);
  }

  List<Standing> standings() {
    return players.stream().map(player -> new Standing(player.points(), player.lives())).toList();
  }

  SavedMatch saved(double stepsPerSecond) {
    return new SavedMatch(phase, stepsPlayed / stepsPerSecond, standings());
  }

  /** Puts it back as it stood. That is where it starts, so nothing is announced. */
  void restore(SavedMatch saved, double stepsPerSecond) {
    phase = saved.phase();
    stepsPlayed = Math.round(saved.seconds() * stepsPerSecond);
    players.forEach(this::carryOver);
  }

  void countStep() {
    if (isPlaying()) {
      stepsPlayed++;
    }
  }

  void digest(Digest digest) {
    digest.add(phase.name().hashCode()).add(stepsPlayed);
    players.forEach(player -> digest.addReal(player.points()).add(player.lives()));
  }

  void checkThread() {
    if (engine != null) {
      engine.guard.checkThread();
    }
  }

  void announce(Object event) {
    if (engine != null) {
      engine.events.post(event);
    }
  }

  void ranOut(PlayerState player) {
    if (engine == null) {
      mode.outOfLives(player);
    } else if (!WorldContext.of(mode.world()).isClosed()) {
      engine.guard.run(() -> mode.outOfLives(player));
    }
  }

  private PlayerState append() {
    PlayerState player = new PlayerState(this, players.size());
    players.add(player);
    snapshot = List.copyOf(players);
    carryOver(player);
    return player;
  }

  private void carryOver(PlayerState player) {
    if (player.index() < carried.size()) {
      player.inherit(carried.get(player.index()));
    }
  }
}
