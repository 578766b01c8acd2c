package ricochet.ecs;

import com.google.common.collect.ImmutableSet;
import java.util.List;
import java.util.Set;
import org.jspecify.annotations.Nullable;
import ricochet.event.internal.Audience;
import ricochet.event.internal.Guard;
import ricochet.internal.util.Check;
import ricochet.internal.util.Names;

/**
 * A thing in a world: an id with components, tags and perhaps a name.
 *
 * <p>Lookup by class includes subclasses, and finds an entity's actor too. A destroyed entity can
 * be read until the end of the step; after that only its id, name and {@link #isAlive} remain.
 */
public final class Entity implements EntityHolder {
  static final int INACTIVE = 1;
  static final int DESTROYED = 2;
  static final int CLOSED = 4; // destroyed by the closing of its world
  static final int STRIPPED = 8; // its components are being detached; it takes no more
  static final int GONE = 16; // torn down
  static final int WATCHED = 32; // has had a part with a watcher or hook
  static final int ACTOR = 64; // its first part is an actor

  /** Most entities have neither, and share one of these. */
  private record Labels(@Nullable String name, ImmutableSet<String> tags) {
    static final Labels NONE = new Labels(null, ImmutableSet.of());
  }

  long id;
  int slot;
  @Nullable Registry registry;
  @Nullable Audience audience;
  private Labels labels = Labels.NONE;
  private byte flags;

  /** How many parts are attached. */
  short count;

  /** How many parts are attached or leaving. Unsigned, as those leaving may pass the limit. */
  char held;

  /** The number of its {@link Archetype}. Storing a reference would cost the garbage collector. */
  short archetype = Archetype.NONE;

  // Its share of the PartStore.
  @Nullable Object first;
  @Nullable Object second;
  @Nullable Object[] overflow = PartStore.NO_OVERFLOW;

  /** Creates an entity in no world, for a unit test or to fill before {@link World#add}. */
  public Entity() {}

  /** Returns its number: from 1 in order of creation and never reused, or 0 outside a world. */
  public long id() {
    return id;
  }

  /** Returns its name, or null. */
  public @Nullable String name() {
    return labels.name;
  }

  /** Names it for {@link World#find(String)}. */
  public Entity setName(String name) {
    Check.name(name, "An entity's name");
    checkWritable();
    if (registry != null && isAlive()) {
      registry.table.rename(this, name);
    }
    labels = new Labels(name, labels.tags);
    return this;
  }

  /** Returns its world; fails if it is in none. */
  public World world() {
    if (registry == null) {
      throw new IllegalStateException(
          this
              + " is not in a world yet. A constructor or a field's initial value is too early: move the call to beginPlay(), or to a component's onAttach(). In a test, use the test kit, ricochet.testing.");
    }
    return registry.world;
  }

  /** Adds a component; fails if there is one of the same class that does not allow several. */
  public Entity add(Component component) {
    admit(component);
    if (registry == null) {
      checkRepeat(component);
      Parts.append(this, component);
    } else if (!is(STRIPPED)) {
      registry.attach(this, component);
    }
    return this;
  }

  /** Adds a component, or replaces the first of the same class without leaving any query. */
  public Entity set(Component component) {
    if (Check.given(component, "The component").entity == this) {
      return this;
    }
    int index = Parts.indexOfClass(this, component.getClass());
    if (index < 0) {
      return add(component);
    }
    admit(component);
    Component old = (Component) part(index);
    if (registry == null) {
      Parts.replace(this, index, component);
      old.entity = null;
    } else {
      registry.replace(this, index, component);
    }
    return this;
  }

  /** Removes every component of this class, if it has any. */
  public Entity remove(Class<? extends Component> type) {
    Check.given(type, "The component class");
    Transition removal = registry == null ? null : registry.archetypes.soleRemoval(this, type);
    if (registry != null && removal != null) {
      registry.detach(this, removal);
    } else {
      removeEvery(type);
    }
    return this;
  }

  /** Removes this very component, if it has it. */
  public Entity remove(Component component) {
    int index = Parts.indexOf(this, component);
    if (index >= 0) {
      removeAt(index);
    }
    return this;
  }

  /** Returns its first component, or its actor, of this class; null if it has none. */
  public <WantedType> @Nullable WantedType get(Class<WantedType> type) {
    Object part = Parts.readable(this, type);
    if (part == null) {
      checkReadable();
    }
    return type.cast(part);
  }

  /** Returns what {@link #get} does, but fails with a clear message instead of giving null. */
  public <WantedType> WantedType require(Class<WantedType> type) {
    WantedType part = get(type);
    if (part == null) {
      throw new IllegalStateException(
          this + " has no " + Names.of(type) + ". Add one, or check has(...) first.");
    }
    return part;
  }

