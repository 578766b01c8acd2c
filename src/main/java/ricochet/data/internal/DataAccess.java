package ricochet.data.internal;

import java.util.List;
import java.util.Map;
import java.util.function.Supplier;
import ricochet.data.SceneTypes;
import ricochet.internal.util.Friends;

/** What a registry of scene types holds. */
public interface DataAccess {
  DataAccess GET = Friends.load(DataAccess.class);

  /** Returns a copy of its factories by name, in the order added. */
  Map<String, Supplier<?>> factories(SceneTypes types);

  /** Returns the classes that saves leave out. */
  List<Class<?>> skipped(SceneTypes types);
}
