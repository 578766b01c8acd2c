package ricochet.event.internal;

import com.google.common.eventbus.EventBus;
import com.google.common.eventbus.Subscribe;
import com.google.common.reflect.TypeToken;
import java.lang.reflect.Method;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import org.jspecify.annotations.Nullable;
import ricochet.internal.util.Check;
import ricochet.internal.util.Names;

/**
 * An object's {@link Subscribe} methods, behind an EventBus of their own. A shared bus would call
 * them in hash order, call an object that was just unregistered, and take linear time to register.
 */
public final class BusHandler extends Handler {
  private final Object listener;
  private final String owner;
  private final List<Method> methods;
  private final EventBus bus;
  private @Nullable Throwable thrown;

  /** Wraps {@code listener}, refusing one that hears nothing or would hear an event twice. */
  public BusHandler(Object listener) {
    owner = Names.of(Check.given(listener, "The listener").getClass());
    this.listener = listener;
    methods = subscribersOf(listener.getClass());
    if (methods.isEmpty()) {
      throw new IllegalArgumentException(
          "%s has no @Subscribe method. Mark each handler with %s, or use on(Type.class, handler)."
              .formatted(owner, Subscribe.class.getName()));
    }
    for (Method method : methods) {
      refuseTwoMethodsFor(method.getParameterTypes()[0]);
    }
    // The bus swallows what its exception handler throws, so the exception is carried past it.
    bus = new EventBus((exception, context) -> thrown = exception);
    bus.register(listener);
  }

  @Override
  protected boolean wants(Class<?> eventType) {
    return methods.stream().anyMatch(method -> takes(method, eventType));
  }

  @Override
  protected void handle(Object event) {
    // Two unrelated interfaces are only known to clash when an event implements both.
    refuseTwoMethodsFor(event.getClass());
    bus.post(event);
    Throwable failure = thrown;
    if (failure != null) {
      thrown = null;
      Guard.raise(failure);
    }
  }

  @Override
  protected Object code() {
    return listener;
  }

  private void refuseTwoMethodsFor(Class<?> eventType) {
    Method first = null;
    for (int i = 0; i < methods.size(); i++) {
      Method method = methods.get(i);
      if (!takes(method, eventType)) {
        continue;
      }
      if (first != null) {
        throw new IllegalArgumentException(
            "%s.%s and %s would both get a %s, in no fixed order. Merge them into one method."
                .formatted(owner, first.getName(), method.getName(), Names.of(eventType)));
      }
      first = method;
    }
  }

  private static boolean takes(Method method, Class<?> eventType) {
    return method.getParameterTypes()[0].isAssignableFrom(eventType);
  }

  /** Finds the methods as the bus does: in all supertypes, counting an override once. */
  private static List<Method> subscribersOf(Class<?> type) {
    Map<String, Method> found = new TreeMap<>();
    for (Class<?> supertype : TypeToken.of(type).getTypes().rawTypes()) {
      for (Method method : supertype.getDeclaredMethods()) {
        if (!method.isAnnotationPresent(Subscribe.class) || method.isSynthetic()) {
          continue;
        }
        if (method.getParameterCount() != 1 || method.getParameterTypes()[0].isPrimitive()) {
          throw new IllegalArgumentException(
              "%s.%s is marked @Subscribe, so it must take exactly one object: the event."
                  .formatted(Names.of(type), method.getName()));
        }
        found.putIfAbsent(method.getName() + " " + method.getParameterTypes()[0].getName(), method);
      }
    }
    return List.copyOf(found.values());
  }
}
