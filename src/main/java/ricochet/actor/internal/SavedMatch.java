package ricochet.actor.internal;

import java.util.List;
import ricochet.actor.Phase;

/** How a match stood. */
public record SavedMatch(Phase phase, double seconds, List<Standing> players) {
  /** What a player takes to the next level. */
  public record Standing(double points, int lives) {}
}
