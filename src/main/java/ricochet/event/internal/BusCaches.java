package ricochet.event.internal;

import com.google.common.cache.Cache;
import com.google.common.eventbus.EventBus;
import java.lang.reflect.Field;
import java.lang.reflect.Modifier;

/**
 * EventBus keeps what it has learnt of each listener and event class in static caches. Their keys
 * are weak, but their values refer to the keys, so they would keep a replaced sketch for ever.
 */
public final class BusCaches {
  private BusCaches() {}

  /** Empties them. The bus fills them again as it needs. */
  public static void clear() {
    try {
      Class<?> registry = Class.forName(EventBus.class.getPackageName() + ".SubscriberRegistry");
      for (Field field : registry.getDeclaredFields()) {
        if (Modifier.isStatic(field.getModifiers())
            && field.trySetAccessible()
            && field.get(null) instanceof Cache<?, ?> cache) {
          cache.invalidateAll();
        }
      }
    } catch (ReflectiveOperationException e) {
      throw new LinkageError("This Guava is not the one that Ricochet was built with.", e);
    }
  }
}
