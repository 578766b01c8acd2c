package ricochet.data.internal.save;

import ricochet.actor.internal.Director;
import ricochet.data.Storage;
import ricochet.data.internal.DataAccess;
import ricochet.event.internal.Guard;

/** Makes a game's storage, which only the engine does. */
public interface StorageAccess {
  StorageAccess GET = (StorageAccess) DataAccess.GET;

  Storage newStorage(Store store, Director director, Guard guard);
}
