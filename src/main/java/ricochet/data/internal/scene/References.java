package ricochet.data.internal.scene;

import java.util.function.Predicate;
import java.util.function.Supplier;
import ricochet.actor.Actor;
import ricochet.data.internal.text.Node;

/** Turns the entities, actors and components that fields point at into references, or back. */
final class References {
  /** Stands for a value that is left out of the file, because code will set it again. */
  static final Object LEFT_OUT = new Object();

  private References() {}

  /** The saving side. */
  interface Out {
    /** Returns what the file says for an entity, actor or component. */
    Object reference(Object target);

    /** Writes what an object holds, and refuses one that holds itself. */
    Object nested(Supplier<Object> contents);

    /** Says whether a setting at its default can be left out, since loading will find it so too. */
    boolean mayOmit(Predicate<Object> isDefault);

    /** Says whether a field that cannot be saved is left out, and not refused. */
    boolean excuses(UnsavableException field);
  }

  /** The loading side. */
  interface In {
    /** Returns the entity, actor or component that a reference names. */
    Object resolve(Node reference, Class<?> wanted);

    /** Returns the factory of the actor that a node names. */
    Supplier<Actor> actors(Node name);

    /** Counts the entities that tiles will spawn against the scene's limit. */
    void countSpawns(Node at, long spawns);
  }
}