  /** Says whether {@link #get} would find anything. */
  public boolean has(Class<?> type) {
    return get(type) != null;
  }

  /** Returns a snapshot of all that it has of this class, in the order added. */
  public <T> List<T> all(Class<T> type) {
    checkReadable();
    return Parts.readable(this).filter(type::isInstance).map(type::cast).toList();
  }

  /** Adds a tag, if it lacks it. */
  public Entity addTag(String tag) {
    return hasTag(Check.name(tag, "A tag"))
        ? this
        : retag(ImmutableSet.<String>builder().addAll(labels.tags).add(tag).build());
  }

  /** Removes a tag, if it has it. */
  public Entity removeTag(String tag) {
    return hasTag(tag)
        ? retag(
            ImmutableSet.copyOf(labels.tags.stream().filter(kept -> !kept.equals(tag)).toList()))
        : this;
  }

  /** Says whether it has the tag. */
  public boolean hasTag(String tag) {
    return tags().contains(tag);
  }

  /** Returns a snapshot of its tags, in the order added. */
  public Set<String> tags() {
    checkReadable();
    return labels.tags;
  }

  /** Returns false once it is destroyed. */
  public boolean isAlive() {
    return !is(DESTROYED);
  }

  /** Says whether it is alive and takes part: matches queries, ticks, collides and draws. */
  public boolean isActive() {
    return !is(INACTIVE | DESTROYED);
  }

  /** Takes it out of play without destroying it, or puts it back. */
  public Entity setActive(boolean active) {
    checkWritable();
    int change = active == is(INACTIVE) ? INACTIVE : 0;
    if (isAlive() && registry == null) {
      flip(change);
    } else if (isAlive() && registry != null && (change != 0 || registry.afterPresence != null)) {
      registry.setPresence(this, change);
    }
    return this;
  }

  /** Takes it out of play at once, and tears it down when the step ends. May be repeated. */
  public void destroy() {
    if (isAlive() && registry == null) {
      flip(DESTROYED);
    } else if (isAlive() && registry != null) {
      registry.destroy(this);
    }
  }

  /** Returns itself. */
  @Override
  public Entity entity() {
    return this;
  }

  /** Returns its name or else its actor's class, with its id: {@code Rock #12}. */
  @Override
  public String toString() {
    String name = name();
    return (name == null ? Parts.kind(this) : name) + (id == 0 ? "" : " #" + id);
  }

  boolean is(int anyOf) {
    return (flags & anyOf) != 0;
  }

  void flip(int flag) {
    flags = (byte) (flags ^ flag);
  }

  Object part(int index) {
    return PartStore.get(this, index);
  }

  void setTags(ImmutableSet<String> tags) {
    labels = new Labels(labels.name, tags);
  }

  Audience audience(Guard guard) {
    if (audience == null) {
      audience = new Audience(guard);
    }
    return audience;
  }

  void checkRepeat(Component component) {
    if (Parts.indexOfClass(this, component.getClass()) >= 0 && !component.allowsSeveral()) {
      throw new IllegalStateException(
          "%s already has a %s. Use set(...) to replace it."
              .formatted(this, Names.of(component.getClass())));
    }
  }

  void release(PartStore store) {
    Parts.release(this, store);
    flip(GONE);
    if (audience != null) {
      audience.clear();
      audience = null;
    }
  }

  private void removeEvery(Class<? extends Component> type) {
    int first = Parts.indexOfInstance(this, type, 0);
    if (first >= 0 && Parts.indexOfInstance(this, type, first + 1) >= 0) {
      all(type).forEach(this::remove);
    } else if (first >= 0) {
      removeAt(first);
    }
  }

  private void removeAt(int index) {
    if (registry != null) {
      registry.guard.checkThread();
      registry.detach(this, registry.archetypes.removing(this, index));
    } else {
      Parts.remove(this, index);
    }
  }

  private void admit(Component component) {
    checkWritable();
    Entity holder = Check.given(component, "The component").entity;
    if (holder != null && !holder.is(GONE)) {
      throw new IllegalStateException(
          "This %s is already on %s. Make a new one, or use Component.copyOf(...)."
              .formatted(Names.of(component.getClass()), holder));
    }
  }

  private Entity retag(ImmutableSet<String> changed) {
    checkWritable();
    if (registry == null) {
      setTags(changed);
    } else {
      registry.retag(this, changed);
    }
    return this;
  }

  private void checkReadable() {
    if (is(GONE)) {
      throw new IllegalStateException(
          this + " was destroyed and its data is gone. Check isAlive() before you use a kept one.");
    }
  }

  private void checkWritable() {
    checkReadable();
    if (registry != null) {
      registry.guard.checkThread();
    }
  }
}
