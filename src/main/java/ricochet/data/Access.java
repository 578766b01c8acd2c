package ricochet.data;

import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Supplier;
import ricochet.actor.internal.Director;
import ricochet.data.internal.DataAccess;
import ricochet.data.internal.save.StorageAccess;
import ricochet.data.internal.save.Store;
import ricochet.event.internal.Guard;

/** Opens this package to its readers and writers. */
final class Access implements DataAccess, StorageAccess {
  @Override
  public Storage newStorage(Store store, Director director, Guard guard) {
    return new Storage(store, director, guard);
  }

  @Override
  public Map<String, Supplier<?>> factories(SceneTypes types) {
    return new LinkedHashMap<>(types.factories);
  }

  @Override
  public List<Class<?>> skipped(SceneTypes types) {
    return List.copyOf(types.skipped);
  }
}
