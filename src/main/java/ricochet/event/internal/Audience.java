package ricochet.event.internal;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/** The handlers of a whole game or of one entity, in the order in which they subscribed. */
public final class Audience {
  /** The handlers that want one class of event. It only grows, so a delivery can run over it. */
  private static final class Route {
    final Class<?> type;
    final List<Handler> handlers = new ArrayList<>();

    Route(Class<?> type) {
      this.type = type;
    }
  }

  private final Guard guard;
  private final List<Handler> handlers = new ArrayList<>();
  private final Map<Class<?>, Route> routes = new HashMap<>();
  private int cancelled;

  /** Creates an empty audience whose handlers' exceptions go to {@code guard}. */
  public Audience(Guard guard) {
    this.guard = guard;
  }

  /** Adds a handler, unless it is cancelled. It does not get an event that is being delivered. */
  public void add(Handler handler) {
    if (!handler.isActive()) {
      return;
    }
    handler.audience = this;
    handlers.add(handler);
    for (Route route : routes.values()) {
      if (handler.wants(route.type)) {
        route.handlers.add(handler);
      }
    }
  }

  /** Says whether an event of exactly this class would reach anyone. */
  public boolean hears(Class<?> type) {
    List<Handler> route = route(type);
    for (int i = 0; i < route.size(); i++) {
      if (route.get(i).isActive()) {
        return true;
      }
    }
    return false;
  }

  /** Runs every handler that wants the event, even after one of them throws. */
  public void deliver(Object event) {
    List<Handler> route = route(event.getClass());
    for (int i = 0, count = route.size(); i < count; i++) {
      Handler handler = route.get(i);
      if (handler.isActive()) {
        Observer observer =
            guard.observer == null ? null : guard.observe(Observer.Kind.HANDLER, handler.code());
        try {
          handler.handle(event);
        } catch (Throwable failure) {
          guard.record(failure);
        }
        Guard.observed(observer);
      }
    }
  }

  /** Cancels every handler. */
  public void clear() {
    List.copyOf(handlers).forEach(Handler::cancel);
  }

  /** Returns the number of active handlers. */
  public int size() {
    return handlers.size() - cancelled;
  }

  void checkThread() {
    guard.checkThread();
  }

  /** Cancelled handlers are dropped in bulk, which keeps a cancel at constant cost. */
  void cancelled() {
    if (++cancelled * 2 > handlers.size()) {
      handlers.removeIf(handler -> !handler.isActive());
      routes.clear();
      cancelled = 0;
    }
  }

  private List<Handler> route(Class<?> type) {
    Route route = routes.get(type);
    if (route == null) {
      route = new Route(type);
      for (Handler handler : handlers) {
        if (handler.isActive() && handler.wants(type)) {
          route.handlers.add(handler);
        }
      }
      routes.put(type, route);
    }
    return route.handlers;
  }
}
