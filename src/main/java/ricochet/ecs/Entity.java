package ricochet.ecs;

import com.google.common.collect.ImmutableSet;
import java.util.Arrays;
import java.util.List;
import java.util.Objects;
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
public final class Entity {
  static final int INACTIVE = 1;
  static final int DESTROYED = 2;
  static final int CLOSED = 4; // destroyed by the closing of its world
  static final int STRIPPED = 8; // its components are being detached, or have been
  static final int GONE = 16; // torn down

  long id;
  int slot;
  @Nullable Registry registry;
  @Nullable Audience audience;
  @Nullable String name;
  ImmutableSet<String> tags = ImmutableSet.of();
  private byte flags;

  /** First {@link #count} attached parts, then any that are leaving but readable, then nulls. */
  @Nullable Object[] parts = Parts.NONE;

  short count;

  /** Creates an entity in no world, for a unit test or to fill before {@link World#add}. */
  public Entity() {}

  /** Returns its number: from 1 in order of creation and never reused, or 0 outside a world. */
  public long id() {
    return id;
  }

  /** Returns its name, or null. */
  public @Nullable String name() {
    return name;
  }

  /** Names it for {@link World#find(String)}. */
  public Entity setName(String name) {
    Check.name(name, "An entity's name");
    checkWritable();
    if (registry != null && isAlive()) {
      registry.roster.rename(this, name);
    }
    this.name = name;
    return this;
  }

  /** Returns its world; fails if it is in none. */
  public World world() {
    if (registry == null) {
      throw new IllegalStateException(
          this
              + " is not in a world yet. Use the world from beginPlay or onAttach on; in a test,"
              + " put it in a game from the test kit, ricochet.testing.");
    }
    return registry.world;
  }

  /** Adds a component; fails if there is one of the same class that does not allow several. */
  public Entity add(Component component) {
    admit(component);
    if (indexOfClass(component.getClass()) >= 0 && !component.allowsSeveral()) {
      throw new IllegalStateException(
          "%s already has a %s. Use set(...) to replace it."
              .formatted(this, Names.of(component.getClass())));
    }
    if (registry == null) {
      insert(component);
    } else {
      registry.attach(this, component);
    }
    return this;
  }

  /** Adds a component, or replaces the first of the same class without leaving any query. */
  public Entity set(Component component) {
    if (Check.given(component, "The component").entity == this) {
      return this;
    }
    int index = indexOfClass(component.getClass());
    if (index < 0) {
      return add(component);
    }
    admit(component);
    Component old = (Component) part(index);
    if (registry == null) {
      replace(index, component);
      old.entity = null;
    } else {
      registry.replace(this, index, component);
    }
    return this;
  }

  /** Removes every component of this class, if it has any. */
  public Entity remove(Class<? extends Component> type) {
    Component first = type.cast(attached(type));
    if (first != null && first.allowsSeveral()) {
      all(type).forEach(this::remove);
    } else if (first != null) {
      remove(first);
    }
    return this;
  }

  /** Removes this very component, if it has it. */
  public Entity remove(Component component) {
    int index = indexOf(component);
    if (index >= 0 && registry != null) {
      registry.detach(this, index);
    } else if (index >= 0) {
      Parts.drop(this, index);
      count--;
      component.entity = null;
    }
    return this;
  }

  /** Returns its first component, or its actor, of this class; null if it has none. */
  public <T> @Nullable T get(Class<T> type) {
    for (Object part : parts) {
      if (type.isInstance(part)) {
        return type.cast(part);
      }
    }
    checkReadable();
    return null;
  }

  /** Returns what {@link #get} does, but fails with a clear message instead of giving null. */
  public <T> T require(Class<T> type) {
    T part = get(type);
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
    return Arrays.stream(parts).filter(type::isInstance).map(type::cast).toList();
  }

  /** Adds a tag, if it lacks it. */
  public Entity addTag(String tag) {
    return hasTag(Check.name(tag, "A tag"))
        ? this
        : retag(ImmutableSet.<String>builder().addAll(tags).add(tag).build());
  }

  /** Removes a tag, if it has it. */
  public Entity removeTag(String tag) {
    return hasTag(tag)
        ? retag(ImmutableSet.copyOf(tags.stream().filter(kept -> !kept.equals(tag)).toList()))
        : this;
  }

  /** Says whether it has the tag. */
  public boolean hasTag(String tag) {
    return tags().contains(tag);
  }

  /** Returns a snapshot of its tags, in the order added. */
  public Set<String> tags() {
    checkReadable();
    return tags;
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
    if (active == is(INACTIVE) && isAlive()) {
      if (registry == null) {
        flip(INACTIVE);
      } else {
        registry.flip(this, INACTIVE);
      }
    }
    return this;
  }

  /** Takes it out of play at once, and tears it down when the step ends. May be repeated. */
  public void destroy() {
    if (isAlive() && registry == null) {
      flip(DESTROYED);
    } else if (isAlive() && registry != null) {
      registry.flip(this, DESTROYED);
    }
  }

  /** Returns its name or else its actor's class, with its id: {@code Rock #12}. */
  @Override
  public String toString() {
    return (name == null ? Parts.kind(this) : name) + (id == 0 ? "" : " #" + id);
  }

  boolean is(int anyOf) {
    return (flags & anyOf) != 0;
  }

  void flip(int flag) {
    flags = (byte) (flags ^ flag);
  }

  Object part(int index) {
    return Objects.requireNonNull(parts[index]);
  }

  /** Like {@link #get}, but blind to what is leaving. */
  @Nullable Object attached(Class<?> type) {
    for (int i = 0; i < count; i++) {
      if (type.isInstance(parts[i])) {
        return parts[i];
      }
    }
    return null;
  }

  int indexOf(Object part) {
    for (int i = 0; i < count; i++) {
      if (parts[i] == part) {
        return i;
      }
    }
    return -1;
  }

  void insert(Object part) {
    Parts.insert(this, count, part);
    count++;
    if (part instanceof Component component) {
      component.entity = this;
    }
  }

  void replace(int index, Component component) {
    parts[index] = component;
    component.entity = this;
  }

  Audience audience(Guard guard) {
    if (audience == null) {
      audience = new Audience(guard);
    }
    return audience;
  }

  /** Lets go of its data, all but the actor's class, which messages still show. */
  void release() {
    parts = Parts.remains(this);
    flip(GONE);
    if (audience != null) {
      audience.clear();
      audience = null;
    }
  }

  private int indexOfClass(Class<?> type) {
    for (int i = 0; i < count; i++) {
      if (part(i).getClass() == type) {
        return i;
      }
    }
    return -1;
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
      tags = changed;
    } else {
      registry.retag(this, changed);
    }
    return this;
  }

  private void checkReadable() {
    if (is(GONE)) {
      throw gone();
    }
  }

  private void checkWritable() {
    if (is(STRIPPED)) {
      throw gone();
    }
    if (registry != null) {
      registry.guard.checkThread();
    }
  }

  private IllegalStateException gone() {
    return new IllegalStateException(
        this + " was destroyed and its data is gone. Check isAlive() before you use a kept one.");
  }
}
