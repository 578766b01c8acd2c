package ricochet.render.internal.history;

import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;
import ricochet.collision.CollisionEvent;

/** A hit, or the begin or end of an overlap, whether or not anyone heard it. */
public final class ContactRecord {
  /** The game's count of steps once this contact's step had ended. */
  public final long step;

  public final CollisionEvent event;

  /** Like {@link #b}, as it stood before the first handler. */
  public final ColliderRecord a;

  public final ColliderRecord b;

  /** The names of the handlers that ran, in order, with those of what they posted. */
  public final List<String> handlers = new ArrayList<>(0);

  /** Whether the same two also hit in the step before, as a hero and the floor do. */
  public final boolean repeats;

  /** What an observer keeps with it; see {@link Recorder#charge}. */
  public @Nullable Object capture;

  ContactRecord(
      long step, CollisionEvent event, ColliderRecord a, ColliderRecord b, boolean repeats) {
    this.step = step;
    this.event = event;
    this.a = a;
    this.b = b;
    this.repeats = repeats;
  }
}
