package ricochet.event.internal;

import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;
import ricochet.event.Subscription;
import ricochet.internal.util.Check;

/** One subscriber. It is active from its creation, and gets events once it joins an audience. */
public abstract class Handler implements Subscription {
  private boolean active = true;
  @Nullable Audience audience;

  /** Returns a handler that runs {@code action} for events of {@code type} and its subtypes. */
  public static <E> Handler of(Class<E> type, Consumer<? super E> action, boolean once) {
    Check.given(action, "The handler");
    if (Check.given(type, "The event class").isPrimitive()) {
      throw new IllegalArgumentException(
          "No event is a " + type + ". Subscribe to its wrapper class, such as Integer.class.");
    }
    return new Handler() {
      @Override
      protected boolean wants(Class<?> eventType) {
        return type.isAssignableFrom(eventType);
      }

      @Override
      protected void handle(Object event) {
        if (once) {
          cancel();
        }
        action.accept(type.cast(event));
      }

      @Override
      protected Object code() {
        return action;
      }
    };
  }

  /** Says whether events of exactly this class are for it. The answer never changes. */
  protected abstract boolean wants(Class<?> eventType);

  /** Takes one event of a class that it wants. */
  protected abstract void handle(Object event);

  /** Returns the game's object that it calls, by which the debugger names it. */
  protected Object code() {
    return this;
  }

  @Override
  public final void cancel() {
    if (active) {
      if (audience != null) {
        audience.checkThread();
      }
      active = false;
      if (audience != null) {
        audience.cancelled();
        audience = null;
      }
    }
  }

  @Override
  public final boolean isActive() {
    return active;
  }
}
