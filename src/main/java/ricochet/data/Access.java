package ricochet.data;

import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Supplier;
import ricochet.data.internal.DataAccess;

/** Opens this package to its readers and writers. */
final class Access implements DataAccess {
  @Override
  public Map<String, Supplier<?>> factories(SceneTypes types) {
    return new LinkedHashMap<>(types.factories);
  }

  @Override
  public List<Class<?>> skipped(SceneTypes types) {
    return List.copyOf(types.skipped);
  }
}
