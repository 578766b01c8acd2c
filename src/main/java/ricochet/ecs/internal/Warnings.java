package ricochet.ecs.internal;

import java.util.Collection;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import ricochet.event.Subscription;

/** A game's warnings: code that runs, but hardly as its author meant. None changes the game. */
public final class Warnings {
  /** Hears of each game-wide handler and repeating timer as it starts. */
  public interface SubscriptionListener {
    /** {@code action} is the lambda or listener that {@code owner} was given. */
    void started(Object owner, Object action, Subscription subscription);
  }

  public SubscriptionListener subscriptions = (owner, action, subscription) -> {};

  private final Set<String> raised = new LinkedHashSet<>();
  private boolean enabled = true;

  public boolean isEnabled() {
    return enabled;
  }

  public void setEnabled(boolean enabled) {
    this.enabled = enabled;
  }

  /** Prints a warning, which names the fix, and keeps it for the overlay. A repeat is dropped. */
  public void raise(String text) {
    if (enabled && raised.add(text)) {
      System.err.println("Warning: " + text);
    }
  }

  /** Returns those raised so far, the oldest first; none while they are switched off. */
  public Collection<String> shown() {
    return enabled ? raised : List.of();
  }
}
